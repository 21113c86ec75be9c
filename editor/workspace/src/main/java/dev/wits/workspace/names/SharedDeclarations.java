package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BlackboardDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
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
public record SharedDeclarations(Declarations declarations, Reachability reach) {

    /** Returns the declarations, in reading order, that a variable would be one with if it had a name. */
    public List<Element> joinedWith(Element variable, String name) {
        Set<Element> alike = new HashSet<>(Set.of(variable));
        for (BlackboardDeclaration blackboard : declarations.blackboards()) {
            blackboard.element().children(Parts.BLACKBOARD_VARIABLE).stream()
                    .filter(other -> other.value("Name").equals(name))
                    .limit(1)
                    .filter(other -> !ElementQueries.parentOf(other).equals(ElementQueries.parentOf(variable)))
                    .filter(other -> signature(other).equalsIgnoreCase(signature(variable)))
                    .forEach(alike::add);
        }
        boolean ofAgent = ElementQueries.scopeOf(variable).equalsIgnoreCase("Agent");
        Set<Element> joined = ofAgent && alike.size() > 1 ? meeting(variable, alike) : alike;
        return joined.stream().sorted(References.READING_ORDER).toList();
    }

    private Set<Element> meeting(Element variable, Set<Element> alike) {
        List<Set<Element>> together = blackboardsUsedTogether();
        return Reachability.closure(
                variable,
                one -> together.stream()
                        .filter(blackboards -> blackboards.contains(ElementQueries.parentOf(one)))
                        .flatMap(blackboards ->
                                alike.stream().filter(other -> blackboards.contains(ElementQueries.parentOf(other))))
                        .toList());
    }

    private List<Set<Element>> blackboardsUsedTogether() {
        List<Set<Element>> sets = new ArrayList<>();
        declarations.blackboards().forEach(blackboard -> sets.add(lineage(blackboard.name())));
        // An archetype brings together its behaviour and the sets that it adds.
        List<Element> spawned = new ArrayList<>(declarations.elements(Definitions.ARCHETYPE));
        declarations.behaviors().forEach(behavior -> spawned.add(behavior.element()));
        for (Element start : spawned) {
            sets.add(reach.from(start).stream()
                    .flatMap(definition -> lineage(definition.value("Blackboard")).stream())
                    .collect(Collectors.toSet()));
        }
        return sets;
    }

    /** Returns a blackboard and all that it extends. */
    Set<Element> lineage(String name) {
        Set<Element> lineage = new LinkedHashSet<>();
        Optional<BlackboardDeclaration> next = declarations.blackboard(name);
        while (next.isPresent() && lineage.add(next.get().element())) {
            next = declarations.blackboard(next.get().element().value("Extends"));
        }
        return lineage;
    }

    /** A MarkerName and a String are held alike, and so are shared. */
    private String signature(Element variable) {
        String written = variable.value("Type");
        return declarations.valueType(written).map(ValueType::name).orElse(written) + " "
                + ElementQueries.scopeOf(variable);
    }
}
