package dev.wits.schema.declaration;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.text.Limits;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A project's shared sets as they are written, for tools. It answers for broken and half-built files too. */
public final class SharedSets {
    private final Map<String, Element> byName = new LinkedHashMap<>();

    /** The names of the sets that any archetype extends each one with. */
    private final Map<String, List<String>> extensions = new HashMap<>();

    /** Finds the sets, and what extends them, among some definitions. */
    public SharedSets(List<Element> definitions) {
        for (Element definition : definitions) {
            if (definition.has(Trait.SET)) {
                byName.putIfAbsent(definition.value("Name"), definition);
            } else if (definition.is(Definitions.ARCHETYPE)) {
                definition
                        .descendants()
                        .filter(part -> part.is(SetParts.EXTEND))
                        .forEach(extend -> extensions
                                .computeIfAbsent(extend.value("Set"), unused -> new ArrayList<>())
                                .add(extend.value("With")));
            }
        }
        byName.remove("");
    }

    /** Returns the kind of set that an {@code Include} directly inside an element must name. */
    public static ElementType kindIn(Element holder) {
        if (holder.is(Definitions.UTILITY, Definitions.OPTION_SET)) {
            return Definitions.OPTION_SET;
        }
        return holder.is(Definitions.GOAP, Definitions.GOAP_SET) ? Definitions.GOAP_SET : Definitions.CONSIDERATION_SET;
    }

    /** Returns the kind of set that an {@code Include} must name where it stands. */
    public static ElementType kindFor(Element include) {
        return kindIn(include.parent().orElseThrow());
    }

    /** Tells whether an element is an option, a consideration, a step or a goal. */
    public static boolean canBeMember(Element element) {
        return element.is(ScoringParts.OPTION, ScoringParts.CONSIDERATION, PlanNodes.STEP, PlanNodes.GOAL);
    }

    /** Tells whether an element is of a type or, if it is an {@code Include}, stands for some that are. */
    public static boolean standsFor(Element element, ElementType member) {
        return element.is(SetParts.INCLUDE)
                ? kindFor(element).parts().contains(member) && !member.equals(SetParts.INCLUDE)
                : element.is(member);
    }

    /** Returns an owner's options or its considerations, with the {@code Include}s that stand among them. */
    public static List<Element> partsOf(Element owner, ElementType member) {
        return owner.children().stream()
                .filter(child -> standsFor(child, member))
                .toList();
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    public List<String> names(ElementType kind) {
        return byName.keySet().stream()
                .filter(name -> find(name).filter(set -> set.is(kind)).isPresent())
                .toList();
    }

    public Optional<Element> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Returns what an {@code Include} stands for, in order, where no archetype extends anything. */
    public List<Element> membersOf(Element include) {
        return membersOf(include, Map.of());
    }

    /** Returns the same, with all that any archetype adds. */
    public List<Element> possibleMembersOf(Element include) {
        return membersOf(include, extensions);
    }

    /** Returns the members that an owner has for every agent: its own and those included, unless they are disabled. */
    public List<Element> membersIn(Element owner) {
        return owner.children().stream()
                .filter(child -> !child.isDisabled())
                .flatMap(child -> child.has(Trait.INCLUDES)
                        ? membersOf(child).stream()
                        : Stream.of(child).filter(SharedSets::canBeMember))
                .toList();
    }

    /** Returns an owner's own members, and all that its {@code Include}s can bring in. */
    public List<Element> possibleMembersIn(Element owner) {
        return owner.children().stream()
                .flatMap(child -> child.has(Trait.INCLUDES)
                        ? possibleMembersOf(child).stream()
                        : Stream.of(child).filter(SharedSets::canBeMember))
                .distinct()
                .toList();
    }

    private List<Element> membersOf(Element include, Map<String, List<String>> added) {
        Gathering gathering = new Gathering(kindFor(include), added, new HashSet<>(), new ArrayList<>());
        gather(include.value("Set"), gathering, 0);
        return gathering.members();
    }

    private record Gathering(
            ElementType kind, Map<String, List<String>> added, Set<String> arrived, List<Element> members) {}

    private void gather(String name, Gathering into, int depth) {
        Element set = byName.get(name);
        if (set == null
                || !set.is(into.kind())
                || depth > Limits.NESTING
                || !into.arrived().add(name)) {
            return;
        }
        for (Element child : set.children()) {
            if (child.has(Trait.INCLUDES) && !child.isDisabled()) {
                gather(child.value("Set"), into, depth + 1);
            } else if (canBeMember(child) && !child.isDisabled()) {
                into.members().add(child);
            }
        }
        into.added().getOrDefault(name, List.of()).forEach(extension -> gather(extension, into, depth + 1));
    }

    /** Tells whether an {@code Include} directly inside an element brings in a set, for some agent. */
    public boolean mayInclude(Element owner, Element set) {
        Gathering gathering = new Gathering(kindIn(owner), extensions, new HashSet<>(), new ArrayList<>());
        owner.children().stream()
                .filter(child -> child.has(Trait.INCLUDES) && !child.isDisabled())
                .forEach(include -> gather(include.value("Set"), gathering, 0));
        return gathering.arrived().contains(set.value("Name"));
    }
}
