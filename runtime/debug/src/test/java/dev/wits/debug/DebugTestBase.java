package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts a game for a test, and ends it and its debugger afterwards. */
@Timeout(60)
abstract class DebugTestBase {
    static final Request CONTINUE = new Request.Continue();
    static final DebugOptions HOLD = DebugOptions.defaults().holdFirstTick(true);

    @TempDir
    Path state;

    Game game;
    Debugger debugger;

    void play(String definitions, DebugOptions options) {
        game = new Game(definitions).start(state, options, Integer.MAX_VALUE);
    }

    /** Starts a game that holds its first tick, and attaches to it. */
    void attachAtStart(String definitions) throws Exception {
        play(definitions, HOLD);
        attachAtStart();
    }

    void attachAtStart() throws Exception {
        debugger = new Debugger(game.announcement());
        assertThat(debugger.next(Report.Stopped.class).reason()).isEqualTo(StopReason.START);
    }

    @AfterEach
    void end() {
        if (debugger != null) {
            debugger.close();
        }
        if (game != null) {
            game.close();
        }
    }
}
