package dev.wits.testkit;

import static java.util.Objects.requireNonNull;

import dev.wits.program.expression.Expr;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.engine.Configuration;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.schema.project.NameLists;
import dev.wits.schema.project.Node;
import dev.wits.schema.project.StepRules;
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
final class Expectation {
    private static final int LONGEST_LIST = 40;

    private final Node expect;
    private final LiveAgent agent;
    private final Stage stage;
    private final Decisions decisions;
    private final Diary diary;
    private final Plans plans;
    private Map<String, String> instead = Map.of();

    Expectation(Node expect, LiveAgent agent, Stage stage, Decisions decisions, Diary diary, Plans plans) {
        this.plans = plans;
        this.diary = diary;
        this.decisions = decisions;
        this.expect = expect;
        this.agent = agent;
        this.stage = stage;
    }

    Optional<String> judge() {
        return list("Trace", stage::takeTrace)
                .or(this::did)
                .or(this::status)
                .or(this::states)
                .or(this::chosen)
                .or(this::plan)
                .or(this::score)
                .or(this::that)
                .or(this::started)
                .or(() -> list("Sent", stage::takeSent));
    }

    /** Returns the attribute that was judged wrong, with the value that would have been right, if there is one. */
    Map<String, String> instead() {
        return instead;
    }

    private Optional<String> wrong(String attribute, String actual, String why) {
        instead = Map.of(attribute, actual);
        return Optional.of(why);
    }

    private boolean gives(String attribute) {
        return expect.values().containsKey(attribute);
    }

    private Optional<String> did() {
        if (!gives("Did")) {
            return Optional.empty();
        }
        String wanted =
                Arrays.stream(expect.text("Did").split(",")).map(String::strip).collect(Collectors.joining(", "));
        String expected = wanted.isEmpty() ? "expected it to do nothing new" : "expected Did \"" + wanted + "\"";
        Optional<String> early = diary.early().map(what -> expected + " here, but " + what);
        String actual = String.join(", ", diary.take());
        return early.isPresent() || actual.equalsIgnoreCase(wanted)
                ? early
                : wrong(
                        "Did",
                        actual,
                        expected + ", but it did " + (actual.isEmpty() ? "nothing new" : '"' + actual + '"'));
    }

    private Optional<String> status() {
        if (!gives("Status")) {
            return Optional.empty();
        }
        String wanted = "expected Status " + expect.text("Status");
        if (agent.simulation().ticks() == 0) {
            return Optional.of(wanted + ", but there has been no tick; add <Tick/> first");
        }
        String actual = StepRules.result(agent.status().name()).orElseThrow();
        return actual.equals(expect.text("Status"))
                ? Optional.empty()
                : wrong("Status", actual, wanted + ", but it was " + actual);
    }

    /** Those of the outermost machine alone will do, so that a test need not know what its states run. */
    private Optional<String> states() {
        if (!gives("States")) {
            return Optional.empty();
        }
        List<Configuration> machines = agent.program().machines();
        boolean anyRuns = machines.stream().anyMatch(machine -> machine.isRunning(agent));
        List<List<String>> leaves = machines.stream()
                .filter(machine -> machine.isRunning(agent) || !anyRuns)
                .map(machine -> machine.leaves(agent))
                .toList();
        List<String> all = leaves.stream().flatMap(List::stream).toList();
        Set<String> wanted = Set.copyOf(NameLists.names(expect.text("States")));
        return wanted.equals(Set.copyOf(all)) || (!leaves.isEmpty() && wanted.equals(Set.copyOf(leaves.get(0))))
                ? Optional.empty()
                : wrong(
                        "States",
                        String.join(", ", all),
                        "expected States \"" + expect.text("States") + "\", but they were \"" + String.join(", ", all)
                                + "\"");
    }

    private Optional<String> chosen() {
        String wanted = expect.text("Chosen");
        Collection<String> actual = decisions.chosen();
        return !gives("Chosen") || (wanted.isEmpty() ? actual.isEmpty() : actual.contains(wanted))
                ? Optional.empty()
                : wrong(
                        "Chosen",
                        actual.stream().findFirst().orElse(""),
                        "expected Chosen \"" + wanted + "\", but it was \"" + String.join(", ", actual) + "\"");
    }

    private Optional<String> plan() {
        if (!gives("Plan") || plans.steps().equals(NameLists.names(expect.text("Plan")))) {
            return Optional.empty();
        }
        String actual = String.join(", ", plans.steps());
        return wrong(
                "Plan",
                actual,
                "expected Plan \"" + expect.text("Plan") + "\", but "
                        + (actual.isEmpty() ? "there was none" : "it was \"" + actual + "\""));
    }

    private Optional<String> score() {
        if (!gives("Option")) {
            return Optional.empty();
        }
        String wanted = "expected " + expect.text("Option") + " to score " + expect.number("Score");
        Double actual = decisions.scoreOf(expect.text("Option")).orElse(null);
        if (actual == null) {
            return Optional.of(wanted + ", but no option of that name has been scored");
        }
        return Math.abs(actual - expect.number("Score")) <= Snapshot.TOLERANCE
                ? Optional.empty()
                : wrong("Score", Numbers.text(actual), wanted + ", but it scored " + actual);
    }

    private Optional<String> that() {
        if (!gives("That")) {
            return Optional.empty();
        }
        Snapshot result = now(expect.value("That"));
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
        return Optional.of("expected " + text.strip() + ", but it was " + result + detail);
    }

    private Optional<String> started() {
        if (!gives("Started")) {
            return Optional.empty();
        }
        String type = expect.text("Started");
        Map<String, Snapshot> actual = stage.latestStart(type).orElse(null);
        if (actual == null) {
            return Optional.of("expected " + type + " to have started, but it has not");
        }
        return expect.arguments().entrySet().stream()
                .filter(wanted -> !now(wanted.getValue()).matches(requireNonNull(actual.get(wanted.getKey()))))
                .map(wanted -> "expected " + type + " to start with " + wanted.getKey() + " " + now(wanted.getValue())
                        + ", but it was " + actual.get(wanted.getKey()))
                .findFirst();
    }

    private Optional<String> list(String attribute, Supplier<List<String>> take) {
        if (!gives(attribute)) {
            return Optional.empty();
        }
        List<String> wanted = StepRules.words(expect.text(attribute));
        List<String> actual = take.get();
        // A trace names types, which match in any letter case. Events do not.
        boolean same = attribute.equals("Trace")
                ? String.join(" ", wanted).equalsIgnoreCase(String.join(" ", actual))
                : wanted.equals(actual);
        if (same) {
            return Optional.empty();
        }
        String why = "expected " + attribute + " " + show(wanted) + ", but it was " + show(actual);
        return actual.size() > LONGEST_LIST ? Optional.of(why) : wrong(attribute, String.join(" ", actual), why);
    }

    private static String show(List<String> words) {
        String start = words.stream().limit(LONGEST_LIST).collect(Collectors.joining(" "));
        return "\"" + start + "\""
                + (words.size() > LONGEST_LIST ? " and " + (words.size() - LONGEST_LIST) + " more" : "");
    }

    private Snapshot now(Expr expr) {
        return Snapshot.of(
                agent.simulation().programs().link(expr, agent.program().frame()), agent);
    }
}
