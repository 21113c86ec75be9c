package dev.wits.editor.test;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Tests {
    private Tests() {}

    public static void install(Workbench bench) {}
}
