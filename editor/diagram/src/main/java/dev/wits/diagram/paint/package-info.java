/** Colours, fonts, symbols and brushes: what every diagram is painted with, on a screen or into a file. */
@NullMarked
package dev.wits.diagram.paint;

import org.jspecify.annotations.NullMarked;
