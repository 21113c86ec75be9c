package dev.wits.editor.target;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Targets {
    private Targets() {}

    public static void install(Workbench bench) {}
}
