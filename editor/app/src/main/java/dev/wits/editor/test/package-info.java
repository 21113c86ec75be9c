/** Designers' tests: their steps, and running them. */
@NullMarked
package dev.wits.editor.test;

import org.jspecify.annotations.NullMarked;
