/** One nested state machine, built two ways. */
@NullMarked
package dev.wits.bench.machine;

import org.jspecify.annotations.NullMarked;
