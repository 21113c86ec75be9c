package dev.wits.protocol.message;

/**
 * One variable of the followed agent.
 *
 * @param type the type as files spell it, such as {@code Float} or {@code Vector[]}
 * @param scope {@code Agent}, {@code Team} or {@code World}; or {@code Local} for a behaviour's own variable
 * @param value the value as a designer would read it
 */
public record VariableState(String name, String type, String scope, String value) {}
