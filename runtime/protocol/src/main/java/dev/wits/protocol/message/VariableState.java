package dev.wits.protocol.message;

/**
 * One variable of the followed agent.
 *
 * @param type the type as files spell it, such as {@code Float} or {@code Vector[]}
 * @param scope {@code Agent}, {@code Team}, {@code World}, {@code Local} or {@code Parameter}
 * @param value the value as a designer would read it
 */
public record VariableState(String name, String type, String scope, String value) {}
