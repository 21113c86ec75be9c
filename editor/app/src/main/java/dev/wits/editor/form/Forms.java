package dev.wits.editor.form;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Forms {
    private Forms() {}

    public static void install(Workbench bench) {}
}
