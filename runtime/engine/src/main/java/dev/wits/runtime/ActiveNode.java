package dev.wits.runtime;

/**
 * A node that is running, a state that is active, or the option or part of a plan that is being carried out.
 *
 * @param kind its element, such as "Action", "State" or "Sequence"
 * @param type the game's type that it uses, such as "MoveTo", or ""
 * @param label what the editor calls it: its name, or else its type, or else its kind
 * @param path the labels from its definition down to it, such as {@code Guard/Chase/MoveTo}
 * @param depth how many active nodes it is inside
 */
public record ActiveNode(String kind, String type, String label, String path, int depth) {}
