package dev.wits.program.text;

/** The sizes past which a file is refused, so that no input exhausts memory or the stack. */
public final class Limits {
    public static final int FILE_BYTES = 64 * 1024 * 1024;

    /** Levels of nesting in elements, in an expression, or in calls. */
    public static final int NESTING = 256;

    /** Levels of nodes in one behaviour, once its calls are expanded. */
    public static final int EXPANDED_NESTING = 1024;

    /** Nodes in one behaviour, once its calls are expanded. */
    public static final int NODES = 1_000_000;

    public static final String TOO_MANY_NODES = "this behaviour has more than 1,000,000 nodes once its calls are"
            + " expanded, which is the limit; run large behaviours from fewer places";

    /** No shorter text can hold more than {@link #NODES} elements. */
    public static final int ROOM_FOR_TOO_MANY = "<a/>".length() * NODES;

    public static final String TOO_MANY_ELEMENTS =
            "this holds more than 1,000,000 nodes and other elements, which is the limit; split it";
    public static final String TOO_DEEP_EXPANDED = "this behaviour is more than 1,024 levels deep once its calls are"
            + " expanded, which is the limit; flatten it";

    public static final String BUNDLE_TOO_LARGE =
            "the bundle is larger than 64 MB, which is the limit; export it with --no-source, or split the project";

    private Limits() {}
}
