package dev.wits.protocol.why;

import static dev.wits.protocol.NodeIndex.label;
import static dev.wits.protocol.NodeIndex.title;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Plan;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers for the parts of planners, which stand as the latest search left them. */
record PlanExplainer(NodeIndex index, AgentState mind) {

    /** Tells whether a search decides if an element runs, and has done so. */
    boolean decides(Element element) {
        return planOf(element).isPresent() && element.isIn(Trait.PLANS_INSIDE);
    }

    private Optional<Plan> planOf(Element element) {
        Element planner = new SetExplainer(index, mind).userOf(NodeIds.definitionOf(element));
        return mind.node(index.keyOf(planner)).map(NodeState::plan);
    }

    /** Goes on from how a planner stands to what it plans, or else to what it rejected. */
    Why andItsPlan(Element planner, Why sofar) {
        Plan plan = planOf(planner).orElse(null);
        if (plan == null) {
            return sofar;
        }
        List<String> steps = plan.lines().stream()
                .filter(line -> !line.heading())
                .map(line -> index.label(line.node()))
                .toList();
        Stream<String> sentences = steps.isEmpty()
                ? plan.rejected().stream()
                        .filter(rejected -> !sofar.text().contains(rejected.why()))
                        .limit(5)
                        .map(rejected -> rejected.node().equals(index.keyOf(planner))
                                ? rejected.why() + "."
                                : index.label(rejected.node()) + " was rejected: " + rejected.why() + ".")
                : Stream.of("Its plan is: " + String.join(", ", steps) + ".");
        return sofar.and(new Why(sentences.toList(), null, null));
    }

    Why about(Element part) {
        Plan plan = planOf(part).orElseThrow();
        if (part.is(PlanNodes.METHOD)) {
            return part.children(PlanNodes.BRANCH).stream()
                    .filter(branch ->
                            isIn(plan, branch) || rejection(plan, branch).isPresent())
                    .map(this::about)
                    .reduce(Why::and)
                    .map(branches -> Why.of(title(part) + " was planned" + searchAt(plan))
                            .and(branches))
                    .orElseGet(() -> Why.of("No task called for " + label(part) + searchAt(plan)));
        }
        return linesOf(plan, part)
                .min(Comparator.comparing(line -> line.stage() == Plan.Stage.DONE))
                .map(line -> inPlan(part, line, plan))
                .or(() -> rejection(plan, part)
                        .map(rejected -> Why.of(title(part)
                                        + (part.is(PlanNodes.GOAL) ? " was passed over" : " was rejected")
                                        + searchAt(plan))
                                .and(rejected.why() + ".")
                                .blaming(rejected.culprit().equals(rejected.node()) ? null : rejected.culprit())))
                .orElseGet(() -> leftOut(part, plan));
    }

    private static String searchAt(Plan plan) {
        return " in the search at tick " + plan.tick() + ".";
    }

    private Stream<Plan.Line> linesOf(Plan plan, Element part) {
        return plan.lines().stream().filter(line -> line.node().equals(index.keyOf(part)));
    }

    private boolean isIn(Plan plan, Element part) {
        return linesOf(plan, part).findAny().isPresent();
    }

    private Optional<Plan.Rejected> rejection(Plan plan, Element part) {
        return plan.rejected().stream()
                .filter(rejected -> rejected.node().equals(index.keyOf(part)))
                .findFirst();
    }

    private Why inPlan(Element part, Plan.Line line, Plan plan) {
        String waitsFor = plan.lines().stream()
                .filter(other -> !other.heading() && other.stage() == Plan.Stage.RUNNING)
                .map(other -> "waits for " + index.label(other.node()))
                .findFirst()
                .orElse("was not reached");
        String stage = switch (line.stage()) {
            case DONE -> "is done";
            case RUNNING -> "is under way";
            case WAITING -> waitsFor;
        };
        return Why.of(title(part) + " is in the plan, and " + stage + ".");
    }

    private Why leftOut(Element part, Plan plan) {
        String name = title(part);
        Element parent = part.parent().orElseThrow();
        if (part.is(PlanNodes.GOAL)) {
            return Why.of(name + " is not pursued, since a goal that is at least as relevant has a plan.");
        } else if (part.is(PlanNodes.STEP)) {
            return Why.of(name
                    + (plan.lines().isEmpty()
                            ? " is in no plan, since there is none."
                            : " is not in the plan, which is the cheapest that was found."));
        } else if (part.is(PlanNodes.BRANCH)) {
            return parent.children(PlanNodes.BRANCH).stream()
                    .filter(other -> isIn(plan, other))
                    .findFirst()
                    .map(other -> Why.of(name + " is not in the plan, which takes " + label(other) + ".")
                            .blaming(index.keyOf(other)))
                    .orElseGet(() -> Why.of(name + " gave the plan no step" + searchAt(plan)));
        }
        Why unplanned = Why.of(name + " is no step of the plan.");
        return NodeIds.definitionOf(part).equals(parent) ? unplanned : unplanned.and(about(parent));
    }
}
