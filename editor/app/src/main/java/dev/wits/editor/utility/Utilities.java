package dev.wits.editor.utility;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Utilities {
    private Utilities() {}

    public static void install(Workbench bench) {}
}
