/** The cards that utility selectors and targets share, and the scores that are shown on them. */
@NullMarked
package dev.wits.diagram.scoring;

import org.jspecify.annotations.NullMarked;
