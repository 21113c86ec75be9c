package dev.wits.editor.session;

import dev.wits.diagram.paint.Mark;

/** What a debugger adds to a graph. Nodes are named by their keys. */
public interface Overlay {
    /** Calls a watcher now, and after each batch of news from the game. */
    void watch(Runnable watcher);

    /** Returns whether a game is attached. */
    boolean isLive();

    Mark markOf(String key);

    /** Returns whether a node is running or has only just ended. */
    boolean isRecent(String key);

    boolean hasBreakpoint(String key);

    boolean hasBreakpoints();

    void toggleBreakpoint(String key);

    /** Returns whether a change of a variable, named as frames name it, stops the game. */
    boolean hasVariableBreakpoint(String name);

    void toggleVariableBreakpoint(String name);
}
