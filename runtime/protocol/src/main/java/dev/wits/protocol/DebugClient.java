package dev.wits.protocol;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/** A debugger's connection to one game. It keeps up the heartbeat by itself, and any thread may use it. */
public final class DebugClient implements AutoCloseable {
    private static final int HANDSHAKE_MILLIS = 15_000;

    /** Hears from the game, in order, on the client's own thread. */
    public interface Listener {
        /** Takes a report. The first is the welcome. */
        void report(Report report);

        /** Says, once and last, that the connection has ended, and why in words for the user. */
        void closed(String why);
    }

    private final Socket socket;
    private final InputStream in;
    private final OutputStream out;
    private final BlockingQueue<Request> outbox = new LinkedBlockingQueue<>();
    private final AtomicLong questions = new AtomicLong();
    private final Map<Long, CompletableFuture<Report.Answer>> unanswered = new ConcurrentHashMap<>();
    private volatile boolean detached;

    private DebugClient(Socket socket) throws IOException {
        this.socket = socket;
        this.in = new BufferedInputStream(socket.getInputStream());
        this.out = new BufferedOutputStream(socket.getOutputStream());
    }

    /**
     * Attaches to a game. This waits for the game's answer, so keep it off a UI thread.
     *
     * @throws IOException with words for the user, if the game cannot be reached or refuses
     */
    public static DebugClient connect(Announcement game, Listener listener) throws IOException {
        Socket socket = new Socket();
        try {
            socket.setReceiveBufferSize(MessageCodec.SOCKET_BUFFER);
            socket.connect(new InetSocketAddress(game.host(), game.port()), HANDSHAKE_MILLIS);
            socket.setTcpNoDelay(true);
            DebugClient client = new DebugClient(socket);
            Report welcome = client.shakeHands(game.token());
            Threads.daemon("wits-client-writer", client::writeRequests).start();
            Threads.daemon("wits-client-reader", () -> client.readReports(welcome, listener))
                    .start();
            return client;
        } catch (IOException | IllegalArgumentException failure) {
            socket.close();
            throw new IOException("Could not attach to " + game + ": " + failure.getMessage(), failure);
        }
    }

    /** Sends a request without waiting. Once the connection has ended, it does nothing. */
    public void send(Request request) {
        if (!socket.isClosed()) {
            outbox.add(request);
        }
    }

    /**
     * Sends the request that is made from a new id. The answer comes on the client's thread, and does not go to the
     * listener. If the connection ends first, the answer says so.
     */
    public CompletableFuture<Report.Answer> ask(LongFunction<Request> question) {
        long id = questions.incrementAndGet();
        CompletableFuture<Report.Answer> answer = new CompletableFuture<>();
        unanswered.put(id, answer);
        send(question.apply(id));
        if (socket.isClosed()) {
            giveUpQuestions();
        }
        return answer;
    }

    private void giveUpQuestions() {
        unanswered.keySet().forEach(id -> answer(new Report.Answer(id, false, "The game is no longer attached.")));
    }

    private void answer(Report.Answer answer) {
        CompletableFuture<Report.Answer> asker = unanswered.remove(answer.id());
        if (asker != null) {
            asker.complete(answer);
        }
    }

    /** Detaches. The game forgets the breakpoints and runs on. */
    @Override
    public void close() {
        detached = true;
        Threads.close(socket);
    }

    private Report shakeHands(String token) throws IOException {
        socket.setSoTimeout(HANDSHAKE_MILLIS);
        MessageCodec.REQUESTS.write(out, new Request.Hello(MessageCodec.VERSION, token));
        Report answer = MessageCodec.REPORTS.read(in).orElse(null);
        socket.setSoTimeout(0);
        if (answer instanceof Report.Welcome) {
            return answer;
        }
        throw new IOException(
                answer instanceof Report.Trouble trouble ? trouble.message() : "It did not answer as a Wits game.");
    }

    private void writeRequests() {
        try {
            while (!socket.isClosed()) {
                Request request = outbox.poll(MessageCodec.HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
                MessageCodec.REQUESTS.write(out, request == null ? new Request.Heartbeat() : request);
            }
        } catch (IOException | InterruptedException ended) {
            // The reader meets the same end, after the game's last words, and tells the listener.
        }
    }

    private void readReports(Report welcome, Listener listener) {
        String why = "The game has ended.";
        try {
            listener.report(welcome);
            while (true) {
                Optional<Report> report = MessageCodec.REPORTS.read(in);
                if (report.orElse(null) instanceof Report.Trouble trouble && trouble.fatal()) {
                    why = trouble.message();
                    return;
                }
                if (report.orElse(null) instanceof Report.Answer answer) {
                    answer(answer);
                } else {
                    report.ifPresent(listener::report);
                }
            }
        } catch (BadMessage garbled) {
            why = "The game sent something unreadable. " + garbled.getMessage();
        } catch (IOException ended) {
            why = detached ? "Detached." : why;
        } finally {
            Threads.close(socket);
            giveUpQuestions();
            listener.closed(why);
        }
    }
}
