package dev.wits.importers.btcpp;

import dev.wits.importers.btcpp.SkippedStatus.Skip;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Translates one {@code Parallel} or {@code ParallelAll}. Most are a {@code Parallel} in Wits too. The rest count their
 * children's results in variables, since the library tries a skipped child again on each tick.
 */
final class ParallelTranslator {
    private final XmlNode node;
    private final SourceRef at;
    private final int size;
    private final LocalVariables locals;
    private final BiFunction<XmlNode, Skip, OutputElement> translate;
    private final boolean waitsForAll;
    private final ScriptValue toSucceed;
    private final ScriptValue toFail;

    ParallelTranslator(XmlNode node, BlackboardKeys.Scope scope, BiFunction<XmlNode, Skip, OutputElement> translate) {
        this.node = node;
        this.at = node.origin;
        this.size = node.children.size();
        this.locals = scope.locals;
        this.translate = translate;
        this.waitsForAll = node.id.equals("ParallelAll");
        // The oldest kind fails only once it cannot succeed.
        this.toFail =
                count(scope, node.has("threshold") ? "-1" : "1", "failure_count", "failure_threshold", "max_failures");
        this.toSucceed = count(scope, "-1", "success_count", "success_threshold", "threshold");
    }

    private ScriptValue count(BlackboardKeys.Scope scope, String otherwise, String... ports) {
        return Stream.of(ports)
                .filter(node::has)
                .findFirst()
                .map(port -> scope.port(node, port).readAs(ValueType.INT))
                .orElse(ScriptValue.ofNumber(otherwise));
    }

    /** A negative count is from the end. */
    private String needed(ScriptValue count) {
        if (count.literal() == null) {
            String key = count.operand();
            return "(" + key + " < 0 ? max(" + key + " + " + (size + 1) + ", 0) : " + key + ")";
        }
        int written = Integer.parseInt(count.text());
        return String.valueOf(written < 0 ? Math.max(written + size + 1, 0) : written);
    }

    OutputElement translate(Skip skip, boolean isVersion4) {
        boolean hasLiterals = toSucceed.literal() != null && toFail.literal() != null;
        int successes = hasLiterals ? Integer.parseInt(needed(toSucceed)) : 0;
        int failures = hasLiterals ? Integer.parseInt(needed(toFail)) : 0;
        if (Math.max(successes, failures) > size) {
            throw new Untranslatable("it has fewer children than it counts on");
        }
        // Version 3 counts anew on each tick, so it may tick children that stand before one that has ended.
        boolean orderCounts = !isVersion4
                && Stream.of(successes, Math.min(failures, size - successes + 1))
                        .anyMatch(count -> count > 1 && count < size);
        boolean canSkip = node.children.stream().anyMatch(child -> child.canBeSkipped);
        if (waitsForAll || canSkip || orderCounts || successes == 0 || failures == 0) {
            return counting(skip, !isVersion4 && !waitsForAll);
        }
        OutputElement parallel = new OutputElement("Parallel", at)
                .with("Succeed", successes == size ? "" : String.valueOf(successes))
                .with("Fail", failures == 1 ? "" : String.valueOf(failures));
        node.children.forEach(child -> parallel.add(translate.apply(child, Skip.SUCCEED)));
        return parallel;
    }

    /** Each tick goes through some steps, of which those that look for a decision end the Parallel by failing. */
    private OutputElement counting(Skip skip, boolean countsAnew) {
        SkippedStatus skipping = new SkippedStatus(locals);
        String successes = locals.add("successes", ValueType.INT, "", at);
        String failures = locals.add("failures", ValueType.INT, "", at);
        String skips = skipping.counter(at);
        String excused = toSucceed.literal() == null
                ? " + (" + toSucceed.operand() + " < 0 ? " + skips + " : 0)"
                : toSucceed.text().startsWith("-") ? " + " + skips : "";
        String won = successes + excused + " >= " + needed(toSucceed);
        String lost = size + " - " + failures + " < " + needed(toSucceed) + " || " + failures + " == " + needed(toFail);

        OutputElement whole = OutputElement.sequence(at);
        OutputElement steps =
                new OutputElement("Parallel", at).with("Restart", "true").add(OutputElement.set(skips, 0, at));
        (countsAnew ? steps : whole).add(OutputElement.set(successes, 0, at), OutputElement.set(failures, 0, at));
        for (XmlNode child : node.children) {
            String result = locals.add("result", ValueType.INT, "", at);
            whole.add(OutputElement.set(result, 0, at));
            List<OutputElement> onSuccess = new ArrayList<>(List.of(OutputElement.set(result, 1, at)));
            List<OutputElement> onFailure = new ArrayList<>(List.of(OutputElement.set(result, -1, at)));
            List<OutputElement> afterwards = new ArrayList<>();
            (countsAnew ? afterwards : onSuccess)
                    .add(OutputElement.set(successes, successes + " + max(" + result + ", 0)", at));
            (countsAnew ? afterwards : onFailure)
                    .add(OutputElement.set(failures, failures + " - min(" + result + ", 0)", at));
            OutputElement step = skipping.onEnding(
                    child.canBeSkipped,
                    new Skip(true, skips),
                    inner -> translate.apply(child, inner),
                    onSuccess,
                    onFailure);
            steps.add(new OutputElement("AlwaysSucceed", at).add(step.with("When", result + " == 0")))
                    .add(afterwards)
                    .add(
                            waitsForAll
                                    ? List.of()
                                    : List.of(OutputElement.condition(at, "!(" + won + " || " + lost + ")")));
        }
        steps.add(
                OutputElement.condition(
                        at, skips + (waitsForAll ? " + " + successes + " + " + failures : "") + " < " + size),
                OutputElement.running(at));
        OutputElement verdict = OutputElement.condition(at, waitsForAll ? failures + " < " + needed(toFail) : won);
        String isSkipped = skips + " == " + size + (waitsForAll ? "" : " && !(" + won + " || " + lost + ")");
        return whole.add(
                new OutputElement("AlwaysSucceed", at).add(steps),
                node.skipsInside ? PrePostConditions.provided("!(" + isSkipped + ")", false, verdict, skip) : verdict);
    }
}
