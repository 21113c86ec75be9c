/** A set of files as one project: its declarations, its checked elements and its problems. */
@NullMarked
package dev.wits.schema.project;

import org.jspecify.annotations.NullMarked;
