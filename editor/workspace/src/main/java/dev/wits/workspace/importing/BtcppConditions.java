package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.value.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pre- and post-conditions of one node. Wits has no SKIPPED, so a skipped node gives whichever result its parent passes
 * over: failure in a fallback, and success elsewhere.
 */
final class BtcppConditions {
    private final Origin at;
    private final BtcppCode code;
    private final Locals locals;
    private final Report report;
    private final Map<String, String> scripts = new HashMap<>();

    /** Takes the conditions from a node's attributes. */
    BtcppConditions(BtcppNode node, BtcppCode code, Locals locals, Report report) {
        this.at = node.origin;
        this.code = code;
        this.locals = locals;
        this.report = report;
        for (String name : List.of(
                "_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_post", "_onHalted")) {
            Optional.of(node.take(name))
                    .filter(script -> !script.isBlank())
                    .ifPresent(script -> scripts.put(name, script));
        }
    }

    boolean skips() {
        return scripts.containsKey("_skipIf") || scripts.containsKey("_while");
    }

    Tag around(Tag node, boolean skipSucceeds) {
        Tag tag = afterHalting(node);
        if (scripts.containsKey("_successIf")) {
            tag = new Tag("Selector", at)
                    .add(code.condition(script("_successIf"), at))
                    .add(tag);
        }
        if (scripts.containsKey("_failureIf")) {
            tag = guarded(tag, "_failureIf", false);
        }
        if (skips() && (scripts.containsKey("_successIf") || scripts.containsKey("_failureIf"))) {
            report.warning(
                    at,
                    "Wits decides whether to skip this before it looks at _failureIf and _successIf, and not after");
        }
        tag = afterEnding(tag);
        for (String skip : List.of("_while", "_skipIf")) {
            tag = scripts.containsKey(skip) ? guarded(tag, skip, skipSucceeds) : tag;
        }
        return tag;
    }

    /** Runs a node only as a condition allows, and otherwise succeeds or fails. */
    private Tag guarded(Tag node, String condition, boolean elseSucceeds) {
        boolean lasts = condition.equals("_while");
        Tag check = code.condition(script(condition), at);
        String test;
        if (check.attributes.containsKey("That")) {
            Formula holds = code.test(script(condition), at);
            test = (lasts ? holds : holds.negated()).text();
        } else {
            test = locals.add("allowed", ValueType.BOOL, "", at);
        }
        Tag guarded = node.unguarded().with(lasts ? "While" : "When", test);
        Tag choice = elseSucceeds
                ? new Tag("Choose", at)
                        .with("Reactive", lasts ? "true" : "")
                        .add(guarded)
                        .add(new Tag("AlwaysSucceed", at).with("Name", "Skip"))
                : guarded;
        return check.attributes.containsKey("That")
                ? choice
                : new Tag("Sequence", at)
                        .with("Reactive", lasts ? "true" : "")
                        .add(noting(check, test, lasts))
                        .add(choice);
    }

    /** Returns a node that runs another, and sets a variable to {@code ifSo} if that succeeds, or else to the opposite. */
    static Tag noting(Tag check, String variable, boolean ifSo) {
        Origin at = check.origin;
        return new Tag("Selector", at)
                .add(new Tag("Sequence", at).add(check).add(Locals.set(variable, ifSo, at)))
                .add(Locals.set(variable, !ifSo, at));
    }

    private Tag afterEnding(Tag node) {
        return onEnding(node, statements("_onSuccess", "_post"), statements("_onFailure", "_post"));
    }

    /** {@code OnExit} runs after any ending, so a variable tells an abort from the others. */
    private Tag afterHalting(Tag node) {
        if (!scripts.containsKey("_onHalted")) {
            return node;
        }
        String running = locals.add("running", ValueType.BOOL, "", at);
        return new Tag("Sequence", at)
                .add(Locals.set(running, true, at))
                .add(onEnding(node, List.of(Locals.set(running, false, at)), List.of(Locals.set(running, false, at))))
                .add(new Tag("OnExit", at)
                        .add(code.statements(script("_onHalted"), at).with("When", running)));
    }

    static Tag onEnding(Tag node, List<Tag> onSuccess, List<Tag> onFailure) {
        Origin at = node.origin;
        Tag tag = onSuccess.isEmpty() ? node : new Tag("Sequence", at).add(node).add(onSuccess);
        if (onFailure.isEmpty()) {
            return tag;
        }
        Tag work = onFailure.size() == 1 ? onFailure.get(0) : new Tag("Sequence", at).add(onFailure);
        return new Tag("Selector", at).add(tag).add(new Tag("AlwaysFail", at).add(work));
    }

    private List<Tag> statements(String... names) {
        return Stream.of(names)
                .filter(scripts::containsKey)
                .map(name -> code.statements(script(name), at))
                .toList();
    }

    private String script(String name) {
        return requireNonNull(scripts.get(name));
    }
}
