/** The tables of a survey: what ran, what never did, and who behaves oddly. */
@NullMarked
package dev.wits.editor.debug.survey;

import org.jspecify.annotations.NullMarked;
