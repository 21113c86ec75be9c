package dev.wits.editor.comment;

/** The name that new comments are signed with: that of the system's user, until the designer gives another. */
final class Signature {

    private Signature() {}

    static String current() {
        return System.getProperty("user.name", "");
    }
}
