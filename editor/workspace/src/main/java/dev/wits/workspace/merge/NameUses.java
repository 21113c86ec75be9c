package dev.wits.workspace.merge;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names that some files declare, and where they spell them. It goes by spelling alone, since a merge often sees one
 * file of a project, where the meanings of names cannot be looked up.
 */
final class NameUses {

    private static final Set<String> PROSE = Set.of("id", "help", "group", "summary", "unit");

    private static final Pattern BRACES = Pattern.compile("\\{[^{}]*}");

    /** A name may be an item of a list, a word with or without dots, or what stands between quotes. */
    private static final List<Pattern> SPELLINGS = Stream.of(
                    "[^,]+", "[^,\\s]+", "[\\p{L}\\p{N}_]+", "(?<=')[^']+(?=')", "(?<=\")[^\"]+(?=\")")
            .map(Pattern::compile)
            .toList();

    /**
     * A name that is declared.
     *
     * @param kind the tag that declares it
     * @param scope the behaviour that it belongs to, or "" if all can use it
     */
    record Name(String kind, String scope, String spelling) {
        /** Returns what it shares with any name that it could be renamed to. */
        List<String> family() {
            return List.of(kind, scope);
        }

        boolean isParameter(String attribute) {
            return kind.equals("parameter") && spelling.equalsIgnoreCase(attribute);
        }

        /** Events, routes and regions exist by being written, so one more of them is one more use. */
        boolean isDeclaredByUse() {
            return kind.equals("event") || kind.equals("marker") || kind.equals("region");
        }
    }

    /** An attribute's value, or an element's text. */
    record Use(Element element, String text) {}

    final Set<Name> declared = new LinkedHashSet<>();
    private final ListMultimap<String, Use> uses = ArrayListMultimap.create();

    NameUses(List<Document> files) {
        files.forEach(file -> file.root().ifPresent(root -> root.children().forEach(this::read)));
    }

    List<Use> usesOf(Name name) {
        return uses.get(name.scope() + "\n" + name.spelling());
    }

    /** Returns the uses of a name that another version does not have. */
    List<Use> usesBeyond(NameUses other, Name name) {
        Set<String> known = other.usesOf(name).stream().map(Use::text).collect(Collectors.toSet());
        List<Use> all = usesOf(name);
        List<Use> unknown =
                all.stream().filter(use -> !known.contains(use.text())).toList();
        return unknown.isEmpty() && all.size() > other.usesOf(name).size() ? all : unknown;
    }

    private void read(Element element) {
        if (element.is(Parts.COMMENT, Parts.LAYOUT) || element.isForeign()) {
            return;
        }
        Element definition = NodeIds.definitionOf(element);
        boolean isDefinition = definition.equals(element);
        boolean isLocal = !isDefinition && definition.has(Trait.BEHAVIOR);
        String scope = isLocal ? definition.value("Name") : "";
        boolean declares = !element.value("Name").isEmpty() && declares(element, isDefinition);
        if (declares) {
            declared.add(new Name(Fingerprints.tagOf(element), scope, element.value("Name")));
        }
        declareEach("event", element.value("Event").split("[,\\s]+"));
        if (element.is(Definitions.ENUM)) {
            declareEach("enum " + element.value("Name"), element.value("Values").split(","));
        }
        for (Attribute attribute : element.attributes()) {
            if (mayUseNames(element, attribute, declares)) {
                use(element, scope, attribute.is("Message") ? expressionsIn(attribute.value()) : attribute.value());
            }
        }
        use(element, scope, element.text());
        element.children().forEach(this::read);
    }

    private static boolean declares(Element element, boolean isDefinition) {
        if (element.has(Trait.TARGET) || element.has(Trait.CONSIDERATION)) {
            return isDefinition;
        }
        if (element.is(
                Definitions.PROJECT, Definitions.TEST, MachineParts.TRANSITION, ScoringParts.FILTER, Parts.ARGUMENT)) {
            return false;
        }
        return element.is(PlanNodes.METHOD) || !element.isNode();
    }

    private static boolean mayUseNames(Element element, Attribute attribute, boolean declares) {
        if (attribute.is("Name")) {
            return element.is(TestSteps.MARKER, TestSteps.REGION, Parts.ARGUMENT)
                    || (!declares && element.has(Trait.TARGET));
        }
        return PROSE.stream().noneMatch(attribute::is) && !(element.is(Definitions.ENUM) && attribute.is("Values"));
    }

    private void declareEach(String kind, String[] names) {
        Stream.of(names)
                .filter(name -> !name.isBlank())
                .forEach(name -> declared.add(new Name(kind, "", name.strip())));
    }

    private static String expressionsIn(String message) {
        return BRACES.matcher(message).results().map(MatchResult::group).collect(Collectors.joining());
    }

    private void use(Element element, String scope, String text) {
        if (text.isEmpty()) {
            return;
        }
        Set<String> keys = new HashSet<>();
        for (Pattern spelling : SPELLINGS) {
            spelling.matcher(text).results().map(found -> found.group().strip()).forEach(name -> {
                keys.add("\n" + name);
                keys.add(scope + "\n" + name);
            });
        }
        Use use = new Use(element, text);
        keys.forEach(key -> uses.put(key, use));
    }
}
