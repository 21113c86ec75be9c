package dev.wits.protocol.message;

/**
 * An agent that a survey finds odd.
 *
 * @param node the key of where it is so
 * @param text what it does, such as "has been in MoveTo for 12 s"
 */
public record Suspect(long agent, String name, Kind kind, String node, String text) {
    public enum Kind {
        /** It has been in one action, script or {@code WaitFor} for a long time. */
        STUCK,
        /** It keeps going back and forth between two branches, states or options. */
        FLIPS
    }
}
