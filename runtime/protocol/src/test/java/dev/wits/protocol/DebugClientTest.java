package dev.wits.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DebugClientTest implements DebugClient.Listener {
    private static final Report WELCOME = new Report.Welcome(1, "Outpost", 7);

    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private Socket game;

    @Override
    public void report(Report report) {
        heard.add(report);
    }

    @Override
    public void closed(String why) {
        heard.add(why);
    }

    @AfterEach
    void endGame() throws IOException {
        game.close();
    }

    @Test
    void requestsAndReportsTravelAndHeartbeatsFillTheSilence() throws Exception {
        try (DebugClient client = attach(WELCOME)) {
            assertThat(heard.take()).isEqualTo(WELCOME);
            assertThat(nextRequest()).isEqualTo(new Request.Heartbeat());
            client.send(new Request.Pause());
            Request request = nextRequest();
            while (request instanceof Request.Heartbeat) {
                request = nextRequest();
            }
            assertThat(request).isEqualTo(new Request.Pause());
            game.getOutputStream().write("{\"type\":\"fromTheFuture\"}\n{\"type\":\"resumed\"}\n".getBytes(UTF_8));
            assertThat(heard.take()).isEqualTo(new Report.Resumed());
        }
        assertThat(heard.take()).isEqualTo("Detached.");
    }

    @Test
    void aRefusalIsThrownInTheGamesWords() {
        assertThatThrownBy(() -> attach(new Report.Trouble("The token is wrong.", true)))
                .hasMessageContaining("Could not attach to Outpost")
                .hasMessageContaining("The token is wrong.");
    }

    @Test
    void aGameThatEndsIsReportedAndLaterRequestsAreHarmless() throws Exception {
        try (DebugClient client = attach(WELCOME)) {
            assertThat(heard.take()).isEqualTo(WELCOME);
            game.close();
            assertThat(heard.take()).isEqualTo("The game has ended.");
            client.send(new Request.Continue());
        }
    }

    private DebugClient attach(Report answer) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Announcement announcement = Announcement.ofThisProcess(
                    "Outpost", server.getInetAddress().getHostAddress(), server.getLocalPort(), "secret");
            FutureTask<DebugClient> client = new FutureTask<>(() -> DebugClient.connect(announcement, this));
            new Thread(client).start();
            game = server.accept();
            assertThat(nextRequest()).isEqualTo(new Request.Hello(MessageCodec.VERSION, "secret"));
            MessageCodec.REPORTS.write(game.getOutputStream(), answer);
            return client.get();
        }
    }

    private Request nextRequest() throws IOException {
        return MessageCodec.REQUESTS.read(game.getInputStream()).orElseThrow();
    }
}
