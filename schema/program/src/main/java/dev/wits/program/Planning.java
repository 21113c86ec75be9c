package dev.wits.program;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the nodes of a planner are to it. */
public final class Planning {

    private static final Map<ElementType, List<ElementType>> HOMES = Map.of(
            PlanNodes.METHOD,
            List.of(Definitions.HTN),
            PlanNodes.BRANCH,
            List.of(PlanNodes.METHOD),
            PlanNodes.TASK,
            List.of(PlanNodes.BRANCH, PlanNodes.ANY_ORDER),
            PlanNodes.ANY_ORDER,
            List.of(PlanNodes.BRANCH, PlanNodes.ANY_ORDER),
            PlanNodes.CONTINUE,
            List.of(PlanNodes.BRANCH),
            PlanNodes.GOAL,
            List.of(Definitions.GOAP, Definitions.GOAP_SET),
            PlanNodes.STEP,
            List.of(Definitions.GOAP, Definitions.GOAP_SET),
            SetParts.INCLUDE_STEPS,
            List.of(Definitions.GOAP, Definitions.GOAP_SET));

    private Planning() {}

    /** Returns the only elements that a planner's node can stand in, or none for any other node. */
    public static List<ElementType> homesOf(ElementType node) {
        return HOMES.getOrDefault(node, List.of());
    }

    /** Tells whether a node in a branch is a precondition, which is run while planning. */
    public static boolean isCheck(TypedNode<?> node) {
        return node.type().has(Trait.CHECKS)
                || (node.is(TreeNodes.INVERT) && node.children().stream().allMatch(Planning::isCheck));
    }

    /** Tells whether a planner can foresee what a node does. */
    public static boolean isChange(TypedNode<?> node) {
        return node.type().has(Trait.FORESEEN);
    }

    /** Tells whether a node sets one of its behaviour's own variables. */
    public static boolean isBinding(TypedNode<?> node) {
        return setBy(node).anyMatch(variable -> variable.home() == Variable.Home.LOCAL);
    }

    /** Returns the variables that a node, or anything in it, names. */
    public static Set<Variable> namedIn(TypedNode<?> node) {
        Set<Variable> named = new LinkedHashSet<>();
        node.forEach(inner -> inner.forEachExpr(expr -> {
            if (expr instanceof Expr.Read read) {
                named.add(read.variable());
            }
        }));
        return named;
    }

    /** Returns the variable that a node sets, if it is a {@code Set}. */
    public static Stream<Variable> setBy(TypedNode<?> node) {
        return node.is(TreeNodes.SET) && node.values().get("Variable") instanceof Expr.Read read
                ? Stream.of(read.variable())
                : Stream.empty();
    }
}
