package dev.wits.debug;

import dev.wits.debug.remote.RemoteGame;
import dev.wits.protocol.message.Request;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test a game that it knows only from outside, and ends it and its debugger afterwards. */
@Timeout(120)
abstract class RemoteGameTestBase {

    @TempDir
    Path folder;

    RemoteGame game;
    Debugger debugger;

    void attachAtStart(String definitions) throws Exception {
        attachTo(RemoteGame.waitingOnThread(folder, definitions));
    }

    void attachTo(RemoteGame waiting) throws Exception {
        game = waiting;
        debugger = new Debugger(game.announcement());
        debugger.stopAfter(new Request.Pause());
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
