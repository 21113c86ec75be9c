package dev.wits.importers.gdx;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.value.Numbers;
import java.util.List;
import java.util.regex.Pattern;

/** Translates gdx-ai's own tasks. */
record BuiltInTasks(Translation translation) {
    private static final List<String> BRANCHES =
            List.of("sequence", "selector", "randomSequence", "randomSelector", "parallel", "dynamicGuardSelector");
    private static final List<String> DECORATORS =
            List.of("invert", "alwaysFail", "alwaysSucceed", "untilFail", "untilSuccess", "repeat", "semaphoreGuard");
    private static final List<String> LEAVES = List.of("success", "failure", "wait", "include", "random");
    private static final String ATTRIBUTES =
            "parallel (policy|orchestrator)|repeat times|semaphoreGuard name|wait seconds|random success";

    /** The numbers that a distribution gives lie between these. */
    private record Spread(double low, double high, boolean isEven) {
        double middle() {
            return (low + high) / 2;
        }
    }

    static boolean has(String name) {
        return BRANCHES.contains(name) || DECORATORS.contains(name) || LEAVES.contains(name);
    }

    /** Reports what gdx-ai itself would refuse. */
    boolean isWellFormed(String name, ParsedTask task) {
        task.attributes().keySet().stream()
                .filter(attribute -> !(name + " " + attribute).matches(ATTRIBUTES))
                .forEach(attribute -> translation.warn(
                        task.origin(), "gdx-ai 1.8.2 has no " + attribute + " here, so it is left out"));
        int fewest = LEAVES.contains(name) ? 0 : 1;
        int most = BRANCHES.contains(name)
                ? Integer.MAX_VALUE
                : DECORATORS.contains(name) || name.equals("random") ? 1 : 0;
        int count = task.children().size();
        if (count < fewest || count > most) {
            String needs = count < fewest ? "needs a task" : most == 0 ? "can have no tasks" : "can have only one task";
            translation.report.error(task.origin(), "this " + needs + " under it; check the indentation");
        }
        return count >= fewest && count <= most;
    }

    OutputElement translate(String name, ParsedTask task, List<OutputElement> children) {
        SourceRef at = task.origin();
        if (List.of("repeat", "untilFail", "untilSuccess").contains(name)) {
            translation.warnOfLoop(at, "gdx-ai");
        }
        return switch (name) {
            case "sequence" -> OutputElement.sequence(at).add(children);
            case "selector" -> OutputElement.selector(at).add(children);
            case "randomSequence" ->
                OutputElement.sequence(at).with("Shuffle", "true").add(children);
            case "randomSelector" ->
                OutputElement.selector(at).with("Shuffle", "true").add(children);
            case "parallel" -> parallel(task).add(children);
            case "invert" -> new OutputElement("Invert", at).add(children);
            case "alwaysFail", "failure" -> new OutputElement("AlwaysFail", at).add(children);
            case "alwaysSucceed", "success" -> new OutputElement("AlwaysSucceed", at).add(children);
            case "untilFail" ->
                new OutputElement("AlwaysSucceed", at).add(new OutputElement("Repeat", at).add(children));
            case "untilSuccess" -> new OutputElement("Retry", at).add(children);
            case "repeat" -> repeat(task).add(new OutputElement("AlwaysSucceed", at).add(children));
            case "semaphoreGuard" -> semaphore(task).add(children);
            case "wait" -> waiting(task);
            default -> random(task, children);
        };
    }

    private OutputElement parallel(ParsedTask task) {
        boolean joins = isOther(task, "orchestrator", "Resume", "Join");
        if (joins) {
            translation.warn(
                    task.origin(),
                    "gdx-ai's Join can hang once all its children have failed, and forgets what is inside them when it ends; Wits does neither");
        }
        OutputElement parallel = new OutputElement("Parallel", task.origin());
        if (isOther(task, "policy", "Sequence", "Selector")) {
            parallel.with("Succeed", "Any").with("Fail", "All");
        }
        return parallel.with("Restart", joins ? "" : "true");
    }

    private boolean isOther(ParsedTask task, String attribute, String usual, String other) {
        String word = task.text(attribute);
        if (!word.isEmpty() && !word.equalsIgnoreCase(usual) && !word.equalsIgnoreCase(other)) {
            translation.report.error(
                    task.origin(), attribute + " cannot be " + quote(word) + "; write " + usual + " or " + other);
        }
        return word.equalsIgnoreCase(other);
    }

    private OutputElement repeat(ParsedTask task) {
        long times = Math.round(middleOf(task, "times", "-1"));
        if (times == 0) {
            translation.warn(task.origin(), "with no runs, gdx-ai never ends this; Wits succeeds at once");
        }
        return new OutputElement("Repeat", task.origin()).with("Count", times < 0 ? "" : String.valueOf(times));
    }

    private OutputElement semaphore(ParsedTask task) {
        translation.warn(
                task.origin(),
                "in gdx-ai the game's code says how many may be inside; here it is 1 until you set Limit");
        return new OutputElement("Semaphore", task.origin())
                .with("Key", task.text("name").replace("{", "("));
    }

    private OutputElement waiting(ParsedTask task) {
        Spread spread = spreadOf(task, "seconds", "");
        String low = Numbers.text(Math.max(0, spread.low())) + "s";
        String range =
                spread.low() == spread.high() ? low : low + ".." + Numbers.text(Math.max(0, spread.high())) + "s";
        if (!spread.isEven()) {
            translation.warn(
                    task.origin(), "Wits draws a duration evenly, so " + task.text("seconds") + " has become " + range);
        }
        return new OutputElement("Wait", task.origin()).with("Duration", range);
    }

    private OutputElement random(ParsedTask task, List<OutputElement> children) {
        SourceRef at = task.origin();
        double probability = Math.max(0, Math.min(1, middleOf(task, "success", "0.5")));
        OutputElement chance = new OutputElement("Chance", at).with("Probability", Numbers.text(probability));
        return children.isEmpty()
                ? chance
                : OutputElement.sequence(at, new OutputElement("AlwaysSucceed", at).add(children), chance);
    }

    private double middleOf(ParsedTask task, String attribute, String usual) {
        Spread spread = spreadOf(task, attribute, usual);
        if (spread.low() != spread.high()) {
            translation.warn(
                    task.origin(),
                    "Wits cannot draw " + attribute + " at random, so it takes the middle of " + task.text(attribute));
        }
        return spread.middle();
    }

    private Spread spreadOf(ParsedTask task, String attribute, String usual) {
        String written = task.text(attribute).isEmpty() ? usual : task.text(attribute);
        List<String> words = Pattern.compile("[,\\s]+")
                .splitAsStream(InferredType.typeOf(written).isNumber() ? "constant," + written : written.strip())
                .toList();
        List<String> arguments = words.stream()
                .skip(1)
                .map(word -> word.replaceAll("[fFdD]$", ""))
                .toList();
        if (!arguments.isEmpty()
                && arguments.stream().allMatch(word -> InferredType.typeOf(word).isNumber())) {
            double first = Double.parseDouble(arguments.get(0));
            double second = arguments.size() > 1 ? Double.parseDouble(arguments.get(1)) : 0;
            Spread spread = switch (words.get(0) + arguments.size()) {
                case "constant1" -> new Spread(first, first, true);
                case "uniform1", "uniform2" -> new Spread(Math.min(first, second), Math.max(first, second), true);
                case "triangular1" -> new Spread(-Math.abs(first), Math.abs(first), false);
                case "triangular2", "triangular3" ->
                    new Spread(Math.min(first, second), Math.max(first, second), false);
                case "gaussian2" -> new Spread(first - 2 * Math.abs(second), first + 2 * Math.abs(second), false);
                default -> null;
            };
            if (spread != null) {
                return spread;
            }
        }
        translation.report.error(
                task.origin(),
                attribute + " needs a number, or a distribution such as \"uniform,1,2\"; mend " + quote(written));
        return new Spread(1, 1, true);
    }
}
