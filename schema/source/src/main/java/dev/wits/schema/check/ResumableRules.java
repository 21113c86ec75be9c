package dev.wits.schema.check;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a {@code ForEach} in a {@code Resumable} whose item something else overwrites while it is suspended. */
public record ResumableRules(CheckedNode behavior, Map<String, CheckedNode> bodies, Findings findings) {
    public static void check(CheckedNode behavior, Map<String, CheckedNode> bodies, Findings findings) {
        behavior.forEach(node -> {
            if (node.is(TreeNodes.RESUMABLE)) {
                new ResumableRules(behavior, bodies, findings).check(node);
            }
        });
    }

    private void check(CheckedNode resumable) {
        List<Variable> inside = variablesOfLoops(reachedFrom(resumable, null, bodies));
        if (inside.isEmpty()) {
            return;
        }
        List<Variable> outside = variablesOfLoops(reachedFrom(behavior, resumable, bodies));
        for (Variable variable : inside) {
            String loop = "a <ForEach> inside this keeps its item in " + Spelling.quote(variable.name());
            if (behavior.is(Definitions.HTN) && variable.home() == Variable.Home.LOCAL) {
                findings.add(resumable.warning(
                        loop + ", which each new plan overwrites; move the variable to a blackboard"));
            } else if (outside.stream()
                    .anyMatch(other -> other.name().equals(variable.name()) && other.home() == variable.home())) {
                findings.add(resumable.warning(
                        loop + ", which one outside may overwrite meanwhile; give each its own variable"));
            }
        }
    }

    private List<Variable> variablesOfLoops(List<CheckedNode> nodes) {
        return nodes.stream()
                .filter(node -> node.is(TreeNodes.FOR_EACH))
                .flatMap(loop -> variableOf(loop).stream())
                .distinct()
                .toList();
    }

    /** Leaves out a called behaviour's own variable, since each call has one. */
    private Optional<Variable> variableOf(CheckedNode loop) {
        if (!(loop.values().get("Into") instanceof Expr.Read into)) {
            return Optional.empty();
        }
        boolean isInBehavior = loop.element().outwards().anyMatch(behavior.element()::equals);
        Variable.Home home = into.variable().home();
        boolean isShared = home != Variable.Home.LOCAL && !home.isParameter();
        return isInBehavior || isShared ? Optional.of(into.variable()) : Optional.empty();
    }

    /** Returns a node, all inside it, and all that these run by name, without passing through {@code skipped}. */
    static List<CheckedNode> reachedFrom(
            CheckedNode start, @Nullable CheckedNode skipped, Map<String, CheckedNode> bodies) {
        Set<String> called = new HashSet<>();
        List<CheckedNode> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            CheckedNode node = reached.get(i);
            if (skipped == null || !node.element().equals(skipped.element())) {
                reached.addAll(node.children());
                reached.addAll(node.parts());
                CheckedNode callee = node.is(TreeNodes.RUN) ? bodies.get(node.text("Behavior")) : null;
                if (callee != null && called.add(node.text("Behavior"))) {
                    reached.add(callee);
                }
            }
        }
        return reached;
    }
}
