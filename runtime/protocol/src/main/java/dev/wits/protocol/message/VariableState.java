package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * One variable of an agent, or one property of its body, such as {@code self.health}.
 *
 * @param type the type as files spell it, such as {@code Float} or {@code Vector[]}
 * @param scope {@code Agent}, {@code Team}, {@code World}, {@code Local}, {@code Parameter} or {@code Body}
 * @param value the value as a designer would read it
 * @param write its last change, if that was seen
 */
public record VariableState(
        String name,
        String type,
        String scope,
        String value,
        @Nullable VariableWrite write) {}
