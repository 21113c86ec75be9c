package dev.wits.protocol.history;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares a game's files with a project's by what they would make a game do. File names, spacing, comments, layout and
 * tests do not count, so a recording still fits its project after a comment has been pinned to it.
 */
public final class FileComparison {
    private static final List<ElementType> IGNORED =
            List.of(Parts.COMMENT, Parts.LAYOUT, Parts.DRAFT, Definitions.TEST);
    private static final Map<Document, Set<String>> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private FileComparison() {}

    public static boolean same(List<Document> game, List<Document> project) {
        return definitions(game).equals(definitions(project));
    }

    /** Does as {@link #same}, but passes over the scenarios. */
    public static boolean sameBehaviour(List<Document> one, List<Document> other) {
        return withoutScenarios(one).equals(withoutScenarios(other));
    }

    private static Set<String> withoutScenarios(List<Document> files) {
        Set<String> all = definitions(files);
        all.removeIf(spelt -> spelt.startsWith('\1' + Definitions.SCENARIO.name() + '\2'));
        return all;
    }

    /** Returns whether a project has all of a game's definitions as they are in the game, and perhaps more. */
    public static boolean covers(List<Document> project, List<Document> game) {
        return definitions(project).containsAll(definitions(game));
    }

    private static Set<String> definitions(List<Document> files) {
        Set<String> all = new HashSet<>();
        files.forEach(file -> all.addAll(KNOWN.computeIfAbsent(file, FileComparison::definitionsIn)));
        return all;
    }

    private static Set<String> definitionsIn(Document file) {
        return file.root()
                .map(root -> parts(root)
                        .map(definition ->
                                spell(definition, new StringBuilder()).toString())
                        .collect(Collectors.toSet()))
                .orElseGet(() -> Set.of(file.text()));
    }

    private static Stream<Element> parts(Element element) {
        return element.children().stream()
                .filter(child -> !child.isForeign() && IGNORED.stream().noneMatch(child::is));
    }

    /** XML cannot hold the control characters that keep the pieces apart. */
    private static StringBuilder spell(Element element, StringBuilder text) {
        text.append('\1').append(element.tag());
        element.attributes()
                .forEach(each ->
                        text.append('\2').append(each.name()).append('=').append(each.value()));
        text.append('\3').append(element.text().strip().replace("\r", ""));
        parts(element).forEach(part -> spell(part, text));
        return text.append('\4');
    }
}
