package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;

/** What a {@link GraphCanvas} shows. Everything is in the diagram's own units. */
interface CanvasContent {
    Box bounds();

    /** Returns what to keep in view when it is too large to show whole. */
    Box anchor();

    /** Paints what lies in view. At a small scale it should leave detail out. */
    void paint(Brush brush, Box view, double scale);

    /** Paints bare blocks for the minimap, given the size of one of its pixels. */
    void sketch(Brush brush, double pixelWidth, double pixelHeight);
}
