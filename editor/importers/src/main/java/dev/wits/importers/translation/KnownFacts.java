package dev.wits.importers.translation;

import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What passes over a file have found out, such as the types that it does not state. It only grows, so translating again
 * until it stops growing must end.
 */
public final class KnownFacts {
    private final Map<List<Object>, InferredType> guesses = new HashMap<>();
    private final Map<List<Object>, Set<String>> lists = new HashMap<>();
    private final Map<Path, Document> files = new HashMap<>();
    private final InputFiles size;
    private boolean grew;

    public KnownFacts(InputFiles size) {
        this.size = size;
    }

    public InferredType typeOf(Object... subject) {
        return guesses.computeIfAbsent(List.of(subject), unused -> new InferredType(() -> grew = true));
    }

    /** Returns the names that have been noted under a heading, in order. */
    public List<String> all(Object... heading) {
        return List.copyOf(lists.getOrDefault(List.of(heading), Set.of()));
    }

    public boolean has(String name, Object... heading) {
        return lists.getOrDefault(List.of(heading), Set.of()).contains(name);
    }

    public void note(String name, Object... heading) {
        grew |= lists.computeIfAbsent(List.of(heading), unused -> new LinkedHashSet<>())
                .add(name);
    }

    /** Reads a file that another includes, if it is a plain file. One that is reached in two ways is read once. */
    public Optional<Document> read(Path folder, String name) {
        try {
            Path path = folder.resolve(name.replace('\\', '/')).normalize();
            return Files.isRegularFile(path)
                    ? Optional.of(files.computeIfAbsent(path.toRealPath(), unused -> size.read(path)))
                    : Optional.empty();
        } catch (IOException | InvalidPathException notAFile) {
            return Optional.empty();
        }
    }

    /** Returns an error for each included file whose bytes are not text. */
    public List<Finding> encodingProblems() {
        return files.values().stream()
                .flatMap(file -> file.encodingProblem().stream())
                .toList();
    }

    /** Says which file the import began with, so that an include of it is known for that. */
    public void beginWith(Document file) {
        try {
            files.put(Path.of(file.name()).toRealPath(), file);
        } catch (IOException | InvalidPathException notOnDisk) {
            // Then nothing can include it.
        }
    }

    /** Returns whether it has grown since this was last asked. */
    public boolean hasGrown() {
        boolean answer = grew;
        grew = false;
        return answer;
    }
}
