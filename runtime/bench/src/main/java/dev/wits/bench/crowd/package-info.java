/** What all the workloads share. */
@NullMarked
package dev.wits.bench.crowd;

import org.jspecify.annotations.NullMarked;
