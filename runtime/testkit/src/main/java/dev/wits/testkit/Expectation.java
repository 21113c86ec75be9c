package dev.wits.testkit;

import static java.util.Objects.requireNonNull;

import dev.wits.program.expression.Expr;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.value.NameLists;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Judges one {@code Expect} step. Each check returns what is wrong, if anything is. */
record Expectation(
        CheckedNode expect,
        LiveAgent agent,
        TestWorld world,
        ChoiceLog decisions,
        RecentActivity activity,
        PlanLog plans) {
    private static final int LONGEST_LIST = 40;

    /** What is wrong, and the attribute at fault with the value that would have been right, if there is one. */
    record Mismatch(String why, Map<String, String> instead) {}

    Optional<Mismatch> judge() {
        return ifGiven("Trace", () -> list("Trace", world.takeTrace()))
                .or(() -> ifGiven("Did", this::did))
                .or(() -> ifGiven("Status", this::status))
                .or(() -> ifGiven("States", this::states))
                .or(() -> ifGiven("Chosen", this::chosen))
                .or(() -> ifGiven("Plan", this::plan))
                .or(() -> ifGiven("Option", this::score))
                .or(() -> ifGiven("That", this::that))
                .or(() -> ifGiven("Started", this::started))
                .or(() -> ifGiven("Sent", () -> list("Sent", world.takeSent())));
    }

    private Optional<Mismatch> ifGiven(String attribute, Supplier<Optional<Mismatch>> check) {
        return expect.values().containsKey(attribute) ? check.get() : Optional.empty();
    }

    private static Optional<Mismatch> unless(boolean isRight, String attribute, String actual, String why) {
        return isRight ? Optional.empty() : Optional.of(new Mismatch(why, Map.of(attribute, actual)));
    }

    private static Optional<Mismatch> wrong(String why) {
        return Optional.of(new Mismatch(why, Map.of()));
    }

    private Optional<Mismatch> did() {
        String wanted =
                Arrays.stream(expect.text("Did").split(",")).map(String::strip).collect(Collectors.joining(", "));
        String expected = wanted.isEmpty() ? "expected it to do nothing new" : "expected Did \"" + wanted + "\"";
        Optional<String> early = activity.early().map(what -> expected + " here, but " + what);
        String actual = String.join(", ", activity.take());
        String why = expected + ", but it did " + (actual.isEmpty() ? "nothing new" : '"' + actual + '"');
        return early.flatMap(Expectation::wrong).or(() -> unless(actual.equalsIgnoreCase(wanted), "Did", actual, why));
    }

    private Optional<Mismatch> status() {
        String wanted = "expected Status " + expect.text("Status");
        if (agent.simulation().ticks() == 0) {
            return wrong(wanted + ", but there has been no tick; add <Tick/> first");
        }
        String actual = StepRules.result(agent.status().name()).orElseThrow();
        return unless(actual.equals(expect.text("Status")), "Status", actual, wanted + ", but it was " + actual);
    }

    /** Those of the outermost machine alone will do, so that a test need not know what its states run. */
    private Optional<Mismatch> states() {
        List<ActiveStates> machines = agent.machines();
        boolean anyRuns = machines.stream().anyMatch(machine -> machine.isRunning(agent));
        List<List<String>> leaves = machines.stream()
                .filter(machine -> anyRuns ? machine.isRunning(agent) : !machine.isSuspended(agent))
                .map(machine -> machine.leaves(agent))
                .toList();
        List<String> all = leaves.stream().flatMap(List::stream).toList();
        Set<String> wanted = Set.copyOf(NameLists.names(expect.text("States")));
        boolean same =
                wanted.equals(Set.copyOf(all)) || (!leaves.isEmpty() && wanted.equals(Set.copyOf(leaves.get(0))));
        String actual = String.join(", ", all);
        String why = "expected States \"" + expect.text("States") + "\", but they were \"" + actual + "\"";
        return unless(same, "States", actual, why);
    }

    private Optional<Mismatch> chosen() {
        String wanted = expect.text("Chosen");
        Collection<String> actual = decisions.chosen();
        boolean same = wanted.isEmpty() ? actual.isEmpty() : actual.contains(wanted);
        String why = "expected Chosen \"" + wanted + "\", but it was \"" + String.join(", ", actual) + "\"";
        return unless(same, "Chosen", actual.stream().findFirst().orElse(""), why);
    }

    private Optional<Mismatch> plan() {
        String wanted = expect.text("Plan");
        String actual = String.join(", ", plans.steps());
        String why = "expected Plan \"" + wanted + "\", but "
                + (actual.isEmpty() ? "there was none" : "it was \"" + actual + "\"");
        return unless(plans.steps().equals(NameLists.names(wanted)), "Plan", actual, why);
    }

    private Optional<Mismatch> score() {
        String wanted = "expected " + expect.text("Option") + " to score " + expect.number("Score");
        Double actual = decisions.scoreOf(expect.text("Option")).orElse(null);
        if (actual == null) {
            return wrong(wanted + ", but no option of that name has been scored");
        }
        boolean same = Math.abs(actual - expect.number("Score")) <= CapturedValue.TOLERANCE;
        return unless(same, "Score", Numbers.text(actual), wanted + ", but it scored " + actual);
    }

    private Optional<Mismatch> that() {
        CapturedValue result = now(expect.value("That"));
        if (result.text().equals("true")) {
            return Optional.empty();
        }
        String text = expect.element().attribute("That").orElseThrow().value();
        Set<String> values = new LinkedHashSet<>();
        expect.forEachExpr(part -> {
            if (part instanceof Expr.Read read) {
                values.add(read.variable().name() + " was " + now(read));
            }
        });
        String detail = values.isEmpty() ? "" : ": " + String.join(", ", values);
        return wrong("expected " + text.strip() + ", but it was " + result + detail);
    }

    private Optional<Mismatch> started() {
        String type = expect.text("Started");
        Map<String, CapturedValue> actual = world.latestStarts.get(type);
        if (actual == null) {
            return wrong("expected " + type + " to have started, but it has not");
        }
        return expect.arguments().entrySet().stream()
                .filter(wanted -> !now(wanted.getValue()).matches(requireNonNull(actual.get(wanted.getKey()))))
                .map(wanted -> "expected " + type + " to start with " + wanted.getKey() + " " + now(wanted.getValue())
                        + ", but it was " + actual.get(wanted.getKey()))
                .findFirst()
                .flatMap(Expectation::wrong);
    }

    private Optional<Mismatch> list(String attribute, List<String> actual) {
        List<String> wanted = NameLists.words(expect.text(attribute));

        // A trace names types, which match in any letter case. Events do not.
        boolean same = attribute.equals("Trace")
                ? String.join(" ", wanted).equalsIgnoreCase(String.join(" ", actual))
                : wanted.equals(actual);

        String why = "expected " + attribute + " " + show(wanted) + ", but it was " + show(actual);
        return !same && actual.size() > LONGEST_LIST
                ? wrong(why)
                : unless(same, attribute, String.join(" ", actual), why);
    }

    private static String show(List<String> words) {
        String start = words.stream().limit(LONGEST_LIST).collect(Collectors.joining(" "));
        return "\"" + start + "\""
                + (words.size() > LONGEST_LIST ? " and " + (words.size() - LONGEST_LIST) + " more" : "");
    }

    private CapturedValue now(Expr expr) {
        return CapturedValue.of(agent.link(expr), agent);
    }
}
