package dev.wits.editor.comment;

import dev.wits.editor.session.Workbench;

/** Installs this package in a window. */
public final class CommentThreads {
    private CommentThreads() {}

    public static void install(Workbench bench) {}
}
