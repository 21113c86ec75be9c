/** Append-only storage for a history: in memory up to a limit, and then on disk. One thread writes, and any may read. */
@NullMarked
package dev.wits.protocol.store;

import org.jspecify.annotations.NullMarked;
