package dev.wits.workspace.scenario;

import dev.wits.level.DiskLevelFiles;
import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.program.value.Space;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A scenario's level, not yet read. Two are equal if they would read alike.
 *
 * @param file nothing if the scenario names none, or one that has no text to read
 * @param trouble why the one that it names has none, or ""
 * @param folder what the file's name counts from
 */
public record LevelSource(
        Optional<Document> file, String trouble, Path folder, Optional<MeshScenario> mesh, Space space) {

    static LevelSource lacking(String trouble, Space space) {
        return new LevelSource(Optional.empty(), trouble, Path.of(""), Optional.empty(), space);
    }

    /** Returns the level if it is a mesh, which it bakes. */
    public Optional<MeshLevel> readMesh() throws UnusableLevel {
        return mesh.isPresent() ? Optional.of(new MeshLevel(mesh.get())) : Optional.empty();
    }

    /** Returns the level, or nothing if the world is open or a mesh. */
    public Optional<LevelData> read() throws UnusableLevel {
        if (!trouble.isEmpty()) {
            throw new UnusableLevel(trouble);
        }
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try {
            Optional<Finding> undecodable = file.get().encodingProblem();
            if (undecodable.isPresent()) {
                throw new LevelException(undecodable.get());
            }
            return Optional.of(LevelReader.read(file.get().source(), new DiskLevelFiles(folder)));
        } catch (LevelException bad) {
            throw new UnusableLevel(bad, file.get());
        }
    }
}
