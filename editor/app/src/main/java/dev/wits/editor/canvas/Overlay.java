package dev.wits.editor.canvas;

/** What a debugger adds to a graph. Nodes are named by their keys. */
public interface Overlay {
    /** How a node stands in the running game. */
    enum Mark {
        /** It has not run. */
        NONE,
        RUNNING,
        /** The game has stopped just before it. */
        STOPPED,
        SUCCEEDED,
        FAILED,
        ABORTED
    }

    /** Returns whether a game is attached. */
    boolean isLive();

    Mark markOf(String key);

    /** Returns whether a node is running or has only just ended. */
    boolean isRecent(String key);

    boolean hasBreakpoint(String key);

    void toggleBreakpoint(String key);
}
