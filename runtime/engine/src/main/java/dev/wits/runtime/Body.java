package dev.wits.runtime;

/** One of the game's own objects, as behaviours see it. Every method has a default, so override what you have. */
public interface Body {
    /** Returns its name, which must not change while it is in a simulation. */
    default String name() {
        return "";
    }

    /** Returns its side. An agent is in the team of its body's side, which may change. */
    default String side() {
        return "";
    }

    /** Returns where it is along x, in the unit of the behaviour files' distances. */
    default double x() {
        return 0;
    }

    /** Returns where it is along y, in the same unit. */
    default double y() {
        return 0;
    }

    /** Returns where it is along z. That is its height, which 2D games leave zero, unless the project has {@link Up#Y}. */
    default double z() {
        return 0;
    }

    /** Returns its heading in degrees, from +x towards +y or, with Y up, towards +z. */
    default double facing() {
        return 0;
    }

    /** Answers {@code Tag} filters. */
    default boolean hasTag(String tag) {
        return false;
    }

    /** Answers {@code Role} considerations. */
    default String role() {
        return "";
    }

    /** Answers {@code Rank} considerations. */
    default double rank() {
        return 0;
    }
}
