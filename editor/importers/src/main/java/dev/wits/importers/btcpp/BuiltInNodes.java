package dev.wits.importers.btcpp;

import static dev.wits.importers.btcpp.PrePostConditions.provided;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.btcpp.SkippedStatus.Skip;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Translates BehaviorTree.CPP's own nodes. It throws {@link Untranslatable} for those that Wits has no equal of. */
record BuiltInNodes(
        BlackboardKeys.Scope scope,
        ScriptNodes code,
        Translation translation,
        boolean isVersion4,
        BiFunction<XmlNode, Skip, OutputElement> translateChild) {
    private static final Pattern CONTROLS = Pattern.compile(
            "(Reactive|Async)?(Sequence|Fallback)|SequenceStar|SequenceWithMemory|FallbackStar|Parallel(All)?|IfThenElse|WhileDoElse|Switch[2-6]|ManualSelector|TryCatch");
    private static final Pattern DECORATORS = Pattern.compile(
            "Inverter|Force(Success|Failure)|Repeat|RetryUntilSuccess?ful|KeepRunningUntilFailure|Timeout|Delay|RunOnce|Precondition"
                    + "|BlackboardCheck(Int|Double|String|Bool)|Loop(Int|Double|String|Bool)|SkipUnlessUpdated|WaitValueUpdate");
    private static final Pattern LEAVES = Pattern.compile(
            "Always(Success|Failure)|Script(Condition)?|SetBlackboard|UnsetBlackboard|Sleep|WasEntryUpdated");

    /** Those that tick nothing else while a child runs, and never halt it. */
    private static final Pattern PATIENT = Pattern.compile(
            "(Sequence|Fallback|Force|Retry|KeepRunning|Loop).*|Inverter|Repeat|IfThenElse|RunOnce|Delay");

    private static final Map<String, ValueType> NAMED_TYPES =
            Map.of("Int", ValueType.INT, "Double", ValueType.FLOAT, "String", ValueType.STRING, "Bool", ValueType.BOOL);

    static boolean has(String id) {
        return Stream.of(CONTROLS, DECORATORS, LEAVES)
                .anyMatch(kind -> kind.matcher(id).matches());
    }

    /** If it throws, it has translated none of the children. */
    OutputElement translate(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        int size = node.children.size();
        if ((DECORATORS.matcher(node.id).matches() && size != 1)
                || (LEAVES.matcher(node.id).matches() && size > 0)) {
            throw new Untranslatable("BehaviorTree.CPP's own " + node.id + " does not hold " + size + " nodes");
        }
        return switch (node.id) {
            case "Sequence", "AsyncSequence", "ReactiveSequence" -> inOrder("Sequence", node, skip);
            case "Fallback", "FallbackStar", "AsyncFallback", "ReactiveFallback" -> inOrder("Selector", node, skip);
            case "SequenceStar", "SequenceWithMemory" -> withMemory(node, skip);
            case "Parallel", "ParallelAll" ->
                new ParallelTranslator(node, scope, translateChild).translate(skip, isVersion4);
            case "IfThenElse", "WhileDoElse" -> branch(node, skip);
            case "Switch2", "Switch3", "Switch4", "Switch5", "Switch6" -> cases(node, skip);
            case "Inverter" ->
                new OutputElement("Invert", at).add(children(node, new Skip(!skip.succeeds(), skip.counter())));
            case "ForceSuccess", "AlwaysSuccess" -> decorate(new OutputElement("AlwaysSucceed", at), node, skip, true);
            case "ForceFailure", "AlwaysFailure" -> decorate(new OutputElement("AlwaysFail", at), node, skip, false);
            case "Repeat" -> decorate(loop("Repeat", "Count", node, "num_cycles"), node, skip, false);
            case "RetryUntilSuccessful", "RetryUntilSuccesful" ->
                decorate(loop("Retry", "Attempts", node, "num_attempts"), node, skip, true);
            case "KeepRunningUntilFailure" -> new OutputElement("Repeat", at).add(children(node, Skip.SUCCEED));
            case "LoopInt", "LoopDouble", "LoopString", "LoopBool" -> forEach(node, skip);
            case "Timeout", "Sleep" -> timed(node, "msec", skip);
            case "Delay" -> timed(node, "delay_msec", skip);
            case "RunOnce" -> once(node, skip);
            case "Precondition" -> precondition(node, skip);
            case "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool" ->
                check(node, skip);
            case "Script" -> code.statements(node.take("code"), at);
            case "ScriptCondition" -> code.condition(node.take("code"), at);
            case "SetBlackboard" -> set(node);
            default -> throw new Untranslatable("Wits has no such node");
        };
    }

    /** Reads a port without which the library throws an error. */
    private ScriptValue required(XmlNode node, String port) {
        if (!node.unread().containsKey(port)) {
            throw new Untranslatable("it has no " + port);
        }
        return scope.port(node, port);
    }

    private List<OutputElement> children(XmlNode node, Skip skip) {
        List<OutputElement> children = new ArrayList<>();
        for (XmlNode child : node.children) {
            children.add(translateChild.apply(child, skip));
        }
        return children;
    }

    private OutputElement child(XmlNode node, int index, Skip skip) {
        return translateChild.apply(node.children.get(index), skip);
    }

    /** Adds a node's children to a tag, which gives the result {@code succeeds} if they all do. */
    private OutputElement decorate(OutputElement tag, XmlNode node, Skip skip, boolean succeeds) {
        int size = node.children.size();
        return scope.skips.passOn(
                node, skip, succeeds, size, count -> tag.add(children(node, new Skip(succeeds, count))));
    }

    private OutputElement inOrder(String tag, XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        boolean succeeds = tag.equals("Sequence");
        if (node.id.startsWith("Async")) {
            warnOfPause(node);
        }
        if (!node.id.startsWith("Reactive")) {
            return decorate(new OutputElement(tag, at), node, skip, succeeds);
        }
        return scope.skips.passOn(node, skip, succeeds, node.children.size(), counter -> {
            List<OutputElement> children = children(node, new Skip(succeeds, counter));
            if (!counter.isEmpty() && children.size() > 1) {
                OutputElement recount = OutputElement.set(counter, 0, at);
                children.add(0, succeeds ? recount : SkippedStatus.failAfter(List.of(recount), at));
            }
            return translation.reactive(tag, at, children);
        });
    }

    private void warnOfPause(XmlNode node) {
        translation.warn(node.origin, "BehaviorTree.CPP pauses between these children, whereas Wits goes straight on");
    }

    private boolean canBeInterrupted(XmlNode node) {
        XmlNode parent = requireNonNull(node.parent);
        return node.element.attribute("_while").isPresent()
                || (parent.parent == null
                        ? scope.isCalled()
                        : !PATIENT.matcher(parent.id).matches() || canBeInterrupted(parent));
    }

    /** Version 3 keeps its place after a failure but, unlike {@code Memory}, not after it is halted. */
    private OutputElement withMemory(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        boolean isInterrupted = node.children.size() > 1 && canBeInterrupted(node);
        if (isInterrupted && isVersion4) {
            warnOfPause(node);
        }
        if (!isInterrupted || isVersion4 || node.skipsInside) {
            return decorate(OutputElement.sequence(at).with("Memory", "true"), node, skip, true);
        }
        String failedAt = scope.locals.add("failedAt", ValueType.INT, "", at);
        OutputElement sequence = OutputElement.sequence(at);
        for (int i = 0; i < node.children.size(); i++) {
            sequence.add(OutputElement.selector(
                    at,
                    OutputElement.condition(at, failedAt + " > " + i),
                    OutputElement.sequence(at, OutputElement.set(failedAt, 0, at), child(node, i, Skip.SUCCEED)),
                    SkippedStatus.failAfter(List.of(OutputElement.set(failedAt, i, at)), at)));
        }
        return sequence;
    }

    /** Only -1 means for ever; any other count below 1 means never. */
    private OutputElement loop(String tag, String attribute, XmlNode node, String port) {
        ScriptValue count = required(node, port).readAs(ValueType.INT);
        translation.warnOfLoop(node.origin, "BehaviorTree.CPP");
        String limit = count.literal() == null
                ? "{" + count.operand() + " == -1 ? " + Integer.MAX_VALUE + " : " + count.operand() + "}"
                : count.text().replaceAll("^-1$", "").replaceAll("^-.*", "0");
        return new OutputElement(tag, node.origin).with(attribute, limit);
    }

    /** It goes on past a child that is skipped, and gives its {@code if_empty} after the last item. */
    private OutputElement forEach(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        String ifEmpty = node.take("if_empty").strip();
        if (!ifEmpty.matches("|SUCCESS|FAILURE|SKIPPED")) {
            throw new Untranslatable("Wits cannot give " + ifEmpty + " after the last item");
        }
        ValueType type = requireNonNull(NAMED_TYPES.get(node.id.substring("Loop".length())));
        OutputElement loop = new LoopTranslator(node, type, scope).translate(() -> child(node, 0, Skip.SUCCEED));
        translation.warn(at, "BehaviorTree.CPP pauses after each item, whereas Wits goes straight on");
        return switch (ifEmpty) {
            case "FAILURE" -> new OutputElement("AlwaysFail", at).add(loop);
            case "SKIPPED" -> OutputElement.sequence(at, loop, skip.tag(at));
            default -> loop;
        };
    }

    /** The library reads the time only as it starts, and a {@code Timeout} of 0 never expires. */
    private OutputElement timed(XmlNode node, String port, Skip skip) {
        SourceRef at = node.origin;
        ScriptValue written = required(node, port);
        ScriptValue millis = written.readAs(written.literal() == null ? ValueType.FLOAT : ValueType.INT);
        boolean isTimeout = node.id.equals("Timeout");
        OutputElement steps = OutputElement.sequence(at);
        String duration = millis.text().replaceAll("^-.*", "0") + "ms";
        if (millis.literal() == null) {
            String seconds = scope.locals.add("seconds", ValueType.FLOAT, "", at);
            steps.add(OutputElement.set(
                    seconds, (isTimeout ? millis.operand() + " < 1 ? 1e9 : " : "") + millis.operand() + " / 1000", at));
            duration = "{" + seconds + "}";
        } else if (isTimeout && duration.equals("0ms")) {
            return steps.add(children(node, skip));
        }
        translation.warn(at, "BehaviorTree.CPP goes by the wall clock, whereas Wits counts the game's time");
        OutputElement timer = new OutputElement(isTimeout ? "Timeout" : "Wait", at).with("Duration", duration);
        steps.add(timer);
        (isTimeout ? timer : steps).add(children(node, skip));
        return steps.children.size() == 1 ? timer : steps;
    }

    private OutputElement branch(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        if (node.children.size() < 2 || node.children.size() > 3) {
            throw new Untranslatable("it needs two or three children");
        }
        String reactive = node.id.equals("WhileDoElse") ? "true" : "";
        OutputElement check = child(node, 0, Skip.FAIL);
        if (!reactive.isEmpty() && check.holdsAny("Action", "Run", "Wait", "Repeat", "Retry", "Control")) {
            translation.warn(
                    at,
                    "Wits aborts the branch whenever the test starts an action or runs on; BehaviorTree.CPP does not");
        }
        OutputElement sequence = OutputElement.sequence(at).with("Reactive", reactive);
        if (node.children.size() == 2) {
            return sequence.add(check, child(node, 1, skip));
        }
        boolean isExpression =
                check.attributes.containsKey("That") && check.unguarded().equals(check);
        String test = isExpression
                ? requireNonNull(check.attributes.get("That"))
                : scope.locals.add("holds", ValueType.BOOL, "", at);
        OutputElement choose = new OutputElement("Choose", at)
                .with("Reactive", reactive)
                .add(
                        child(node, 1, skip).unguarded().with("When", test),
                        child(node, 2, skip).unguarded());
        return isExpression
                ? choose.with("Name", check.attributes.getOrDefault("Name", "")).add(check.children)
                : sequence.add(LocalVariables.noting(check, test, true), choose);
    }

    private OutputElement cases(XmlNode node, Skip skip) {
        int cases = Integer.parseInt(node.id.substring("Switch".length()));
        if (node.children.size() != cases + 1) {
            throw new Untranslatable("it needs a child for each case, and one for the default");
        }
        boolean hasVariable = node.has("variable");
        String key = BlackboardKeys.keyIn("variable", node.peek("variable")).orElse("");
        ScriptValue variable = scope.port(node, "variable");
        List<String> tests = new ArrayList<>();
        for (int number = 1; number <= cases; number++) {
            boolean isGiven = hasVariable && node.unread().containsKey("case_" + number);
            if (isGiven && node.peek("case_" + number).matches("[0.]*") && !scope.isSetAlready(key)) {
                translation.warn(
                        node.origin,
                        "until its variable is set, this takes case_" + number
                                + ", where BehaviorTree.CPP takes the default");
            }
            ScriptValue value = scope.port(node, "case_" + number);
            tests.add(isGiven ? matches(variable, value, node.origin).text() : "false");
        }
        tests.add("");
        OutputElement choose = new OutputElement("Choose", node.origin).with("Reactive", "true");
        for (int i = 0; i <= cases; i++) {
            choose.add(child(node, i, skip).unguarded().with("When", tests.get(i)));
        }
        return choose;
    }

    private ScriptValue matches(ScriptValue variable, ScriptValue value, SourceRef at) {
        if (!isVersion4) {
            return ScriptOperators.binary("==", variable.readAs(ValueType.STRING), value.readAs(ValueType.STRING));
        }
        String word = value.literal() == null ? "" : value.literal();
        if (word.matches("-?\\d*\\.\\d*[1-9]\\d*")
                || (variable.isSure() && variable.type().equals(ValueType.FLOAT))) {
            translation.warn(
                    at,
                    "Wits compares these numbers whole; some releases of BehaviorTree.CPP leave out their fractions");
        }
        boolean namesEnumValue =
                variable.isSure() && !variable.isText() && word.matches("(?!true$|false$)[A-Za-z_]\\w*");
        return ScriptOperators.matches(variable, namesEnumValue ? scope.require(word, at) : value);
    }

    /** Unlike {@code Once}, it runs again after an abort or a skip, and does not fail afterwards. */
    private OutputElement once(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        String skipsLater =
                node.has("then_skip") ? scope.port(node, "then_skip").truth().text() : "true";
        node.take("then_skip");
        String result = scope.locals.add("ranOnce", ValueType.INT, "", at);
        OutputElement first = scope.skips.onEnding(
                node.children.get(0).canBeSkipped,
                skip,
                inner -> child(node, 0, inner),
                List.of(OutputElement.set(result, 1, at)),
                List.of(OutputElement.set(result, -1, at)));
        OutputElement choose =
                new OutputElement("Choose", at).with("Name", "Run once").add(first.with("When", result + " == 0"));
        if (!skipsLater.equals("false")) {
            choose.add(skip.tag(at).with("When", skipsLater.equals("true") ? "" : skipsLater));
        }
        return skipsLater.equals("true") ? choose : choose.add(OutputElement.condition(at, result + " > 0"));
    }

    private OutputElement precondition(XmlNode node, Skip skip) {
        SourceRef at = node.origin;
        String test = code.test(node.take("if"), at).text();
        String otherwise = node.take("else").strip();
        OutputElement tag = OutputElement.sequence(at);
        if (otherwise.equals("RUNNING")) {
            tag.add(new OutputElement("Retry", at).add(OutputElement.condition(at, test)))
                    .add(children(node, skip));
        } else {
            Skip result = resultOf(otherwise, skip);
            tag.add(provided(test, false, child(node, 0, skip), result));
        }
        translation.warn(
                at, "this is now tested only as its child starts; early releases of version 4 test it on every tick");
        return tag;
    }

    private OutputElement check(XmlNode node, Skip skip) {
        ValueType type = requireNonNull(NAMED_TYPES.get(node.id.substring("BlackboardCheck".length())));
        ScriptValue test = ScriptOperators.binary(
                "==",
                scope.port(node, "value_A").readAs(type),
                scope.port(node, "value_B").readAs(type));
        Skip result = resultOf(node.take("return_on_mismatch").strip(), skip);
        return OutputElement.sequence(node.origin, provided(test.text(), true, child(node, 0, skip), result));
    }

    private static Skip resultOf(String status, Skip skip) {
        return switch (status) {
            case "", "FAILURE" -> Skip.FAIL;
            case "SUCCESS" -> Skip.SUCCEED;
            case "SKIPPED" -> skip;
            default -> throw new Untranslatable("Wits cannot give " + status + " when the test is false");
        };
    }

    private OutputElement set(XmlNode node) {
        String written = node.take("output_key");
        if (written.isBlank()) {
            throw new Untranslatable("it has no output_key");
        }
        String key = BlackboardKeys.keyIn("output_key", written).orElse(written.strip());
        if (isVersion4 && !key.equals(written.strip())) {
            translation.warn(
                    node.origin,
                    "this sets " + key + " itself; later releases of version 4 set the key whose name " + key
                            + " holds");
        }
        ScriptValue value = required(node, "value");
        return ScriptParser.assign(scope.write(key, node.origin), value, node.origin);
    }
}
