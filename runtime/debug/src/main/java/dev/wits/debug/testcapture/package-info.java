/** Records what came into each tick of an agent and what it did, so that it can be kept as a test. */
@NullMarked
package dev.wits.debug.testcapture;

import org.jspecify.annotations.NullMarked;
