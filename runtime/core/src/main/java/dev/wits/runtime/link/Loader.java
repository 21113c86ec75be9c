package dev.wits.runtime.link;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.game.GameTypes;
import dev.wits.runtime.game.PaletteCheck;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A game's types and where its files are: all that it takes to load them again. Any thread may use it. */
public final class Loader {
    private final GameTypes types;
    private final List<Supplier<List<Document>>> sources;
    private final Set<Key> keys = ConcurrentHashMap.newKeySet();

    /** A blackboard's variable that the game's code holds a key to. */
    record Key(String blackboard, String name, ValueType type) {
        Optional<Variable> in(Declarations declarations) {
            return declarations
                    .blackboard(blackboard)
                    .map(found -> found.variables().get(name))
                    .filter(variable -> variable.type().kind() == type.kind());
        }
    }

    public Loader(GameTypes types, List<Supplier<List<Document>>> sources) {
        this.types = types;
        this.sources = List.copyOf(sources);
    }

    /**
     * Reads and checks the files.
     *
     * @throws LoadException with every problem, if any is an error
     */
    public Linker load() {
        return load(sources.stream().flatMap(source -> source.get().stream()).toList());
    }

    Linker load(List<Document> files) {
        Project project =
                Project.checkForGame(files, Document.generated("(the game's palette)", types.palette(), Map.of()));
        if (project.hasErrors()) {
            throw new LoadException(project.problems());
        }
        List<Finding> missing = new ArrayList<>(PaletteCheck.check(project, types));
        keys.stream()
                .filter(key -> key.in(project.declarations()).isEmpty())
                .map(key -> lacking(project, key))
                .sorted(Comparator.comparing(Finding::message))
                .forEach(missing::add);
        if (!missing.isEmpty()) {
            throw new LoadException(missing);
        }
        return new Linker(project, types, this);
    }

    private static Finding lacking(Project project, Key key) {
        Location where = project.declarations()
                .blackboard(key.blackboard())
                .map(blackboard -> blackboard.element().location())
                .orElseGet(() -> project.files().stream()
                        .findFirst()
                        .orElse(project.palette())
                        .source()
                        .at(0));
        return where.error("the game's code uses " + key.blackboard() + "." + key.name() + " as "
                + key.type().withArticle() + ", which these files lack; put it back");
    }

    void hold(Key key) {
        keys.add(key);
    }
}
