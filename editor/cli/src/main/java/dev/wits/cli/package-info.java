/** The {@code wits} command. It alone wires the editor, the sandbox and the test kit together. */
@NullMarked
package dev.wits.cli;

import org.jspecify.annotations.NullMarked;
