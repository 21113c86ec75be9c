package dev.wits.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.Simulation;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Whatever a client does, the game goes on. */
class SafetyTest extends DebugTestBase {
    private final List<Socket> sockets = new ArrayList<>();

    @AfterEach
    void closeSockets() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void theServerIsOnLoopbackWithAFreshTokenAndWithdrawsWhenClosed() throws Exception {
        play(Game.GUARD, HOLD);
        Announcement first = game.announcement();
        assertThat(InetAddress.getByName(first.host()).isLoopbackAddress()).isTrue();
        assertThat(first.port()).isEqualTo(game.server.port());
        game.close();
        assertThat(Announcements.in(state).list()).isEmpty();

        play(Game.GUARD, HOLD);
        assertThat(game.announcement().token()).hasSize(64).isNotEqualTo(first.token());
    }

    @Test
    void itListensWhereItIsToldAndSaysSoIfThatIsTaken() throws Exception {
        InetSocketAddress place;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            place = new InetSocketAddress(taken.getInetAddress(), taken.getLocalPort());
            DebugOptions there = HOLD.stateFolder(state).listenOn(place);
            assertThatThrownBy(() -> DebugServer.start(new Game(Game.GUARD).simulation, there))
                    .hasMessageContaining(String.valueOf(place.getPort()));
        }

        play(Game.GUARD, HOLD.listenOn(place));

        assertThat(game.announcement().port()).isEqualTo(place.getPort());
        attachAtStart();
    }

    @Test
    void aWrongTokenIsRefusedAndDoesNotDisturbTheDebugger() throws Exception {
        attachAtStart(Game.GUARD);
        Announcement real = game.announcement();
        Announcement wrong = Announcement.ofThisProcess(real.game(), real.host(), real.port(), "stale");
        assertThatThrownBy(() -> DebugClient.connect(wrong, debugger)).hasMessageContaining("token is wrong");
        assertThat(debugger.stopAfter(new Request.StepTick()).tick()).isEqualTo(1);
    }

    @Test
    void anotherVersionIsRefusedByName() throws Exception {
        play(Game.GUARD, DebugOptions.defaults());
        Socket socket = connect();
        MessageCodec.REQUESTS.write(
                socket.getOutputStream(),
                new Request.Hello(7, game.announcement().token()));
        assertThat(next(socket, Report.Trouble.class).message()).contains("version 1", "version 7");
    }

    @Test
    void nothingIsDoneBeforeTheHello() throws Exception {
        play(Game.GUARD, DebugOptions.defaults());
        Socket socket = connect();
        MessageCodec.REQUESTS.write(socket.getOutputStream(), new Request.Pause());
        assertThat(next(socket, Report.Trouble.class).message()).contains("must be a hello");
        game.awaitProgress();
    }

    @Test
    void garbageAtABreakpointLetsTheGameGoOn() throws Exception {
        Socket socket = stoppedAtBreakpoint();
        socket.getOutputStream().write(new byte[] {0, -1, '{', 7, '\n'});
        assertThat(next(socket, Report.Trouble.class).message()).contains("not JSON");
        game.awaitProgress();
    }

    @Test
    void anOversizedMessageLetsTheGameGoOn() throws Exception {
        Socket socket = stoppedAtBreakpoint();
        socket.getOutputStream().write("x".repeat((16 << 20) + 1).getBytes(UTF_8));
        assertThat(next(socket, Report.Trouble.class).message()).contains("16 MB");
        game.awaitProgress();
    }

    @Test
    void anUnknownRequestIsRefusedAndTheConversationGoesOn() throws Exception {
        Socket socket = stoppedAtBreakpoint();
        socket.getOutputStream().write("{\"type\":\"rewind\"}\n".getBytes(UTF_8));
        assertThat(next(socket, Report.Trouble.class).fatal()).isFalse();
        MessageCodec.REQUESTS.write(socket.getOutputStream(), CONTINUE);
        assertThat(next(socket, Report.Stopped.class).node()).isEqualTo("Job#work");
    }

    @Test
    void aClientThatDiesAtABreakpointLetsTheGameGoOn() throws Exception {
        stoppedAtBreakpoint().close();
        game.awaitProgress();
    }

    @Test
    void aClientThatFreezesAtABreakpointLetsTheGameGoOn() throws Exception {
        Socket socket = stoppedAtBreakpoint();
        game.awaitProgress();
        assertThat(next(socket, Report.Trouble.class).message()).contains("heard nothing for 4 seconds");
    }

    @Test
    void aClientThatTalksButNeverReadsIsDroppedWhileTheGameGoesOn() throws Exception {
        String line = "<Log Message=\"" + "x".repeat(10_000) + "\"/>";
        play("<Tree Name=\"Main\">" + line + "</Tree>", DebugOptions.defaults());
        OutputStream out = attach().getOutputStream();
        assertThatThrownBy(() -> {
                    while (true) {
                        MessageCodec.REQUESTS.write(out, new Request.Heartbeat());
                        game.awaitProgress();
                    }
                })
                .isInstanceOf(IOException.class);
        game.awaitProgress();
    }

    @Test
    void aFloodOfLogLinesIsThinnedAndAdmitted() throws Exception {
        String lines = "<Log Message=\"again\"/>".repeat(5000);
        attachAtStart("<Tree Name=\"Main\"><Sequence>" + lines + "</Sequence></Tree>");
        debugger.send(CONTINUE);
        Report.Trouble trouble = debugger.next(Report.Trouble.class);
        assertThat(trouble.message()).contains("log lines were dropped");
        assertThat(debugger.stopAfter(new Request.Pause()).reason()).isEqualTo(StopReason.PAUSE);
    }

    @Test
    void connectionsThatNeverSpeakDoNotLockADebuggerOut() throws Exception {
        play(Game.GUARD, HOLD);
        for (int i = 0; i < 20; i++) {
            connect();
        }
        attachAtStart();
    }

    @Test
    void aSecondDebuggerReplacesTheFirstAndItsBreakpoints() throws Exception {
        attachAtStart(Game.GUARD);
        debugger.breakAt("Job#work");
        debugger.stopAfter(CONTINUE);
        try (Debugger second = new Debugger(game.announcement())) {
            assertThat(debugger.farewell.get()).contains("Another debugger");
            game.awaitProgress();
            assertThat(second.stopAfter(new Request.Pause()).reason()).isEqualTo(StopReason.PAUSE);
        }
    }

    @Test
    void closingTheServerFreesAStoppedGame() throws Exception {
        attachAtStart(Game.GUARD);
        game.server.close();
        game.awaitProgress();
        assertThat(debugger.farewell.get()).isEqualTo("The game has ended.");
    }

    @Test
    void drawingThatThrowsIsReportedAndTheGameGoesOn() throws Exception {
        play(Game.GUARD, DebugOptions.defaults());
        game.drawing = shapes -> {
            throw new IllegalStateException("no canvas");
        };
        debugger = new Debugger(game.announcement());
        assertThat(debugger.next(Report.Trouble.class).message()).contains("no canvas");
        game.awaitProgress();
    }

    @Test
    void aStateFolderThatCannotBeWrittenIsNamed() throws Exception {
        Path file = Files.createFile(state.resolve("file"));
        Simulation simulation = new Game(Game.GUARD).simulation;
        assertThatThrownBy(() -> DebugServer.start(simulation, HOLD.stateFolder(file)))
                .hasMessageContainingAll(file.toString(), "WITS_STATE_DIR");
        simulation.tick(0.1);
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), game.server.port());
        socket.setSoTimeout(30_000);
        sockets.add(socket);
        return socket;
    }

    private Socket attach() throws IOException {
        Socket socket = connect();
        MessageCodec.REQUESTS.write(
                socket.getOutputStream(),
                new Request.Hello(MessageCodec.VERSION, game.announcement().token()));
        return socket;
    }

    private Socket stoppedAtBreakpoint() throws IOException {
        play(Game.GUARD, DebugOptions.defaults());
        Socket socket = attach();
        MessageCodec.REQUESTS.write(
                socket.getOutputStream(), new Request.SetBreakpoints(List.of(BreakpointSpec.at("Job#work"))));
        next(socket, Report.Stopped.class);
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
