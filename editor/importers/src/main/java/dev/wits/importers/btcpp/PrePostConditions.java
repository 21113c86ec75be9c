package dev.wits.importers.btcpp;

import static java.util.Objects.requireNonNull;

import dev.wits.importers.btcpp.SkippedStatus.Skip;
import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.value.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The pre- and post-conditions of one node. */
final class PrePostConditions {
    /** In the order in which the library looks at them. */
    static final List<String> BEFORE = List.of("_failureIf", "_successIf", "_skipIf", "_while");

    static final List<String> AFTER = List.of("_onSuccess", "_onFailure", "_post", "_onHalted");

    private final XmlNode node;
    private final SourceRef at;
    private final ScriptNodes code;
    private final LocalVariables locals;
    private final Map<String, String> scripts = new HashMap<>();

    /** Takes the conditions from a node's attributes. */
    PrePostConditions(XmlNode node, ScriptNodes code, ImportReport report) {
        this.node = node;
        this.at = node.origin;
        this.code = code;
        this.locals = code.scope().locals;
        for (String name : Stream.concat(BEFORE.stream(), AFTER.stream()).toList()) {
            if (has(node, name)) {
                scripts.put(name, node.peek(name));
            }
            node.take(name);
        }
        warnIfNotReset(report);
    }

    /** One that can never take effect, such as the {@code _skipIf="false"} that editors leave, does not count. */
    static boolean has(XmlNode node, String name) {
        return node.has(name) && !node.peek(name).strip().matches(name.equals("_while") ? "true|1" : "false|0");
    }

    /** The library looks at a node's pre-conditions only if its parent has reset it, which some forget. */
    private void warnIfNotReset(ImportReport report) {
        XmlNode parent = requireNonNull(node.parent);
        boolean isTest = parent.id.matches("IfThenElse|WhileDoElse") && parent.children.get(0) == node;
        boolean hasStart = Stream.of("_failureIf", "_successIf", "_skipIf").anyMatch(scripts::containsKey);
        boolean staysRunning = node.skipsInside
                && (node.children.isEmpty() || node.children.stream().anyMatch(child -> child.canBeSkipped));
        if (isTest && node.canBeSkipped) {
            report.warning(at, "if this is skipped, BehaviorTree.CPP throws an error, whereas here it fails");
        }
        if (hasStart && (isTest || (staysRunning && !parent.id.matches(".*(Sequence|Fallback).*")))) {
            report.warning(
                    at,
                    "Wits looks at these pre-conditions on every start; BehaviorTree.CPP passes over them when it has not reset this node");
        }
        if (staysRunning && scripts.containsKey("_onHalted")) {
            report.warning(
                    at, "if all inside this is skipped, BehaviorTree.CPP may run _onHalted, whereas Wits does not");
        }
    }

    /** Puts the conditions around the node that {@code build} makes. */
    OutputElement around(Function<Skip, OutputElement> build, Skip skip) {
        SkippedStatus skips = code.scope().skips;
        List<OutputElement> onSuccess = statements("_onSuccess", "_post");
        List<OutputElement> onFailure = statements("_onFailure", "_post");
        Function<Skip, OutputElement> halting = inner -> afterHalting(build.apply(inner));
        if (scripts.containsKey("_failureIf") || scripts.containsKey("_successIf")) {
            return skips.onEnding(
                    node.canBeSkipped, skip, inner -> before(halting.apply(inner), inner), onSuccess, onFailure);
        }
        return before(skips.onEnding(node.skipsInside, skip, halting, onSuccess, onFailure), skip);
    }

    private OutputElement before(OutputElement inner, Skip skip) {
        OutputElement tag = guarded(guarded(inner, "_while", skip), "_skipIf", skip);
        if (scripts.containsKey("_successIf")) {
            tag = OutputElement.selector(at, code.condition(script("_successIf"), at), tag);
        }
        return guarded(tag, "_failureIf", Skip.FAIL);
    }

    /** Runs a node only as a condition allows, if there is one. */
    private OutputElement guarded(OutputElement inner, String condition, Skip otherwise) {
        if (!scripts.containsKey(condition)) {
            return inner;
        }
        boolean lasts = condition.equals("_while");
        OutputElement check = code.condition(script(condition), at);
        if (check.attributes.containsKey("That")) {
            ScriptValue holds = code.test(script(condition), at);
            return provided((lasts ? holds : holds.negated()).text(), lasts, inner, otherwise);
        }
        String allowed = locals.add("allowed", ValueType.BOOL, "", at);
        return OutputElement.sequence(at)
                .with("Reactive", lasts ? "true" : "")
                .add(LocalVariables.noting(check, allowed, lasts), provided(allowed, lasts, inner, otherwise));
    }

    /** Runs a node if a test holds or, if it {@code lasts}, for as long as it does. */
    static OutputElement provided(String test, boolean lasts, OutputElement inner, Skip otherwise) {
        OutputElement guarded = inner.unguarded().with(lasts ? "While" : "When", test);
        return otherwise.equals(Skip.FAIL)
                ? guarded
                : new OutputElement("Choose", inner.origin)
                        .with("Reactive", lasts ? "true" : "")
                        .add(guarded, otherwise.tag(inner.origin));
    }

    /** {@code OnExit} runs after any ending, so a variable tells an abort from the others. */
    private OutputElement afterHalting(OutputElement inner) {
        if (!scripts.containsKey("_onHalted")) {
            return inner;
        }
        String running = locals.add("running", ValueType.BOOL, "", at);
        OutputElement noted = SkippedStatus.onEnding(
                inner, List.of(OutputElement.set(running, false, at)), List.of(OutputElement.set(running, false, at)));
        OutputElement script = code.statements(script("_onHalted"), at).with("When", running);
        return OutputElement.sequence(
                at, OutputElement.set(running, true, at), noted, new OutputElement("OnExit", at).add(script));
    }

    private List<OutputElement> statements(String... names) {
        return Stream.of(names)
                .filter(scripts::containsKey)
                .map(name -> code.statements(script(name), at))
                .toList();
    }

    private String script(String name) {
        return requireNonNull(scripts.get(name));
    }
}
