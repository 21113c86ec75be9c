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
import org.jspecify.annotations.Nullable;

/** Turns to the Play layout when a game or a recording opens, and keeps its panels away while there is none. */
final class GamePanels {
    private static final List<String> TABS = List.of("Timeline", "Log", "Variables", "Console", "Survey");

    private final Layouts layouts;
    private final Dock dock;
    private final Debugger debugger;
    private @Nullable Panels panels;
    private boolean idle = true;
    private boolean wasPlaying;

    /** Make it before any panel watches the debugger, so that one which comes forward does so in the right layout. */
    GamePanels(Workbench bench, Debugger debugger) {
        this.layouts = bench.layouts();
        this.dock = bench.dock();
        this.debugger = debugger;
        debugger.watch(this::follow);
    }

    private void follow() {
        boolean opened = debugger.isPlaying() ? !wasPlaying : debugger.isInUse() && idle;
        wasPlaying = debugger.isPlaying();
        if (opened) {
            idle = false;
            layouts.switchTo(Layout.PLAY);
            showPanels();
        } else if (!idle && !debugger.isInUse()) {
            // Later, because one game is closed just before the next is opened.
            Platform.runLater(this::closeIfIdle);
        }
    }

    private void closeIfIdle() {
        if (idle || debugger.isInUse()) {
            return;
        }
        idle = true;
        showPanels();
        if (debugger.ending().isEmpty()) {
            layouts.switchTo(Layout.DESIGN);
        } else {
            // A game that died before its first tick has left nothing but what it printed.
            dock.tab("Log").ifPresent(dock::show);
        }
    }

    /** Call it once the dock has all its tabs. */
    void attendTo(Panels window) {
        panels = window;
        layouts.watch(this::showPanels);
    }

    private void showPanels() {
        TABS.forEach(title -> dock.tab(title).ifPresent(tab -> dock.setEmpty(tab, idle)));
        if (panels != null) {
            panels.setEmpty(SidePanel.WHY, idle);
            // In Play, the world's place says how to start a game.
            panels.setEmpty(SidePanel.WORLD, idle && layouts.current() != Layout.PLAY);
        }
    }
}
