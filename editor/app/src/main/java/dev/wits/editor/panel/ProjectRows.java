package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the rows of the project list: what is in which group, what is folded away, and what has problems. */
final class ProjectRows {
    private static final String BROKEN = "Files to mend";
    private static final Set<DefinitionGroup> FOLDED_AT_FIRST = Set.of(DefinitionGroup.TEST, DefinitionGroup.PALETTE);

    private final Set<String> folded =
            FOLDED_AT_FIRST.stream().map(group -> group.heading).collect(Collectors.toCollection(HashSet::new));

    sealed interface Row {
        /** Returns the icon of its worst problem. */
        Optional<Icon> mark();
    }

    /** The title of a group, which takes on its members' problems while it is folded. */
    record Heading(String title, int count, boolean isFolded, Optional<Icon> mark) implements Row {}

    /** A definition, or a file that is too broken to list any. */
    record Item(String group, String label, Icon icon, Address address, Optional<Icon> mark) implements Row {}

    void toggle(String group) {
        if (!folded.remove(group)) {
            folded.add(group);
        }
    }

    void unfold(String group) {
        folded.remove(group);
    }

    static List<Item> itemsOf(ProjectOutline outline, Diagnosis diagnosis) {
        Map<Address, Icon> marks = new HashMap<>();
        diagnosis
                .entries()
                .forEach(problem -> marks.merge(
                        problem.element().definition(), ValidationMarks.of(problem.finding()), ValidationMarks::worse));
        Stream<Item> broken = outline.documents().stream()
                .filter(document -> document.problem().isPresent())
                .map(document -> new Item(
                        BROKEN, document.name(), Pages.FILE, Address.ofFile(document.name()), Optional.of(Icon.ERROR)));
        Stream<Item> definitions = outline.definitions().stream()
                .sorted(Comparator.comparing(DefinitionGroup::of)
                        .thenComparing(DefinitionGroup::labelOf, String.CASE_INSENSITIVE_ORDER))
                .map(definition -> new Item(
                        DefinitionGroup.of(definition).heading,
                        DefinitionGroup.labelOf(definition),
                        Icon.of(definition),
                        Address.of(definition),
                        Optional.ofNullable(marks.get(Address.of(definition)))));
        return Stream.concat(broken, definitions).toList();
    }

    /** Returns the rows for what matches. While something is being looked for, nothing is folded. */
    List<Row> rowsOf(List<Item> items, SearchQuery query) {
        Map<String, List<Item>> groups = items.stream()
                .filter(item -> query.isEmpty()
                        || query.distanceTo(item.label(), item.group()).isPresent())
                .collect(Collectors.groupingBy(Item::group, LinkedHashMap::new, Collectors.toList()));
        List<Row> rows = new ArrayList<>();
        groups.forEach((group, members) -> {
            if (query.isEmpty() && folded.contains(group)) {
                Optional<Icon> worst =
                        members.stream().flatMap(item -> item.mark().stream()).reduce(ValidationMarks::worse);
                rows.add(new Heading(group, members.size(), true, worst));
            } else {
                rows.add(new Heading(group, members.size(), false, Optional.empty()));
                rows.addAll(members);
            }
        });
        return rows;
    }
}
