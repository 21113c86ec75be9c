package dev.wits.editor.comment;

import dev.wits.editor.session.Workbench;

/** The name that new comments are signed with: that of the system's user, until the designer gives another. */
record CommentAuthor(Workbench bench) {
    private static final String KEY = "comment.author";

    String current() {
        String chosen = bench.settings().text(KEY);
        return chosen.isEmpty() ? System.getProperty("user.name", "") : chosen;
    }

    void ask() {
        bench.dialogs()
                .askName("Your comments are signed " + current() + ". What should new ones be signed?", name -> "")
                .ifPresent(name -> {
                    bench.settings().set(KEY, name);
                    bench.say("New comments are signed " + name + ".");
                });
    }
}
