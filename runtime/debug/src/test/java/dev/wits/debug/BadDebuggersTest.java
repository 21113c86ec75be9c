package dev.wits.debug;

import static dev.wits.debug.remote.RemoteGame.GUARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.debug.remote.RemoteGame;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whatever a client does, a game in another process goes on. */
class BadDebuggersTest extends RemoteGameTestBase {
    @Test
    void aWrongTokenGarbageAndAnOversizedMessageLeaveTheGameRunning() throws Exception {
        game = RemoteGame.playing(folder, GUARD, Long.MAX_VALUE);
        try (Socket socket = connect()) {
            MessageCodec.REQUESTS.write(socket.getOutputStream(), new Request.Hello(MessageCodec.VERSION, "stale"));
            assertThat(next(socket, Report.Trouble.class).message()).contains("token is wrong");
        }
        game.awaitProgress();
        for (String junk : List.of("\0\u0007{\n", "x".repeat((16 << 20) + 1))) {
            try (Socket socket = attach()) {
                MessageCodec.REQUESTS.write(socket.getOutputStream(), new Request.Pause());
                next(socket, Report.Stopped.class);
                socket.getOutputStream().write(junk.getBytes(UTF_8));
                assertThat(next(socket, Report.Trouble.class).fatal()).isTrue();
                game.awaitProgress();
            }
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedWhileTheGameRuns() throws Exception {
        game = RemoteGame.playing(folder, "<Tree Name='Main'><Wait Id='w' Duration='0s'/></Tree>", Long.MAX_VALUE);
        try (Socket socket = attach()) {
            MessageCodec.REQUESTS.write(
                    socket.getOutputStream(),
                    new Request.SetBreakpoints(
                            List.of(BreakpointSpec.at("Main#w").logging("x".repeat(10_000)))));
            assertThatThrownBy(() -> {
                        while (true) {
                            MessageCodec.REQUESTS.write(socket.getOutputStream(), new Request.Heartbeat());
                            game.awaitProgress();
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }
        game.awaitProgress();
    }

    private Socket connect() throws Exception {
        return new Socket(InetAddress.getLoopbackAddress(), game.announcement().port());
    }

    private Socket attach() throws Exception {
        Socket socket = connect();
        MessageCodec.REQUESTS.write(
                socket.getOutputStream(),
                new Request.Hello(MessageCodec.VERSION, game.announcement().token()));
        return socket;
    }

    private static <R extends Report> R next(Socket socket, Class<R> type) throws IOException {
        while (true) {
            Report report = MessageCodec.REPORTS.read(socket.getInputStream()).orElseThrow();
            if (type.isInstance(report)) {
                return type.cast(report);
            }
        }
    }
}
