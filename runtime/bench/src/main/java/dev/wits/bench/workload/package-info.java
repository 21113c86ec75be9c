/** What every benchmark's workload shares. */
@NullMarked
package dev.wits.bench.workload;

import org.jspecify.annotations.NullMarked;
