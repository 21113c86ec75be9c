package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * Why something did not run, or failed.
 *
 * @param text such as "`health &lt; 30` was false: health was 42, set by Heal at tick 310"
 * @param write the latest of the changes that the text tells of, if any
 */
public record FailureCause(String text, @Nullable VariableWrite write) {}
