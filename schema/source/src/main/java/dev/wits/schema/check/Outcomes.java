package dev.wits.schema.check;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out how a node is meant to be able to end. What only the game knows does not count: an action is taken to
 * succeed unless it is declared endless, and never to fail. So whatever it finds can happen.
 */
final class Outcomes {
    record Outcome(boolean succeeds, boolean fails) {
        static final Outcome NONE = new Outcome(false, false);
        static final Outcome SUCCESS = new Outcome(true, false);

        boolean ends() {
            return succeeds || fails;
        }

        Outcome or(Outcome other) {
            return new Outcome(succeeds || other.succeeds, fails || other.fails);
        }

        Outcome orFails(boolean mayFail) {
            return new Outcome(succeeds, fails || mayFail);
        }

        Outcome inverted() {
            return new Outcome(/* succeeds= */ fails, /* fails= */ succeeds);
        }
    }

    private final Declarations declarations;
    private final InstantRules instants;
    private final boolean checksFail;
    private final Map<String, Outcome> behaviors = new HashMap<>();

    /** With {@code checksFail} false, guards and conditions are taken to hold. */
    Outcomes(Declarations declarations, InstantRules instants, boolean checksFail) {
        this.declarations = declarations;
        this.instants = instants;
        this.checksFail = checksFail;
    }

    /** Notes a behaviour, for those that run it. */
    void learn(String name, CheckedNode behavior) {
        behaviors.put(name, of(behavior));
    }

    Outcome of(CheckedNode node) {
        return pastGuards(node).orFails(checksFail && isGuarded(node));
    }

    private static boolean isGuarded(CheckedNode node) {
        return (node.isWritten("When") || node.isWritten("While")) && !node.is(TreeNodes.BREAKPOINT);
    }

    private Outcome pastGuards(CheckedNode node) {
        List<CheckedNode> children = node.children();
        if (Planning.isCheck(node)) {
            return Outcome.SUCCESS.orFails(checksFail && !(node.values().get("That") instanceof Expr.Constant));
        } else if (node.type().has(Trait.BEHAVIOR) && !node.is(Definitions.TREE)) {
            return ofBehavior(node);
        } else if (node.is(TreeNodes.RUN)) {
            return behaviors.getOrDefault(node.text("Behavior"), Outcome.NONE);
        } else if (node.is(TreeNodes.CONTROL) || mayBeEndless(node)) {
            return Outcome.NONE;
        } else if (node.is(TreeNodes.SEQUENCE)) {
            return inTurn(children.stream().map(this::of).toList());
        } else if (node.is(TreeNodes.SELECTOR)) {
            return inTurn(children.stream().map(this::of).map(Outcome::inverted).toList())
                    .inverted();
        } else if (node.is(TreeNodes.CHOOSE)) {
            Outcome chosen = children.stream().map(this::pastGuards).reduce(Outcome.NONE, Outcome::or);
            return chosen.orFails(checksFail && children.stream().allMatch(Outcomes::isGuarded));
        } else if (node.is(TreeNodes.PARALLEL)) {
            return ofParallel(node, children.stream().map(this::of).toList());
        }
        return decorated(
                node, children.stream().map(this::of).reduce(Outcome::or).orElse(Outcome.SUCCESS));
    }

    private Outcome ofBehavior(CheckedNode behavior) {
        if (behavior.is(Definitions.MACHINE)) {
            return behavior.parts(MachineParts.FINAL).stream()
                    .map(end -> end.text("Result").equals("Failure") ? Outcome.SUCCESS.inverted() : Outcome.SUCCESS)
                    .reduce(Outcome.NONE, Outcome::or);
        }
        boolean succeeds = behavior.type().has(Trait.PLANNER)
                || behavior.parts(ScoringParts.OPTION).stream()
                        .flatMap(option -> option.parts(MachineParts.DO).stream())
                        .anyMatch(work -> of(work).succeeds());
        return new Outcome(succeeds, false);
    }

    private static Outcome inTurn(List<Outcome> steps) {
        Outcome sofar = Outcome.SUCCESS;
        for (Outcome step : steps) {
            sofar = sofar.succeeds() ? step.orFails(sofar.fails()) : sofar;
        }
        return sofar;
    }

    private static Outcome ofParallel(CheckedNode parallel, List<Outcome> branches) {
        long succeeding = branches.stream().filter(Outcome::succeeds).count();
        boolean succeeds = parallel.text("Succeed").equals("Any")
                ? succeeding > 0
                : succeeding == branches.size() && !parallel.flag("Restart");
        return new Outcome(
                succeeds,
                parallel.text("Fail").equals("Any") && branches.stream().anyMatch(Outcome::fails));
    }

    private Outcome decorated(CheckedNode node, Outcome inner) {
        if (node.is(TreeNodes.INVERT)) {
            return inner.inverted();
        } else if (node.is(TreeNodes.ALWAYS_SUCCEED)) {
            return new Outcome(inner.ends(), false);
        } else if (node.is(TreeNodes.ALWAYS_FAIL)) {
            return new Outcome(false, inner.ends());
        } else if (node.is(TreeNodes.REPEAT)) {
            return new Outcome(inner.succeeds() && node.isWritten("Count"), inner.fails());
        } else if (node.is(TreeNodes.RETRY)) {
            return new Outcome(inner.succeeds(), inner.fails() && node.isWritten("Attempts"));
        }
        return inner.orFails(node.is(TreeNodes.TIMEOUT) && instants.lasts(node));
    }

    /** Tells whether it is the game's, and is declared never to succeed with the arguments that it has. */
    boolean isEndless(CheckedNode node) {
        return endlessness(node) instanceof Expr.Constant constant && Boolean.TRUE.equals(constant.value());
    }

    private boolean mayBeEndless(CheckedNode node) {
        return isEndless(node) || !(endlessness(node) instanceof Expr.Constant);
    }

    private Expr endlessness(CheckedNode node) {
        return declarations
                .typeNamedBy(node.element(), node.type())
                .map(type -> type.parameters().stream()
                        .filter(parameter ->
                                parameter.name().equalsIgnoreCase(type.element().value("EndlessWith")))
                        .map(node::argumentFor)
                        .findFirst()
                        .orElse(constant(type.element().flag("Endless"))))
                .orElse(constant(false));
    }

    private static Expr constant(boolean value) {
        return new Expr.Constant(ValueType.BOOL, value, Expr.Span.NONE);
    }
}
