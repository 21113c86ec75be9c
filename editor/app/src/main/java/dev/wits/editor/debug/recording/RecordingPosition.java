package dev.wits.editor.debug.recording;

import dev.wits.editor.debug.game.LoadedRecording;
import dev.wits.protocol.history.LoadedSources;

/**
 * A recording, and the place in it to begin at.
 *
 * @param agent a name, or "" for whoever was followed
 * @param node a key, or "" for that agent's behaviour
 */
public record RecordingPosition(LoadedRecording footage, long tick, String agent, String node) {

    /** Returns the files that the game ran at that place. */
    public LoadedSources version() {
        return footage.history().at(tick).version();
    }
}
