package dev.wits.editor.debug;

import dev.wits.editor.session.Workbench;

/** The dock's tabs that look into a game. */
public final class Probes {
    private Probes() {}

    public static void install(Workbench bench, Debugger debugger, Follower follower) {
        LogList.install(bench.dock(), debugger);
    }
}
