/** Runs {@code Script} nodes as Groovy. Games name nothing here: classes are public only so that Groovy can reach them. */
@NullMarked
package dev.wits.groovy;

import org.jspecify.annotations.NullMarked;
