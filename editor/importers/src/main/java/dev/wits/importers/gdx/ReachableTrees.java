package dev.wits.importers.gdx;

import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.InputFiles;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.xml.Document;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the trees that a gdx-ai file reaches, and names them. */
final class ReachableTrees {
    private final Translation translation;
    private final Map<Document, TaskFile> files = new LinkedHashMap<>();
    private final Map<Wanted, String> names = new HashMap<>();
    private final Deque<Wanted> waiting = new ArrayDeque<>();

    /** A tree that serves as a guard is translated apart, since its leaves are then conditions. */
    private record Wanted(TaskFile file, String tree, boolean asGuard) {}

    ReachableTrees(Translation translation) {
        this.translation = translation;
    }

    List<OutputElement> translate(Document document, String name) {
        Wanted main = new Wanted(read(document), TaskFile.ROOT, false);
        if (translation.report.hasErrors()) {
            return List.of();
        }
        names.put(main, name);
        waiting.add(main);
        List<OutputElement> trees = translateWaiting();
        for (TaskFile file : List.copyOf(files.values())) {
            file.trees.keySet().stream()
                    .filter(tree -> !names.containsKey(new Wanted(file, tree, true)))
                    .forEach(tree -> nameOf(file, tree, false));
        }
        trees.addAll(translateWaiting());
        files.values().forEach(this::warnOfUnusedImports);
        return trees;
    }

    private List<OutputElement> translateWaiting() {
        List<OutputElement> trees = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Wanted wanted = waiting.remove();
            ParsedTask statement = requireNonNull(wanted.file().trees.get(wanted.tree()));
            OutputElement tree =
                    new OutputElement("Tree", statement.origin()).with("Name", requireNonNull(names.get(wanted)));
            if (statement.children().isEmpty()) {
                translation.report.error(statement.origin(), "this tree is empty; give it a task");
            } else {
                TaskTranslator tasks = new TaskTranslator(wanted.file(), this, translation);
                OutputElement top = tasks.guarded(statement.children().get(0), wanted.asGuard(), !trees.isEmpty());
                trees.add(tree.add(tasks.locals.declarations()).add(top));
            }
        }
        return trees;
    }

    private TaskFile read(Document document) {
        return files.computeIfAbsent(document, unused -> new TaskFile(document, translation));
    }

    /** Returns the name in Wits of one of a file's trees, which will be translated. */
    String nameOf(TaskFile file, String tree, boolean asGuard) {
        return names.computeIfAbsent(new Wanted(file, tree, asGuard), wanted -> {
            waiting.add(wanted);
            String stem = tree.isEmpty() ? InputFiles.stem(file.document.name()) : tree;
            return translation.treeName(
                    stem, requireNonNull(file.trees.get(tree)).origin());
        });
    }

    /** An include's path counts from the game's assets, which is the including file's folder or one above it. */
    Optional<TaskFile> included(TaskFile from, String path) {
        Path folder = Path.of(from.document.name()).toAbsolutePath().normalize().getParent();
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .flatMap(assets -> translation.inputs.included(assets, path).stream())
                .findFirst()
                .map(this::read)
                .filter(file -> file.trees.containsKey(TaskFile.ROOT));
    }

    private void warnOfUnusedImports(TaskFile file) {
        List<String> unused = file.imports.keySet().stream()
                .filter(alias -> !translation.knowledge.has(alias, "used in", file.document))
                .toList();
        if (!unused.isEmpty()) {
            translation.report.add(file.document
                    .source()
                    .at(Math.max(0, file.document.text().indexOf("import " + unused.get(0))))
                    .warning(
                            "import: no task uses " + String.join(", ", unused) + ", so nothing is declared for that"));
        }
    }
}
