/** Writes a test that runs a stretch of an agent's history again. */
@NullMarked
package dev.wits.workspace.testcapture;

import org.jspecify.annotations.NullMarked;
