package dev.wits.schema.check;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.expression.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the members of a set use the variables of the definition that includes them, which may have another blackboard. */
final class SetVariables {
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_]+");

    private final Declarations declarations;
    private final Findings findings;
    private final Map<String, List<Variable>> usedBySet = new HashMap<>();

    /** By the name of the set and that of the other blackboard. */
    private final Map<List<String>, CheckedNode> rebound = new HashMap<>();

    SetVariables(Declarations declarations, Findings findings) {
        this.declarations = declarations;
        this.findings = findings;
    }

    /** Returns a set as it is in a definition, and blames an {@code Include} or an {@code Extend} for what that lacks. */
    CheckedNode bind(CheckedNode set, CheckedNode user, CheckedNode cause) {
        if (user.type().has(Trait.SET)) {
            return set; // Only what includes that one in the end needs the variables.
        }
        BehaviorDeclaration host = declarations.behaviorAround(user.element()).orElseThrow();
        Map<String, Variable> visible = host.variables();
        boolean differs = false;
        for (Variable used : usedBySet.computeIfAbsent(set.text("Name"), unused -> usedIn(set))) {
            Variable there = visible.get(used.name());
            Optional<String> obstacle = obstacle(used, there, set, user);
            if (obstacle.isPresent()) {
                if (host.whole()) {
                    findings.add(cause.error(
                            cause.is(SetParts.EXTEND) ? "With" : "Set",
                            set.text("Name") + " uses " + Spelling.quote(used.name()) + ", " + obstacle.get()));
                }
                return set;
            }
            differs |= !used.equals(there);
        }
        return differs
                ? rebound.computeIfAbsent(
                        List.of(set.text("Name"), user.text("Blackboard")), unused -> readAgain(set, host.blackboard()))
                : set;
    }

    private Optional<String> obstacle(Variable used, @Nullable Variable there, CheckedNode set, CheckedNode user) {
        String name = user.text("Name");
        String blackboard = user.text("Blackboard");
        if (there == null) {
            return Optional.of(
                    blackboard.isEmpty()
                            ? "but " + name + " names no blackboard; give it Blackboard=\"" + set.text("Blackboard")
                                    + "\""
                            : "which the blackboard of " + name + " lacks; add it to " + blackboard
                                    + (inherits(set.text("Blackboard"), blackboard)
                                            ? ", or give " + name + " Blackboard=\"" + set.text("Blackboard") + "\""
                                            : ", or let that extend " + set.text("Blackboard")));
        }
        if (there.home() == Variable.Home.LOCAL || there.home().isParameter()) {
            return Optional.of("but " + name + " has a variable or a parameter of its own by that name; rename that");
        }
        return Optional.of("but that has another Type or Scope in " + blackboard + ", the blackboard of " + name
                        + "; declare the two alike")
                .filter(unused -> !isAlike(used, there));
    }

    private boolean inherits(String blackboard, String ancestor) {
        Set<String> line = new HashSet<>();
        String next = blackboard;
        while (line.add(next)) {
            next = declarations
                    .blackboard(next)
                    .map(found -> found.element().value("Extends"))
                    .orElse("");
        }
        return line.contains(ancestor);
    }

    private static boolean isAlike(Variable one, Variable other) {
        return one.type().equals(other.type()) && one.home() == other.home();
    }

    /** Scripts are compiled later, so any word in one counts. */
    private List<Variable> usedIn(CheckedNode set) {
        Set<Variable> named = Planning.namedIn(set);
        Set<String> words = new HashSet<>();
        set.forEach(node -> {
            if (node.is(TreeNodes.SCRIPT)) {
                BETWEEN_NAMES.splitAsStream(node.element().text()).forEach(words::add);
            }
        });
        return declarations.scopeAt(set.element()).variables().values().stream()
                .filter(variable -> named.contains(variable) || words.contains(variable.name()))
                .toList();
    }

    /** Its expressions keep their meaning: they see the same names, with the same types. */
    private CheckedNode readAgain(CheckedNode set, Map<String, Variable> blackboard) {
        Scope own = declarations.scopeAt(set.element());
        Map<String, Variable> variables = new LinkedHashMap<>(own.variables());
        variables.replaceAll((name, variable) -> {
            Variable there = blackboard.get(name);
            return there != null && isAlike(variable, there) ? there : variable;
        });
        return ElementChecker.readAgain(set, own.withVariables(variables), declarations);
    }
}
