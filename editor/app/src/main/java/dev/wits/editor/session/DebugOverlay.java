package dev.wits.editor.session;

import dev.wits.diagram.paint.DebugStatus;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import javafx.scene.Node;

/** What a debugger adds to a graph. */
public interface DebugOverlay {
    /** Calls a watcher now, after each batch of news from the game, and when a breakpoint changes. */
    void watch(Runnable watcher);

    /** Returns whether a game or a recording is shown. */
    boolean isLive();

    /** Returns whether {@link #liveOf} has something to say of anything at all. */
    boolean hasMarks();

    /** Returns how an element stands, given the key that games know it by. */
    DebugStatus liveOf(Element element, String key);

    void toggleBreakpoint(Element element);

    /** Returns whether a change of a variable, named as frames name it, stops the game. */
    boolean hasVariableBreakpoint(String name);

    void toggleVariableBreakpoint(String name);

    /** Returns the settings of the selected element's breakpoint, if it can have one. */
    Optional<Node> inspectorPanel(Element selected);
}
