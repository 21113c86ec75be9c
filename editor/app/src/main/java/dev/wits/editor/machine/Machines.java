package dev.wits.editor.machine;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Machines {
    private Machines() {}

    public static void install(Workbench bench) {}
}
