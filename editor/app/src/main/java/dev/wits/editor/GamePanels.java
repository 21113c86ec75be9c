package dev.wits.editor;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.frame.Panels;
import dev.wits.editor.session.Dock;
import dev.wits.editor.session.Layout;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import java.util.List;
import javafx.application.Platform;

/** Turns to the Play layout when a game or a recording opens, and keeps its panels away while there is none. */
final class GamePanels {
    private static final List<String> TABS = List.of("Timeline", "Log", "Variables", "Console", "Survey");

    private final Layouts layouts;
    private final Dock dock;
    private final Debugger debugger;
    private boolean wasInUse;
    private boolean wasPlaying;

    /** Make it before any panel watches the debugger, so that one which comes forward does so in the right layout. */
    GamePanels(Workbench bench, Debugger debugger) {
        this.layouts = bench.layouts();
        this.dock = bench.dock();
        this.debugger = debugger;
        debugger.watch(this::switchLayout);
    }

    private void switchLayout() {
        boolean opened = debugger.isPlaying() ? !wasPlaying : debugger.isInUse() && !wasInUse;
        boolean closed = wasInUse && !debugger.isInUse();
        boolean died = wasPlaying && !debugger.isInUse() && !debugger.ending().isEmpty();
        wasInUse = debugger.isInUse();
        wasPlaying = debugger.isPlaying();
        if (opened) {
            layouts.switchTo(Layout.PLAY);
        } else if (died) {
            // Later, so that it is not taken away again with the game's other panels.
            Platform.runLater(() -> dock.tab("Log").ifPresent(dock::show));
        } else if (closed) {
            // Later, because one game is closed just before the next is opened.
            Platform.runLater(() -> layouts.switchTo(debugger.isInUse() ? layouts.current() : Layout.DESIGN));
        }
    }

    /** Call it once the dock has all its tabs. */
    void attendTo(Panels panels) {
        Runnable refresh = () -> {
            boolean idle = !debugger.isInUse();
            TABS.forEach(title -> dock.tab(title).ifPresent(tab -> dock.setEmpty(tab, idle)));
            panels.setEmpty(SidePanel.WHY, idle);
            // In Play, the world's place says how to start a game.
            panels.setEmpty(SidePanel.WORLD, idle && layouts.current() != Layout.PLAY);
        };
        debugger.watch(refresh);
        layouts.watch(refresh);
    }
}
