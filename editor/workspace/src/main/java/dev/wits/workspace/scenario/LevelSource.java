package dev.wits.workspace.scenario;

import dev.wits.schema.xml.Document;
import java.util.Optional;

/**
 * What a scenario's level is read from. It is equal for as long as that is unchanged, and may go to any thread.
 *
 * @param file nothing if the scenario names none, or one that has no text to read
 * @param trouble why the one that it names has none, or ""
 */
public record LevelSource(Optional<Document> file, String trouble) {
    static final LevelSource NONE = lacking("");

    static LevelSource lacking(String trouble) {
        return new LevelSource(Optional.empty(), trouble);
    }

    /** Returns the level, or nothing if the world is open. */
    public Optional<Level> read() throws BadLevel {
        if (!trouble.isEmpty()) {
            throw new BadLevel(trouble);
        }
        return file.isEmpty() ? Optional.empty() : Optional.of(Level.read(file.get()));
    }
}
