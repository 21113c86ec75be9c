package dev.wits.editor.recording;

import dev.wits.editor.debug.Footage;
import dev.wits.protocol.history.Version;
import java.io.IOException;

/**
 * A recording, and the place in it to begin at.
 *
 * @param agent a name, or "" for whoever was followed
 * @param node a key, or "" for that agent's behaviour
 */
public record Viewing(Footage footage, long tick, String agent, String node) {
    public static Viewing ofEnd(Footage footage) {
        return new Viewing(footage, Long.MAX_VALUE, "", "");
    }

    /** Returns the files that the game ran at that place. */
    public Version version() {
        return footage.history().at(tick).version();
    }

    /** Writes those files to a temporary folder. */
    public Copy copy() throws IOException {
        return Copy.of(version(), footage.history().game());
    }
}
