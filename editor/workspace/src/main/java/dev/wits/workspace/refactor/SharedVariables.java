package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.Parts;
import dev.wits.program.value.ValueType;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Blackboard;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells which declarations in blackboards are one variable. Those with the same name, type and scope are, wherever they
 * can meet: a team's or the world's always, and an agent's when one blackboard extends the other or one agent can run
 * behaviours of both.
 */
final class SharedVariables {
    private final Declarations declarations;
    private final Meanings meanings;

    SharedVariables(References references) {
        this.declarations = references.declarations();
        this.meanings = references.meanings();
    }

    /** Returns the declarations, in reading order, that a variable would be one with if it had a name. */
    List<Element> joinedWith(Element variable, String name) {
        Set<Element> alike = new HashSet<>(Set.of(variable));
        for (Blackboard blackboard : declarations.blackboards()) {
            blackboard.element().children(Parts.BLACKBOARD_VARIABLE).stream()
                    .filter(other -> Elements.nameOf(other).equals(name))
                    .limit(1)
                    .filter(other -> !Elements.parentOf(other).equals(Elements.parentOf(variable)))
                    .filter(other -> signature(other).equalsIgnoreCase(signature(variable)))
                    .forEach(alike::add);
        }
        boolean ofAgent = scopeOf(variable).equalsIgnoreCase("Agent");
        Set<Element> joined = ofAgent && alike.size() > 1 ? meeting(variable, alike) : alike;
        return joined.stream().sorted(References.READING_ORDER).toList();
    }

    private Set<Element> meeting(Element variable, Set<Element> alike) {
        List<Set<Element>> groups = new ArrayList<>();
        for (Set<Element> blackboards : blackboardsUsedTogether()) {
            groups.add(alike.stream()
                    .filter(each -> blackboards.contains(Elements.parentOf(each)))
                    .collect(Collectors.toSet()));
        }
        Set<Element> joined = new HashSet<>(Set.of(variable));
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Set<Element> group : groups) {
                grew |= !Collections.disjoint(group, joined) && joined.addAll(group);
            }
        }
        return joined;
    }

    private List<Set<Element>> blackboardsUsedTogether() {
        List<Set<Element>> sets = new ArrayList<>();
        declarations.blackboards().forEach(blackboard -> sets.add(lineage(blackboard.name())));
        for (Behavior behavior : declarations.behaviors()) {
            sets.add(meanings.reach().from(behavior.element()).stream()
                    .flatMap(definition -> lineage(definition.value("Blackboard")).stream())
                    .collect(Collectors.toSet()));
        }
        return sets;
    }

    /** Returns a blackboard and all that it extends. */
    Set<Element> lineage(String name) {
        Set<Element> lineage = new LinkedHashSet<>();
        Optional<Blackboard> next = declarations.blackboard(name);
        while (next.isPresent() && lineage.add(next.get().element())) {
            next = declarations.blackboard(next.get().element().value("Extends"));
        }
        return lineage;
    }

    /** A MarkerName and a String are held alike, and so are shared. */
    private String signature(Element variable) {
        String written = variable.value("Type");
        return declarations.valueType(written).map(ValueType::name).orElse(written) + " " + scopeOf(variable);
    }

    private static String scopeOf(Element variable) {
        return variable.value("Scope").isEmpty() ? "Agent" : variable.value("Scope");
    }
}
