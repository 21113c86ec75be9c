/** Making a designer's test, and the steps that can be added to one. */
@NullMarked
package dev.wits.workspace.test;

import org.jspecify.annotations.NullMarked;
