package dev.wits.runtime;

/** Declares an event that the game sends. */
public interface EventSetup {
    /** Explains the event to designers, in a sentence. */
    EventSetup help(String sentence);

    /** Declares something that it carries. The type is named as in files: "Float", "Target" and so on. */
    Setup.Description parameter(String name, String type);
}
