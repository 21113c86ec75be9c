package dev.wits.workspace.importing;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Outline;
import dev.wits.workspace.importing.GameType.Kind;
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
final class Translation {
    final Report report = new Report();
    final Knowledge knowledge;

    /** The names of definitions, among which are those of the project that it will join. */
    final Names definitions = new Names();

    private final Declarations project;
    private final Map<List<Object>, GameType> types = new LinkedHashMap<>();
    private final Map<Namespace, Names> typeNames = new HashMap<>();

    /** The types that the project's nodes use. One that it does not declare is a palette's, which must not be hidden. */
    private final Set<String> inUse = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<Location, String> comments = new LinkedHashMap<>();
    private long expansion;
    private long parameters;

    Translation(Knowledge knowledge, Declarations project, Outline outline) {
        this.knowledge = knowledge;
        this.project = project;
        outline.definitions().stream()
                .filter(definition -> !definition.tag().toLowerCase(Locale.ROOT).endsWith("type"))
                .forEach(definition -> definitions.reserve(definition.value("Name")));
        outline.definitions().forEach(this::noteTypesIn);
    }

    private void noteTypesIn(Element element) {
        if (Stream.of("Action", "Condition", "Control").anyMatch(element::is)) {
            inUse.add(element.tag() + " " + element.value("Type"));
        }
        element.children().forEach(this::noteTypesIn);
    }

    /** Claims a name for a tree other than the main one. */
    String treeName(String wanted, Origin origin) {
        String name =
                definitions.claim(wanted.isBlank() ? "Tree" : wanted.strip().replaceAll("[{}]", "_"));
        if (!name.equals(wanted)) {
            report.warning(
                    origin, "the name " + Spelling.quote(wanted) + " is not free, so this tree is called " + name);
        }
        return name;
    }

    /** Returns the project's own declaration of a type, unless an earlier pass has found that it does not fit. */
    Optional<Declared> declared(Kind kind, String name) {
        return project.type(kind.namespace, name).filter(found -> !knowledge.has(name, "misfits", kind.namespace));
    }

    Optional<Declared> declaredEvent(String name) {
        return project.type(Namespace.EVENT, name);
    }

    /** Returns the type that the file knows by a name, which is made at its first mention. */
    GameType type(Kind kind, String name, Origin origin) {
        return type(kind, name, name, origin);
    }

    /** Does the same where two types can have one name, and only their {@code identity} tells them apart. */
    GameType type(Kind kind, String name, String identity, Origin origin) {
        return types.computeIfAbsent(
                List.of(kind, identity),
                unused -> new GameType(
                        kind, freeName(kind, name, origin), origin, port -> guessFor(kind, name, identity, port)));
    }

    private String freeName(Kind kind, String wanted, Origin origin) {
        Names names = typeNames.computeIfAbsent(kind.namespace, namespace -> new Names());
        String name = names.claim(wanted);
        while (declared(kind, name).isEmpty()
                && (project.type(kind.namespace, name).isPresent() || inUse.contains(kind.tag + " " + name))) {
            name = names.claim(wanted);
        }
        if (!name.equals(wanted)) {
            report.warning(
                    origin,
                    "there is another " + wanted + " already, so this one is called " + name
                            + "; if they are the same, give that one these parameters and use it");
        }
        return name;
    }

    private Guess guessFor(Kind kind, String name, String identity, String port) {
        Guess guess = knowledge.typeOf(kind, identity, port);
        declaredParameter(kind, name, port).ifPresent(parameter -> guess.isGiven(parameter.type()));
        return guess;
    }

    Optional<Parameter> declaredParameter(Kind kind, String type, String port) {
        return declared(kind, type).stream()
                .flatMap(declared -> declared.parameters().stream())
                .filter(parameter -> parameter.name().equalsIgnoreCase(port))
                .findFirst();
    }

    /** Counts nodes and arguments that the file implies without listing them, before they are made. */
    void expand(long more, Origin origin) {
        expansion += more;
        if (expansion > ImportSize.MOST_NODES) {
            throw new ImportSize.TooLarge(
                    origin.location(),
                    "from here on scripts and shared keys expand to more than 250,000 nodes and arguments");
        }
    }

    Tag use(GameType type, Origin origin) {
        countParameters(type.ports.size(), origin);
        return new Tag(type.kind.tag, origin).with("Type", type.name);
    }

    /** Checking a node takes time for each parameter that it could be given, however few it is. */
    void countParameters(int more, Origin origin) {
        parameters += more;
        if (parameters > ImportSize.MOST_PARAMETERS) {
            throw new ImportSize.TooLarge(
                    origin.location(), "from here on the nodes have more than 5,000,000 parameters between them");
        }
    }

    void comment(Location location, String words) {
        comments.put(location, words);
    }

    /** Adds the types that the project lacks to some definitions, and puts each comment where it belongs. */
    List<Tag> finish(List<Tag> translated) {
        List<Tag> all = new ArrayList<>(translated);
        for (GameType type : types.values()) {
            Optional<Declared> own = declared(type.kind, type.name);
            if (own.isEmpty()) {
                all.add(type.declaration());
            } else if (!type.isServedBy(own.get())) {
                knowledge.note(type.name, "misfits", type.kind.namespace);
            }
        }
        if (!all.isEmpty()) {
            Neighbourhood neighbourhood = new Neighbourhood(all);
            comments.forEach(
                    (location, words) -> neighbourhood.subjectOf(location).comment(words));
        }
        return all;
    }

    /** Warns of a loop, which the other tools run without waiting for the next tick. */
    void warnOfLoop(Origin origin, String tool) {
        report.warning(origin, tool + " can begin the next run in the same tick, whereas Wits begins it on the next");
    }

    /** The checker warns of most such shapes, but cannot know that they were harmless before. */
    Tag reactive(String tag, Origin origin, List<Tag> children) {
        boolean startsActions = tag.equals("Selector")
                && children.stream()
                        .limit(Math.max(0, children.size() - 1L))
                        .anyMatch(child -> child.holdsAny("Action", "Run"));
        if (startsActions) {
            report.warning(
                    origin,
                    "Wits aborts a running child as soon as an earlier one starts an action, even if that then fails; make"
                            + " those that end at once Instant, or conditions");
        }
        return new Tag(tag, origin).with("Reactive", "true").add(children);
    }
}
