package dev.wits.schema.check;

import static java.util.Objects.requireNonNull;

import dev.wits.program.StateChart;
import dev.wits.program.StateChart.State;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import dev.wits.schema.check.Outcomes.Outcome;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.NameLists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Warns of work that ends with nothing to follow it, and of endless actions that block or are cut off. */
public final class EndingRules {
    /** What some work does by which a transition could tell that it is done: the variables it sets, and the events it sends. */
    private record Signals(Set<String> variables, Set<String> events) {}

    private final InstantRules instants;
    private final Findings findings;
    private final Outcomes outcomes;
    private final Outcomes whileChecksHold;
    private final Map<String, CheckedNode> behaviors = new HashMap<>();
    private final Map<String, Signals> signals = new HashMap<>();

    public EndingRules(Declarations declarations, InstantRules instants, Findings findings) {
        this.instants = instants;
        this.findings = findings;
        this.outcomes = new Outcomes(declarations, instants, /* checksFail= */ true);
        this.whileChecksHold = new Outcomes(declarations, instants, /* checksFail= */ false);
    }

    /** Checks a behaviour. Those that it runs must have been checked before. */
    public void check(String name, CheckedNode behavior) {
        behavior.forEach(node -> {
            if (node.is(TreeNodes.SEQUENCE)) {
                checkSequence(node);
            } else if (node.is(TreeNodes.RUN) && behaviors.containsKey(node.text("Behavior"))) {
                checkCall(node, requireNonNull(behaviors.get(node.text("Behavior"))));
            } else if (node.is(ScoringParts.OPTION)) {
                node.parts(MachineParts.DO).forEach(this::checkOptionsWork);
            }
        });
        if (behavior.is(Definitions.MACHINE)) {
            new StateChart<>(behavior).states().forEach(this::checkState);
        }
        behaviors.put(name, behavior);
        signals.put(name, signalsOf(behavior));
        outcomes.learn(name, behavior);
        whileChecksHold.learn(name, behavior);
    }

    private void checkSequence(CheckedNode sequence) {
        List<CheckedNode> steps = sequence.children();
        for (int i = 0; i + 1 < steps.size() && !sequence.flag("Shuffle"); i++) {
            if (outcomes.isEndless(steps.get(i))) {
                findings.add(steps.get(i)
                        .warning(label(steps.get(i)) + " never succeeds, so this sequence never gets to "
                                + label(steps.get(i + 1)) + "; move it into <Sensors>, or put both in a <Parallel>"));
                return;
            }
        }
    }

    private void checkCall(CheckedNode run, CheckedNode callee) {
        callee.parts(Parts.SENSORS).stream()
                .flatMap(sensors -> sensors.children().stream())
                .filter(sensor -> outcomes.isEndless(sensor) && !instants.lasts(callee))
                .findFirst()
                .ifPresent(sensor -> findings.add(run.warning(run.text("Behavior")
                        + " ends in the tick that it starts in, which stops its sensor " + label(sensor)
                        + " at once; move that to the <Sensors> of a behaviour or a state that lasts")));
    }

    private void checkOptionsWork(CheckedNode work) {
        if (work.isWritten("Repeat")) {
            findings.add(work.error(
                    "Repeat",
                    "only a state's <Do> has Repeat, since a selector chooses again when an option's work ends;"
                            + " remove it, or put the work in a <Repeat>"));
        }
    }

    /** A state that holds others is not idle while they work, and a written Repeat says what the designer wants. */
    private void checkState(State<CheckedNode> state) {
        List<CheckedNode> work = state.node().parts(MachineParts.DO);
        if (work.size() != 1
                || work.get(0).children().size() != 1
                || work.get(0).isWritten("Repeat")
                || !state.children().isEmpty()) {
            return;
        }
        List<CheckedNode> ways = waysOutOf(state);
        // A transition's When may well be the opposite of a check in the work, and leave when that fails.
        boolean isWatched = ways.stream().anyMatch(way -> way.isWritten("When") && !way.isWritten("Event"));
        Outcome outcome = (isWatched ? whileChecksHold : outcomes).of(work.get(0));
        boolean succeeds = outcome.succeeds() && !has(state, "Success");
        boolean fails = outcome.fails() && !has(state, "Failure");
        if (succeeds || fails) {
            Signals done = signalsOf(work.get(0));
            if (ways.stream().noneMatch(way -> comesByItself(way) || answers(way, done))) {
                findings.add(work.get(0)
                        .warning("the work of " + Spelling.quote(state.name()) + " can "
                                + (succeeds ? "succeed" : "fail")
                                + " with nothing to follow it, and the state then does nothing; add a transition with On=\""
                                + (succeeds ? "Success" : "Failure")
                                + "\", or write Repeat=\"true\", or Repeat=\"false\" if once is meant")
                        .because(new FindingCause.IdleState()));
            }
        }
    }

    private static boolean has(State<CheckedNode> state, String ending) {
        return state.node().parts(MachineParts.TRANSITION).stream()
                .anyMatch(way -> way.text("On").equals(ending));
    }

    /** Returns the transitions with a target that apply in a state, but for those that wait for some state's work. */
    private static List<CheckedNode> waysOutOf(State<CheckedNode> state) {
        List<CheckedNode> ways = new ArrayList<>(state.index() == 0 ? List.of() : waysOutOf(state.parent()));
        state.node().parts(MachineParts.TRANSITION).stream()
                .filter(way -> way.isWritten("To") && !way.isWritten("On"))
                .forEach(ways::add);
        return ways;
    }

    private static boolean comesByItself(CheckedNode way) {
        boolean readsTheClock = partsOf(way, "When")
                .anyMatch(part -> part instanceof Expr.Apply apply
                        && (apply.operation() == Operation.TIME || apply.operation() == Operation.TIME_IN_STATE));
        return !way.isWritten("Event") && (way.isWritten("After") || !way.isWritten("When") || readsTheClock);
    }

    private static boolean answers(CheckedNode way, Signals done) {
        if (!way.isWritten("Event")) {
            return variablesIn(way, "When").anyMatch(done.variables()::contains);
        }
        return NameLists.events(way).stream()
                .anyMatch(wanted -> done.events().stream()
                        .anyMatch(sent -> wanted.equals("*") || (sent + ".").startsWith(wanted + ".")));
    }

    /** A count, such as {@code ore + 1}, is no signal: it needs the work to run again. */
    private Signals signalsOf(CheckedNode work) {
        Signals found = new Signals(new HashSet<>(), new HashSet<>());
        work.forEach(node -> {
            Signals called = node.is(TreeNodes.RUN) ? signals.get(node.text("Behavior")) : null;
            if (called != null) {
                found.variables().addAll(called.variables());
                found.events().addAll(called.events());
            } else if (node.is(TreeNodes.SEND)) {
                found.events().add(node.text("Event"));
            } else if (node.is(TreeNodes.SET)) {
                variablesIn(node, "Variable")
                        .filter(set -> variablesIn(node, "Value").noneMatch(set::equals))
                        .forEach(found.variables()::add);
            }
        });
        return found;
    }

    private static Stream<String> variablesIn(CheckedNode node, String attribute) {
        return partsOf(node, attribute)
                .flatMap(part -> part instanceof Expr.Read read
                        ? Stream.of(read.variable().name())
                        : Stream.empty());
    }

    private static Stream<Expr> partsOf(CheckedNode node, String attribute) {
        List<Expr> parts = new ArrayList<>();
        node.find(attribute).ifPresent(expr -> expr.forEach(parts::add));
        return parts.stream();
    }

    private static String label(CheckedNode node) {
        return NodeIds.label(node.element());
    }
}
