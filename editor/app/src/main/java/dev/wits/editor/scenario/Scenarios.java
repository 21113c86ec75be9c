package dev.wits.editor.scenario;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Scenarios {
    private Scenarios() {}

    public static void install(Workbench bench) {}
}
