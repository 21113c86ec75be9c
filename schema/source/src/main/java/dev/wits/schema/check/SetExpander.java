package dev.wits.schema.check;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.text.Limits;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the members of shared sets in the place of each {@code Include}, throughout one project. */
public final class SetExpander {
    final Declarations declarations;
    final Findings findings;
    final SetVariables variables;
    final Map<String, CheckedNode> sets = new HashMap<>();

    /** Each cycle is met from every set in it, and reported once. */
    final Set<Set<String>> knownCycles = new HashSet<>();

    final Map<Element, Expansion.Needs> needs = new HashMap<>();

    private final Map<String, Expansion> plain = new HashMap<>();

    /** Each copy is compiled and shipped, so the limit is on all of them together. */
    private long room = Limits.NODES;

    public SetExpander(List<CheckedNode> definitions, Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
        this.variables = new SetVariables(declarations, findings);
        definitions.stream()
                .filter(definition -> definition.type().has(Trait.SET))
                .forEach(set -> sets.putIfAbsent(set.text("Name"), set));
        sets.remove("");
    }

    /** Returns a definition as it is where no archetype extends anything. */
    public CheckedNode expand(CheckedNode definition) {
        if (sets.isEmpty() || !holdsInclude(definition)) {
            return definition;
        }
        Expansion expansion = new Expansion(this, definition, List.of());
        plain.putIfAbsent(definition.text("Name"), expansion);
        return expansion.result();
    }

    /** Expands a definition again under some {@code Extend}s. Returns null if it includes none of their sets. */
    @Nullable
    Expansion extend(String name, List<CheckedNode> extensions) {
        Expansion known = plain.get(name);
        return known != null && extensions.stream().anyMatch(extend -> known.includes(extend.text("Set")))
                ? new Expansion(this, known.written, extensions)
                : null;
    }

    /** Counts one node of an expansion, and returns whether that is within the limit. */
    boolean spend(CheckedNode definition) {
        if (room == 0) {
            findings.add(definition.error("with this, including sets makes more than 1,000,000 nodes in the project,"
                    + " which is the limit; include large sets in fewer places"));
        }
        return room-- > 0;
    }

    boolean hasRoom() {
        return room >= 0;
    }

    private static boolean holdsInclude(CheckedNode node) {
        return node.type().has(Trait.INCLUDES)
                || node.parts().stream().anyMatch(SetExpander::holdsInclude)
                || node.children().stream().anyMatch(SetExpander::holdsInclude);
    }
}
