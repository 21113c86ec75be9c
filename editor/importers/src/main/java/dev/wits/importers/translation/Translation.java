package dev.wits.importers.translation;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.GameType.Kind;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One pass over another tool's file: its problems, its comments, and the names and types that it hands out. */
public final class Translation {
    private static final int MOST_PARAMETERS = 5_000_000;

    public final ImportReport report = new ImportReport();
    public final KnownFacts knowledge;
    public final InputFiles inputs;

    /** The names of definitions, among which are those of the project that it will join. */
    public final UniqueNames definitions = new UniqueNames();

    private final Declarations project;
    private final Map<List<Object>, GameType> types = new LinkedHashMap<>();
    private final Map<Namespace, UniqueNames> typeNames = new HashMap<>();

    /** The types that the project's nodes use. One that it does not declare is a palette's, which must not be hidden. */
    private final Set<String> inUse = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<Location, String> comments = new LinkedHashMap<>();
    private long expansion;
    private long parameters;

    public Translation(InputFiles inputs, KnownFacts knowledge, Declarations project, List<Document> neighbours) {
        this.inputs = inputs;
        this.knowledge = knowledge;
        this.project = project;
        for (Document file : neighbours) {
            for (Element definition : file.root().map(Element::children).orElse(List.of())) {
                if (!definition.isForeign()
                        && !definition.tag().toLowerCase(Locale.ROOT).endsWith("type")) {
                    definitions.reserve(definition.value("Name"));
                    noteTypesIn(definition);
                }
            }
        }
    }

    private void noteTypesIn(Element element) {
        if (Stream.of("Action", "Condition", "Control").anyMatch(element::is)) {
            inUse.add(element.tag() + " " + element.value("Type"));
        }
        element.children().forEach(this::noteTypesIn);
    }

    /** Claims a name for a tree other than the main one. */
    public String treeName(String wanted, SourceRef origin) {
        String name =
                definitions.claim(wanted.isBlank() ? "Tree" : wanted.strip().replaceAll("[{}]", "_"));
        if (!name.equals(wanted)) {
            warn(origin, "the name " + quote(wanted) + " is not free, so this tree is called " + name);
        }
        return name;
    }

    /** Returns the project's own declaration of a type, unless an earlier pass has found that it does not fit. */
    public Optional<TypeDeclaration> declared(Kind kind, String name) {
        return project.type(kind.namespace, name).filter(found -> !knowledge.has(name, "misfits", kind.namespace));
    }

    public Optional<TypeDeclaration> declaredEvent(String name) {
        return project.type(Namespace.EVENT, name);
    }

    /** Returns the type that the file knows by a name, which is made at its first mention. */
    public GameType type(Kind kind, String name, SourceRef origin) {
        return type(kind, name, name, origin);
    }

    /** Does the same where two types can have one name, and only their {@code identity} tells them apart. */
    public GameType type(Kind kind, String name, String identity, SourceRef origin) {
        return types.computeIfAbsent(
                List.of(kind, identity),
                unused -> new GameType(
                        kind, freeName(kind, name, origin), origin, port -> guessFor(kind, name, identity, port)));
    }

    private String freeName(Kind kind, String wanted, SourceRef origin) {
        UniqueNames names = typeNames.computeIfAbsent(kind.namespace, namespace -> new UniqueNames());
        String name = names.claim(wanted);
        while (declared(kind, name).isEmpty()
                && (project.type(kind.namespace, name).isPresent() || inUse.contains(kind.tag + " " + name))) {
            name = names.claim(wanted);
        }
        if (!name.equals(wanted)) {
            warn(
                    origin,
                    "there is another " + wanted + " already, so this one is called " + name
                            + "; if they are the same, give that one these parameters and use it");
        }
        return name;
    }

    private InferredType guessFor(Kind kind, String name, String identity, String port) {
        InferredType guess = knowledge.typeOf(kind, identity, port);
        declaredParameter(kind, name, port).ifPresent(parameter -> guess.isGiven(parameter.type()));
        return guess;
    }

    public Optional<Parameter> declaredParameter(Kind kind, String type, String port) {
        return declared(kind, type).stream()
                .flatMap(declared -> declared.parameters().stream())
                .filter(parameter -> parameter.name().equalsIgnoreCase(port))
                .findFirst();
    }

    /** Counts nodes and arguments that the file implies without listing them, before they are made. */
    public void expand(long more, SourceRef origin) {
        expansion += more;
        if (expansion > InputFiles.MOST_NODES) {
            throw ImportStopped.pastLimit(
                    origin.location(),
                    "from here on scripts and shared keys expand to more than 250,000 nodes and arguments");
        }
    }

    public OutputElement use(GameType type, SourceRef origin) {
        countParameters(type.ports.size(), origin);
        return new OutputElement(type.kind.tag, origin).with("Type", type.name);
    }

    /** Checking a node takes time for each parameter that it could be given, however few it is. */
    public void countParameters(int more, SourceRef origin) {
        parameters += more;
        if (parameters > MOST_PARAMETERS) {
            throw ImportStopped.pastLimit(
                    origin.location(), "from here on the nodes have more than 5,000,000 parameters between them");
        }
    }

    public void comment(Location location, String words) {
        comments.put(location, words);
    }

    /** Adds the types that the project lacks to some definitions, and puts each comment where it belongs. */
    public List<OutputElement> finish(List<OutputElement> translated) {
        List<OutputElement> all = new ArrayList<>(translated);
        for (GameType type : types.values()) {
            Optional<TypeDeclaration> own = declared(type.kind, type.name);
            if (own.isEmpty()) {
                all.add(type.declaration());
            } else if (!type.isServedBy(own.get())) {
                knowledge.note(type.name, "misfits", type.kind.namespace);
            }
        }
        if (!all.isEmpty()) {
            CommentAnchors neighbourhood = new CommentAnchors(all);
            comments.forEach(
                    (location, words) -> neighbourhood.subjectOf(location).comment(words));
        }
        return all;
    }

    public void warn(SourceRef origin, String message) {
        report.warning(origin, message);
    }

    /** Warns of a loop, which the other tools run without waiting for the next tick. */
    public void warnOfLoop(SourceRef origin, String tool) {
        warn(origin, tool + " can begin the next run in the same tick, whereas Wits begins it on the next");
    }

    /** The checker warns of most such shapes, but cannot know that they were harmless before. */
    public OutputElement reactive(String tag, SourceRef origin, List<OutputElement> children) {
        boolean startsActions = tag.equals("Selector")
                && children.stream()
                        .limit(Math.max(0, children.size() - 1L))
                        .anyMatch(child -> child.holdsAny("Action", "Run"));
        if (startsActions) {
            warn(
                    origin,
                    "Wits aborts a running child as soon as an earlier one starts an action, even if that then fails; make"
                            + " those that end at once Instant, or conditions");
        }
        return new OutputElement(tag, origin).with("Reactive", "true").add(children);
    }
}
