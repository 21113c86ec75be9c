package dev.wits.diagram.paint;

/** A tone, perhaps see-through. */
public interface Ink {
    Tone tone();

    /** Returns from 0, invisible, to 1. */
    double opacity();

    /** A tone that lets what is behind it show. */
    record Thinned(Tone tone, double opacity) implements Ink {}
}
