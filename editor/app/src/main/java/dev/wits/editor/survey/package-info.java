/** The tables of a survey: what ran, what never did, and who behaves oddly. */
@NullMarked
package dev.wits.editor.survey;

import org.jspecify.annotations.NullMarked;
