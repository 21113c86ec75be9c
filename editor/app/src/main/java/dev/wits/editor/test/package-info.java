/** The page of a designer's test, and running tests from the editor. */
@NullMarked
package dev.wits.editor.test;

import org.jspecify.annotations.NullMarked;
