package dev.wits.debug.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.BadMessage;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.Threads;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Listens for debuggers, announces where, and lets in the latest one that knows the token. */
public final class DebugListener implements AutoCloseable {
    private static final int HELLO_MILLIS = 10_000;
    private static final int MAX_STRANGERS = 8;
    private static final int TOKEN_BYTES = 32;

    private final ServerSocket server;
    private final Announcements announcements;
    private final Announcement announcement;
    private final Thread atExit = new Thread(this::withdraw, "wits-debug-exit");
    private final Deque<Socket> strangers = new ArrayDeque<>();
    private volatile @Nullable Connection latest;

    private DebugListener(ServerSocket server, Announcements announcements, String game) {
        byte[] token = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        InetAddress reachable = server.getInetAddress().isAnyLocalAddress()
                ? InetAddress.getLoopbackAddress()
                : server.getInetAddress();
        this.server = server;
        this.announcements = announcements;
        this.announcement = Announcement.ofThisProcess(
                game,
                reachable.getHostAddress(),
                server.getLocalPort(),
                HexFormat.of().formatHex(token));
    }

    public static DebugListener open(String game, InetSocketAddress address, Announcements announcements)
            throws IOException {
        DebugListener listener =
                new DebugListener(new ServerSocket(address.getPort(), 0, address.getAddress()), announcements, game);
        try {
            announcements.publish(listener.announcement);
        } catch (IOException failure) {
            Threads.close(listener.server);
            throw failure;
        }
        Runtime.getRuntime().addShutdownHook(listener.atExit);
        Threads.daemon("wits-debug-gate", listener::accept).start();
        return listener;
    }

    public int port() {
        return announcement.port();
    }

    public boolean isOpen() {
        return !server.isClosed();
    }

    /** Returns the attached debugger, or null. It is cheap enough to ask on every tick. */
    public @Nullable Connection connection() {
        Connection connection = latest;
        return connection != null && connection.isOpen() ? connection : null;
    }

    @Override
    public void close() {
        Connection last;
        synchronized (this) {
            Threads.close(server);
            strangers.forEach(Threads::close);
            last = latest;
        }
        withdraw();
        if (last != null) {
            last.dismiss("The game has ended.");
            last.finish();
        }
        Threads.dropShutdownHook(atExit);
    }

    private void withdraw() {
        try {
            announcements.withdraw(announcement);
        } catch (IOException stuck) {
            // Debuggers ignore the file once this process has ended.
        }
    }

    private void accept() {
        while (isOpen()) {
            try {
                Socket socket = server.accept();
                addStranger(socket);
                Threads.daemon("wits-debug-reader", () -> greet(socket)).start();
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(MessageCodec.HEARTBEAT.toNanos());
            }
        }
    }

    /** The oldest gives way, so that connections that never say hello can neither pile up nor lock a debugger out. */
    private synchronized void addStranger(Socket socket) {
        strangers.removeIf(Socket::isClosed);
        if (strangers.size() == MAX_STRANGERS) {
            Threads.close(strangers.remove());
        }
        strangers.add(socket);
    }

    private void greet(Socket socket) {
        try (socket) {
            socket.setSoTimeout(HELLO_MILLIS);
            socket.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            Optional<String> objection = objectionToHello(in);
            if (objection.isPresent()) {
                MessageCodec.REPORTS.write(socket.getOutputStream(), new Report.Trouble(objection.get(), true));
            } else {
                admit(socket).serve(in);
            }
        } catch (IOException gone) {
            // A stranger who leaves, or never speaks, is no concern of the game's.
        }
    }

    private Optional<String> objectionToHello(InputStream in) throws IOException {
        Request first;
        try {
            first = MessageCodec.HELLO.read(in).orElse(null);
        } catch (BadMessage garbled) {
            return Optional.of(String.valueOf(garbled.getMessage()));
        }
        if (!(first instanceof Request.Hello hello)) {
            return Optional.of("The first message must be a hello with the version and the token.");
        }
        if (!MessageDigest.isEqual(
                hello.token().getBytes(UTF_8), announcement.token().getBytes(UTF_8))) {
            return Optional.of("The token is wrong. Read it from the game's announcement file.");
        }
        if (hello.version() != MessageCodec.VERSION) {
            return Optional.of("The game speaks version " + MessageCodec.VERSION
                    + " of the protocol, and the debugger version " + hello.version() + ". Update the older one.");
        }
        return Optional.empty();
    }

    private synchronized Connection admit(Socket socket) throws IOException {
        if (!isOpen()) {
            throw new IOException("The server has been closed.");
        }
        strangers.remove(socket);
        Connection previous = latest;
        if (previous != null) {
            previous.dismiss("Another debugger has attached to the game.");
        }
        Connection connection = new Connection(socket);
        connection.send(new Report.Welcome(MessageCodec.VERSION, announcement.game(), announcement.pid()));
        latest = connection;
        return connection;
    }
}
