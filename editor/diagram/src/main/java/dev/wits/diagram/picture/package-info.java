/** Diagrams as SVG and PNG files, made with no display. */
@NullMarked
package dev.wits.diagram.picture;

import org.jspecify.annotations.NullMarked;
