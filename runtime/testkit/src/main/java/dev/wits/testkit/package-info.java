/** Runs designers' {@code Test} definitions against mocks, without a game. */
@NullMarked
package dev.wits.testkit;

import org.jspecify.annotations.NullMarked;
