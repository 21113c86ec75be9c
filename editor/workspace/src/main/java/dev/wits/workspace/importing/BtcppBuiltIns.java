package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.value.ValueType;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Translates BehaviorTree.CPP's own nodes. It throws {@link Untranslatable} for those that Wits has no equal of. */
final class BtcppBuiltIns {
    private static final Pattern CONTROLS = Pattern.compile(
            "(Reactive|Async)?(Sequence|Fallback)|SequenceStar|SequenceWithMemory|FallbackStar|Parallel(All)?|IfThenElse|WhileDoElse|Switch[2-6]|ManualSelector|TryCatch");
    private static final Pattern DECORATORS = Pattern.compile(
            "Inverter|Force(Success|Failure)|Repeat|RetryUntilSuccess?ful|KeepRunningUntilFailure|Timeout|Delay|RunOnce|Precondition"
                    + "|BlackboardCheck(Int|Double|String|Bool)|Loop(Int|Double|String|Bool)|SkipUnlessUpdated|WaitValueUpdate");
    private static final Pattern LEAVES = Pattern.compile(
            "Always(Success|Failure)|Script(Condition)?|SetBlackboard|UnsetBlackboard|Sleep|WasEntryUpdated");

    private final BtcppBlackboards.Scope scope;
    private final BtcppCode code;
    private final Translation translation;

    BtcppBuiltIns(BtcppBlackboards.Scope scope, BtcppCode code, Translation translation) {
        this.scope = scope;
        this.code = code;
        this.translation = translation;
    }

    static boolean has(String id) {
        return Stream.of(CONTROLS, DECORATORS, LEAVES)
                .anyMatch(kind -> kind.matcher(id).matches());
    }

    Tag translate(BtcppNode node, List<Tag> children, boolean skipSucceeds) {
        Origin at = node.origin;
        if ((DECORATORS.matcher(node.id).matches() && children.size() != 1)
                || (LEAVES.matcher(node.id).matches() && !children.isEmpty())) {
            throw new Untranslatable(
                    "BehaviorTree.CPP's own " + node.id + " does not hold " + children.size() + " nodes");
        }
        if (node.id.startsWith("Async")) {
            translation.report.warning(
                    at, "BehaviorTree.CPP pauses between these children, whereas Wits goes straight on");
        }
        return switch (node.id.replaceAll("(?<=Switch)\\d|(?<=BlackboardCheck).+", "")) {
            case "Sequence", "AsyncSequence" -> new Tag("Sequence", at).add(children);
            case "Fallback", "FallbackStar", "AsyncFallback" -> new Tag("Selector", at).add(children);
            case "SequenceStar", "SequenceWithMemory" ->
                new Tag("Sequence", at).with("Memory", "true").add(children);
            case "ReactiveSequence" -> translation.reactive("Sequence", at, children);
            case "ReactiveFallback" -> translation.reactive("Selector", at, children);
            case "Parallel" -> parallel(node, children.size()).add(children);
            case "IfThenElse", "WhileDoElse" -> branch(node, children);
            case "Switch" -> cases(node, children);
            case "Inverter" -> new Tag("Invert", at).add(children);
            case "ForceSuccess", "AlwaysSuccess" -> new Tag("AlwaysSucceed", at).add(children);
            case "ForceFailure", "AlwaysFailure" -> new Tag("AlwaysFail", at).add(children);
            case "Repeat" -> loop("Repeat", "Count", node, "num_cycles").add(children);
            case "RetryUntilSuccessful", "RetryUntilSuccesful" ->
                loop("Retry", "Attempts", node, "num_attempts").add(children);
            case "KeepRunningUntilFailure" -> new Tag("Repeat", at).add(children);
            case "Timeout" -> timeout(node).add(children);
            case "Delay" ->
                new Tag("Sequence", at).add(timer("Wait", node, "delay_msec")).add(children);
            case "Sleep" -> timer("Wait", node, "msec");
            case "RunOnce" -> once(node, children.get(0), skipSucceeds);
            case "Precondition" ->
                provided(code.test(node.take("if"), at), children.get(0), node.take("else"), false, skipSucceeds, at);
            case "BlackboardCheck" ->
                provided(
                        BtcppScript.binary("==", value(node, "value_A"), value(node, "value_B")),
                        children.get(0),
                        node.take("return_on_mismatch"),
                        true,
                        skipSucceeds,
                        at);
            case "Script" -> code.statements(node.take("code"), at);
            case "ScriptCondition" -> code.condition(node.take("code"), at);
            case "SetBlackboard" -> set(node);
            default -> throw new Untranslatable("Wits has no such node");
        };
    }

    private Formula value(BtcppNode node, String port) {
        String written = node.take(port);
        return BtcppBlackboards.keyIn(port, written)
                .map(key -> scope.read(key, node.origin))
                .orElseGet(() -> Formula.ofLiteral(written));
    }

    /** Returns a count for an attribute. Below zero, {@code negative} gives it for a literal, and {@code ifNegative} for a key. */
    private String count(BtcppNode node, String port, IntFunction<String> negative, UnaryOperator<String> ifNegative) {
        Formula count = value(node, port).readAs(ValueType.INT).as(ValueType.INT);
        if (!count.text().matches("-?\\d+")) {
            return "{" + count.operand() + " < 0 ? " + ifNegative.apply(count.operand()) + " : " + count.operand()
                    + "}";
        }
        return count.text().startsWith("-") ? negative.apply(Integer.parseInt(count.text())) : count.text();
    }

    private Tag parallel(BtcppNode node, int children) {
        IntFunction<String> fromTheEnd =
                count -> count == -1 ? "All" : String.valueOf(Math.max(1, children + count + 1));
        Tag parallel = new Tag("Parallel", node.origin);
        Stream.of("success_count", "success_threshold", "threshold")
                .filter(node::has)
                .findFirst()
                .ifPresent(port ->
                        parallel.with("Succeed", count(node, port, fromTheEnd, key -> key + " + " + (children + 1))));
        // The oldest kind fails only once it cannot succeed.
        boolean isOldest = !parallel.attributes.isEmpty()
                && node.element.attribute("threshold").isPresent();
        Stream.of("failure_count", "failure_threshold")
                .filter(node::has)
                .findFirst()
                .ifPresentOrElse(
                        port -> parallel.with(
                                "Fail", count(node, port, fromTheEnd, key -> key + " + " + (children + 1))),
                        () -> parallel.with("Fail", isOldest ? "All" : ""));
        if (parallel.attributes.containsValue("0")) {
            throw new Untranslatable("a Parallel in Wits needs counts of at least 1");
        }
        return parallel;
    }

    private Tag loop(String tag, String attribute, BtcppNode node, String port) {
        Tag loop = new Tag(tag, node.origin)
                .with(attribute, count(node, port, forEver -> "", key -> String.valueOf(Integer.MAX_VALUE)));
        translation.warnOfLoop(node.origin, "BehaviorTree.CPP");
        return loop;
    }

    private Tag timeout(BtcppNode node) {
        Tag timeout = timer("Timeout", node, "msec");
        return "0ms".equals(timeout.attributes.get("Duration")) ? new Tag("Sequence", node.origin) : timeout;
    }

    private Tag timer(String tag, BtcppNode node, String port) {
        Formula millis = value(node, port).readAs(ValueType.FLOAT).as(ValueType.FLOAT);
        translation.report.warning(
                node.origin, "BehaviorTree.CPP goes by the wall clock, whereas Wits counts the game's time");
        return new Tag(tag, node.origin)
                .with(
                        "Duration",
                        millis.text().matches("[\\d.]+") ? millis.text() + "ms" : "{" + millis.operand() + " / 1000}");
    }

    private Tag branch(BtcppNode node, List<Tag> children) {
        Origin at = node.origin;
        if (children.size() < 2 || children.size() > 3) {
            throw new Untranslatable("it needs two or three children");
        }
        String reactive = node.id.equals("WhileDoElse") ? "true" : "";
        Tag check = children.get(0);
        if (children.size() == 2) {
            return new Tag("Sequence", at).with("Reactive", reactive).add(children);
        }
        boolean isExpression =
                check.attributes.containsKey("That") && check.unguarded().equals(check);
        String test = isExpression
                ? requireNonNull(check.attributes.get("That"))
                : scope.locals.add("holds", ValueType.BOOL, "", at);
        Tag choose = new Tag("Choose", at)
                .with("Reactive", reactive)
                .add(children.get(1).unguarded().with("When", test))
                .add(children.get(2).unguarded());
        return isExpression
                ? choose.with("Name", check.attributes.getOrDefault("Name", "")).add(check.children)
                : new Tag("Sequence", at)
                        .with("Reactive", reactive)
                        .add(BtcppConditions.noting(check, test, true))
                        .add(choose);
    }

    private Tag cases(BtcppNode node, List<Tag> children) {
        int cases = Integer.parseInt(node.id.substring("Switch".length()));
        if (children.size() != cases + 1) {
            throw new Untranslatable("it needs a child for each case, and one for the default");
        }
        Formula variable = value(node, "variable");
        List<Formula> values = IntStream.rangeClosed(1, cases)
                .mapToObj(number -> value(node, "case_" + number))
                .toList();
        boolean byText =
                values.stream().anyMatch(value -> value.isSure() && value.type().equals(ValueType.STRING));
        List<String> tests = values.stream()
                .map(value -> caseFor(variable, value, byText, node.origin))
                .map(value -> BtcppScript.binary("==", variable, value).text())
                .toList();
        Tag choose = new Tag("Choose", node.origin).with("Reactive", "true");
        for (int i = 0; i <= cases; i++) {
            choose.add(children.get(i).unguarded().with("When", i < cases ? tests.get(i) : ""));
        }
        return choose;
    }

    /** Beside a number, a word names an enum's value. Beside words, a number is one more word. */
    private Formula caseFor(Formula variable, Formula value, boolean amongWords, Origin at) {
        if (variable.isSure() && variable.type().isNumber()) {
            return value.text().matches("'[A-Za-z_]\\w*'")
                    ? code.read(value.text().replace("'", ""), at)
                    : value;
        }
        return amongWords && value.variable() == null && !value.type().equals(ValueType.STRING)
                ? Formula.ofText(value.text())
                : value;
    }

    /** Unlike {@code Once}, it runs again after an abort, and does not fail afterwards. */
    private Tag once(BtcppNode node, Tag child, boolean skipSucceeds) {
        Origin at = node.origin;
        String skips = node.take("then_skip");
        String result = scope.locals.add("ranOnce", ValueType.INT, "", at);
        Tag first = BtcppConditions.onEnding(
                child, List.of(Locals.set(result, 1, at)), List.of(Locals.set(result, -1, at)));
        Tag later = skips.isEmpty() || BtcppNode.isTrue(skips)
                ? new Tag(skipSucceeds ? "AlwaysSucceed" : "AlwaysFail", at).with("Name", "Skip")
                : new Tag("Condition", at).with("That", result + " > 0");
        return new Tag("Choose", at)
                .with("Name", "Run once")
                .add(first.with("When", result + " == 0"))
                .add(later);
    }

    private Tag provided(Formula test, Tag child, String otherwise, boolean lasts, boolean skipSucceeds, Origin at) {
        if (!otherwise.matches("|SUCCESS|FAILURE|SKIPPED")) {
            throw new Untranslatable("Wits cannot give " + otherwise + " when the test is false");
        }
        if (!lasts) {
            translation.report.warning(
                    at,
                    "this is now tested only as its child starts; early releases of version 4 test it on every tick");
        }
        Tag guarded = child.unguarded().with(lasts ? "While" : "When", test.text());
        boolean succeeds = otherwise.equals("SUCCESS") || (otherwise.equals("SKIPPED") && skipSucceeds);
        return succeeds
                ? new Tag("Choose", at)
                        .with("Reactive", lasts ? "true" : "")
                        .add(guarded)
                        .add(new Tag("AlwaysSucceed", at))
                : new Tag("Sequence", at).add(guarded);
    }

    private Tag set(BtcppNode node) {
        String written = node.take("output_key");
        if (written.isBlank()) {
            throw new Untranslatable("it has no output_key");
        }
        String key = BtcppBlackboards.keyIn("output_key", written).orElse(written.strip());
        return BtcppScript.assign(key, value(node, "value"), scope, node.origin);
    }
}
