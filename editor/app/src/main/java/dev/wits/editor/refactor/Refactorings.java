package dev.wits.editor.refactor;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class Refactorings {
    private Refactorings() {}

    public static void install(Workbench bench) {}
}
