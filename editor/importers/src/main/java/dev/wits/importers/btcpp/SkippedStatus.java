package dev.wits.importers.btcpp;

import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.function.Function;

/**
 * Stands in for SKIPPED, which Wits lacks. A skipped node gives whichever result its parent passes over. Where that is not
 * enough to tell, it also adds one to a variable, which the node that must know sets to zero first and looks at afterwards.
 */
record SkippedStatus(LocalVariables locals) {
    /**
     * What a parent wants of a child that is skipped.
     *
     * @param counter the variable that it adds one to, or ""
     */
    record Skip(boolean succeeds, String counter) {
        static final Skip SUCCEED = new Skip(true, "");
        static final Skip FAIL = new Skip(false, "");

        OutputElement tag(SourceRef at) {
            OutputElement result = new OutputElement(succeeds ? "AlwaysSucceed" : "AlwaysFail", at);
            if (counter.isEmpty()) {
                return result.with("Name", "Skip");
            }
            OutputElement count = OutputElement.set(counter, counter + " + 1", at);
            return (succeeds ? count : result.add(count)).with("Name", "Skip");
        }
    }

    /** Works out which nodes can be skipped. The trees that they call must have been marked already. */
    static void mark(XmlNode node, TreeFiles files) {
        node.children.forEach(child -> mark(child, files));
        XmlNode callee = files.isCall(node) ? files.trees.get(node.id) : null;
        node.skipsInside = callee != null
                ? callee.children.stream().anyMatch(top -> top.canBeSkipped)
                : files.isBuiltIn(node) && skipsInside(node);
        node.canBeSkipped =
                node.skipsInside || PrePostConditions.has(node, "_skipIf") || PrePostConditions.has(node, "_while");
    }

    private static boolean skipsInside(XmlNode node) {
        long skippable =
                node.children.stream().filter(child -> child.canBeSkipped).count();
        boolean all = skippable > 0 && skippable == node.children.size();
        return switch (node.id) {
            case "KeepRunningUntilFailure" -> false;
            case "LoopInt", "LoopDouble", "LoopString", "LoopBool" ->
                node.peek("if_empty").strip().equals("SKIPPED");
            case "Parallel" -> all && node.peek("success_count").matches("\\s*[^-\\s].*");
            case "RunOnce" -> all || !node.peek("then_skip").strip().matches("(?i)false|0");
            case "Precondition" -> all || node.peek("else").strip().equals("SKIPPED");
            default -> node.id.matches(".*(Sequence|Fallback|Parallel).*") ? all : skippable > 0;
        };
    }

    /**
     * Makes a node that is skipped if enough of those inside it are.
     *
     * @param succeeds what the node that is built then gives by itself
     * @param build makes it, given the variable in which those inside are to count their skips
     */
    OutputElement passOn(XmlNode node, Skip skip, boolean succeeds, int enough, Function<String, OutputElement> build) {
        if (!node.skipsInside) {
            return build.apply("");
        }
        if (skip.succeeds == succeeds && (enough == 1 || skip.counter.isEmpty())) {
            return build.apply(skip.counter);
        }
        SourceRef at = node.origin;
        String skips = counter(at);
        OutputElement skipped = skip.tag(at).with("When", skips + " == " + enough);
        OutputElement counted = OutputElement.sequence(at, OutputElement.set(skips, 0, at));
        return succeeds
                ? counted.add(
                        build.apply(skips),
                        new OutputElement("Choose", at).add(skipped, new OutputElement("AlwaysSucceed", at)))
                : counted.add(OutputElement.selector(at, build.apply(skips), skipped));
    }

    /** Makes a node that does some work after another has succeeded or failed, but none after it was skipped. */
    OutputElement onEnding(
            boolean canBeSkipped,
            Skip skip,
            Function<Skip, OutputElement> build,
            List<OutputElement> onSuccess,
            List<OutputElement> onFailure) {
        if (!canBeSkipped || (onSuccess.isEmpty() && onFailure.isEmpty())) {
            return onEnding(build.apply(skip), onSuccess, onFailure);
        }
        SourceRef at = (onSuccess.isEmpty() ? onFailure : onSuccess).get(0).origin;
        String skips = counter(at);
        OutputElement otherwise = new OutputElement("Choose", at)
                .add(skip.tag(at).with("When", skips + " > 0"), failAfter(onFailure, at));
        OutputElement node = onEnding(build.apply(new Skip(false, skips)), onSuccess, List.of());
        return OutputElement.sequence(at, OutputElement.set(skips, 0, at), OutputElement.selector(at, node, otherwise));
    }

    static OutputElement onEnding(OutputElement node, List<OutputElement> onSuccess, List<OutputElement> onFailure) {
        SourceRef at = node.origin;
        OutputElement tag =
                onSuccess.isEmpty() ? node : OutputElement.sequence(at, node).add(onSuccess);
        return onFailure.isEmpty() ? tag : OutputElement.selector(at, tag, failAfter(onFailure, at));
    }

    static OutputElement failAfter(List<OutputElement> work, SourceRef at) {
        return new OutputElement("AlwaysFail", at)
                .add(work.size() > 1 ? List.of(OutputElement.sequence(at).add(work)) : work);
    }

    String counter(SourceRef at) {
        return locals.add("skips", ValueType.INT, "", at);
    }
}
