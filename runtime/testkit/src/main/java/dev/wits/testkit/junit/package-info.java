/** Runs designers' tests in a game's own build, under JUnit 5. This package is public API. */
@NullMarked
package dev.wits.testkit.junit;

import org.jspecify.annotations.NullMarked;
