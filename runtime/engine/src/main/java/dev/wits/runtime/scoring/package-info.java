/** Utility selectors and targets, which share their considerations, curves and way of choosing. */
@NullMarked
package dev.wits.runtime.scoring;

import org.jspecify.annotations.NullMarked;
