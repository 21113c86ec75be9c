/** Scenarios, set up by painting a level and placing entities on it. */
@NullMarked
package dev.wits.editor.scenario;

import org.jspecify.annotations.NullMarked;
