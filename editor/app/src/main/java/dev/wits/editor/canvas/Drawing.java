package dev.wits.editor.canvas;

import dev.wits.diagram.Box;

/** What a {@link GraphCanvas} shows. Everything is in the diagram's own units. */
public interface Drawing {
    Box bounds();

    /** Returns what to put in the middle when it is too wide to show whole. */
    double anchorX();

    /** Paints what lies in view. At a small scale it should leave detail out. */
    void paint(Pen pen, Box view, double scale);

    /** Paints bare blocks for the minimap. */
    void sketch(Pen pen);
}
