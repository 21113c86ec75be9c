package dev.wits.schema.check;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Findings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Where the nodes of planners may stand, and whether their names lead anywhere. */
public record PlanRules(CheckedNode behavior, Map<String, CheckedNode> methods, Findings findings) {
    /** Those that hold nothing else, with the first thing that they need. */
    private static final Map<ElementType, ElementType> NEEDS = Map.of(
            Definitions.HTN, PlanNodes.METHOD, PlanNodes.METHOD, PlanNodes.BRANCH, Definitions.GOAP, PlanNodes.GOAL);

    static final String HOME_OF_INCLUDE =
            "put it among options, considerations, or the steps of a <Goap>; to share a tree, use <Run>";

    /** Checks a definition whose sets are in place, or a set. */
    public static void check(CheckedNode behavior, Findings findings) {
        PlanRules rules = new PlanRules(behavior, new LinkedHashMap<>(), findings);
        behavior.children().stream().filter(child -> child.is(PlanNodes.METHOD)).forEach(rules::declare);
        behavior.forEach(rules::check);
        if (!behavior.is(Definitions.GOAP_SET)) {
            rules.checkForesight();
        }
    }

    private void declare(CheckedNode method) {
        CheckedNode first = methods.putIfAbsent(method.text("Name"), method);
        if (first != null && !method.text("Name").isEmpty()) {
            findings.add(method.error(
                    "Name",
                    "a method of this name is on line "
                            + first.element().location().line() + "; rename one of them"));
        }
    }

    private void check(CheckedNode node) {
        node.children()
                .forEach(child -> objection(node, child).map(child::error).ifPresent(findings::add));
        ElementType needed = NEEDS.get(node.type());
        if (needed != null && node.children().stream().noneMatch(child -> child.is(needed))) {
            findings.add(node.error(node.type() + " needs a " + needed + " inside it; add one"));
        }
        String method = node.is(PlanNodes.TASK) ? node.text("Method") : "";
        if (!method.isEmpty() && !methods.containsKey(method)) {
            findings.add(node.error(
                    "Method",
                    "there is no method " + Spelling.quote(method) + " in this planner; "
                            + Spelling.advice(method, methods.keySet(), "add one")));
        } else if (node.is(PlanNodes.GOAL)
                && !behavior.is(Definitions.GOAP_SET)
                && node.find("That").isPresent()
                && PlanSubject.beyondEffects(behavior, node).equals(PlanSubject.readBy(node))) {
            findings.add(
                    node.warning(
                            "no step's effects set a variable or change a fact that this goal reads, so it can have no plan; add one"));
        } else if (node.is(PlanNodes.CONTINUE) && !behavior.isWritten("Replan")) {
            findings.add(node.warning(
                    "this planner never plans while a plan runs, so there is none to keep; give it a Replan"));
        }
    }

    /** Finds a change in a step's work that was surely meant for its effects. */
    private void checkForesight() {
        Set<PlanSubject> unforeseen = behavior.children().stream()
                .filter(child -> child.is(PlanNodes.GOAL))
                .flatMap(goal -> PlanSubject.beyondEffects(behavior, goal).stream())
                .collect(Collectors.toSet());
        if (!unforeseen.isEmpty()) {
            behavior.forEach(node -> PlanSubject.changedBy(node)
                    .filter(unforeseen::contains)
                    .forEach(read -> findings.add(node.warning("a goal reads " + read.describe(Spelling::quote)
                            + ", but the planner cannot foresee this; move it into the step's <Effects>"))));
        }
    }

    private static Optional<String> objection(CheckedNode parent, CheckedNode child) {
        List<ElementType> homes = Planning.homesOf(child.type());
        if (!homes.isEmpty()) {
            String remedy = child.is(SetParts.INCLUDE_STEPS) ? HOME_OF_INCLUDE : "move it into a " + homes.get(0);
            return Optional.of(child.type() + " cannot stand in " + parent.type() + "; " + remedy)
                    .filter(unused -> !homes.contains(parent.type()));
        } else if (NEEDS.containsKey(parent.type()) || parent.is(Definitions.GOAP_SET)) {
            return Optional.of(child.type() + " cannot stand in " + parent.type() + "; move it into a "
                    + (parent.element().is(Definitions.GOAP, Definitions.GOAP_SET)
                            ? PlanNodes.STEP
                            : PlanNodes.BRANCH));
        } else if (parent.is(PlanNodes.EFFECTS) && !Planning.isChange(child)) {
            return Optional.of(
                    "a planner cannot foresee this; effects are Set, AddFact and RemoveFact, so move it into the step's work");
        }
        boolean reportedElsewhere =
                child.is(TreeNodes.SET) && child.find("Variable").isEmpty();
        return parent.is(PlanNodes.TASK) && !Planning.isBinding(child) && !reportedElsewhere
                ? Optional.of(
                        "a task holds only its arguments, each a Set of one of the planner's own variables; move this beside the task")
                : Optional.empty();
    }
}
