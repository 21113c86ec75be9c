/** The surface that every kind of graph is drawn on: pan, zoom, fit and the minimap. */
@NullMarked
package dev.wits.editor.canvas;

import org.jspecify.annotations.NullMarked;
