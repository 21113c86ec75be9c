package dev.wits.importers.behavior3;

import static dev.wits.importers.behavior3.Behavior3Format.originOf;
import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.importers.translation.UniqueNames;
import dev.wits.program.text.Limits;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Translates one Behavior3 tree. Nodes that nothing leads to become its draft. */
final class JsonTreeTranslator {

    private static final List<String> DECORATORS =
            List.of("Inverter", "Repeater", "RepeatUntilFailure", "RepeatUntilSuccess", "Limiter", "MaxTime");

    private final JsonValue tree;
    private final Map<String, JsonValue> nodes;
    private final Map<String, String> treesById;
    private final CustomNodes palette;
    private final Translation translation;
    private final ImportReport report;
    private final LocalVariables locals = new LocalVariables(new UniqueNames());
    private final Set<String> reached = new HashSet<>();

    JsonTreeTranslator(JsonValue tree, Map<String, String> treesById, CustomNodes palette, Translation translation) {
        this.tree = tree;
        this.nodes = tree.get("nodes").members();
        this.treesById = treesById;
        this.palette = palette;
        this.translation = translation;
        this.report = translation.report;
    }

    OutputElement translate(String name, boolean isAlone) {
        SourceRef at = originOf(tree);
        OutputElement top = new OutputElement("AlwaysFail", at);
        if (tree.get("root").is(JsonValue.Kind.STRING)) {
            top = node(tree.get("root"), 1);
        } else if (isAlone) {
            report.error(at, "nothing is connected to this tree's root; connect a node");
        } else {
            report.warning(at, "nothing is connected to this tree's root, so it always fails");
        }
        Set<String> held = nodes.values().stream()
                .flatMap(node -> childrenOf(node).stream())
                .map(JsonValue::text)
                .collect(Collectors.toSet());
        List<OutputElement> loose = new ArrayList<>();
        nodes.forEach((id, node) -> {
            if (!held.contains(id) && reached.add(id)) {
                report.warning(originOf(node), "nothing leads to this, so it is kept in the tree's draft");
                loose.add(described(node, 1));
            }
        });
        OutputElement translated =
                new OutputElement("Tree", at).with("Name", name).comment(tree.string("description"));
        if (!tree.get("properties").members().isEmpty()) {
            report.warning(at, "a tree in Wits has no properties, so they are kept as a comment");
            translated.comment(tree.get("properties").written());
        }
        translated.add(locals.declarations()).add(top);
        return loose.isEmpty() ? translated : translated.add(new OutputElement("Draft", at).add(loose));
    }

    private static List<JsonValue> childrenOf(JsonValue node) {
        return node.get("child").is(JsonValue.Kind.STRING)
                ? List.of(node.get("child"))
                : node.get("children").items();
    }

    private OutputElement node(JsonValue id, int depth) {
        SourceRef at = new SourceRef(id.location(), quote(id.text()));
        JsonValue node = nodes.get(id.text());
        if (node == null || node.string("name").isBlank()) {
            report.error(at, "the tree has no named node with this id; export it again");
        } else if (!reached.add(id.text())) {
            report.error(at, "this node is the child of two, or of itself; export the tree again");
        } else if (depth > Limits.NESTING) {
            report.error(at, "this is nested more than " + Limits.NESTING + " levels deep, which is the limit");
        } else {
            return described(node, depth);
        }
        return new OutputElement("AlwaysFail", at);
    }

    private OutputElement described(JsonValue node, int depth) {
        List<OutputElement> children = new ArrayList<>();
        for (JsonValue child : childrenOf(node)) {
            children.add(node(child, depth + 1));
        }
        String name = node.string("name");
        String tree = treesById.get(name);
        OutputElement tag = tree != null
                ? new OutputElement("Run", originOf(node)).with("Behavior", tree)
                : palette.declares(name) ? null : builtIn(node, children);
        if (tag == null) {
            tag = palette.use(node, children);
        } else {
            CustomNodes.propertiesOf(node).keySet().stream()
                    .filter(property -> !property.equals(settingName(node)))
                    .forEach(property ->
                            report.warning(originOf(node), property + " has no effect here, so it is left out"));
        }
        String title = titleOf(node);
        return tag.with("Name", title.equals(name) || title.equals(tree) ? "" : title)
                .comment(node.string("description"));
    }

    private static String titleOf(JsonValue node) {
        String title = node.string("title").strip();
        for (Map.Entry<String, JsonValue> property :
                CustomNodes.propertiesOf(node).entrySet()) {
            title = title.replace("<" + property.getKey() + ">", CustomNodes.textOf(property.getValue()));
        }
        return title;
    }

    private @Nullable OutputElement builtIn(JsonValue node, List<OutputElement> children) {
        SourceRef at = originOf(node);
        String name = node.string("name");
        if (name.equals("Error") || (DECORATORS.contains(name) && children.isEmpty())) {
            report.warning(at, "this gives behavior3's ERROR, which Wits lacks, so it fails");
            return new OutputElement("AlwaysFail", at);
        }
        return switch (name) {
            case "Sequence" -> translation.reactive("Sequence", at, children);
            case "Priority" -> translation.reactive("Selector", at, children);
            case "MemSequence" -> OutputElement.sequence(at).add(children);
            case "MemPriority" -> OutputElement.selector(at).add(children);
            case "Inverter" -> new OutputElement("Invert", at).add(children);
            case "Repeater" -> repeater(node, children);
            case "RepeatUntilFailure" -> loop("Repeat", "Count", node).add(children);
            case "RepeatUntilSuccess" -> loop("Retry", "Attempts", node).add(children);
            case "Limiter" ->
                hasLimit(node)
                        ? limiter(node, children)
                        : OutputElement.sequence(at).add(children);
            case "MaxTime" -> {
                if (!hasLimit(node)) {
                    yield OutputElement.sequence(at).add(children);
                }
                report.warning(
                        at,
                        "behavior3 ticks the child once more when the time is up, and goes by the wall clock; Wits does neither");
                yield new OutputElement("Timeout", at)
                        .with("Duration", millisOf(node))
                        .add(children);
            }
            case "Wait" -> {
                report.warning(at, "behavior3 goes by the wall clock, whereas Wits counts the game's time");
                yield new OutputElement("Wait", at).with("Duration", millisOf(node));
            }
            case "Succeeder" -> new OutputElement("AlwaysSucceed", at);
            case "Failer" -> new OutputElement("AlwaysFail", at);
            case "Runner" -> OutputElement.running(at);
            default -> null;
        };
    }

    private OutputElement loop(String tag, String attribute, JsonValue node) {
        translation.warnOfLoop(originOf(node), "behavior3");
        int times = hasLimit(node) ? (int) Math.ceil(settingOf(node)) : 0;
        return new OutputElement(tag, originOf(node)).with(attribute, times > 0 ? String.valueOf(times) : "");
    }

    /** It gives the result of its last run. */
    private OutputElement repeater(JsonValue node, List<OutputElement> children) {
        SourceRef at = originOf(node);
        OutputElement repeat = loop("Repeat", "Count", node);
        if (!repeat.attributes.containsKey("Count")) {
            return repeat.add(new OutputElement("AlwaysSucceed", at).add(children));
        }
        String succeeded = locals.add("succeeded", ValueType.BOOL, "", at);
        return OutputElement.sequence(
                at,
                repeat.add(LocalVariables.noting(children.get(0), succeeded, true)),
                OutputElement.condition(at, succeeded));
    }

    /** To a loop, a blank limit is none. Zero is none in some releases, and the other nodes refuse both. */
    private boolean hasLimit(JsonValue node) {
        String name = node.string("name");
        boolean isLoop = name.startsWith("Repeat");
        if (settingOf(node) == 0 && !(isLoop && written(node).isEmpty())) {
            report.warning(
                    originOf(node),
                    settingName(node) + " is blank or 0, so there is now no limit; "
                            + (isLoop ? "some releases of behavior3 never run the child" : "behavior3 refuses that"));
        }
        return settingOf(node) != 0;
    }

    private OutputElement limiter(JsonValue node, List<OutputElement> children) {
        SourceRef at = originOf(node);
        report.warning(
                at,
                "this now fails for good once it has started so often; behavior3 for JavaScript counts anew each time, and so never does");
        String count = locals.add("starts", ValueType.INT, "", at);
        return OutputElement.sequence(at)
                .with("When", count + " < " + Numbers.text(settingOf(node)))
                .add(OutputElement.set(count, count + " + 1", at))
                .add(children);
    }

    private String millisOf(JsonValue node) {
        return Numbers.text(Math.max(0, settingOf(node))) + "ms";
    }

    /** Returns the one property that a built-in node has, or "". */
    private static String settingName(JsonValue node) {
        return switch (node.string("name")) {
            case "Repeater", "RepeatUntilFailure", "RepeatUntilSuccess", "Limiter" -> "maxLoop";
            case "MaxTime" -> "maxTime";
            case "Wait" -> "milliseconds";
            default -> "";
        };
    }

    private static String written(JsonValue node) {
        JsonValue value = CustomNodes.propertiesOf(node).get(settingName(node));
        return value == null ? "" : CustomNodes.textOf(value).strip();
    }

    private double settingOf(JsonValue node) {
        try {
            return written(node).isEmpty() ? 0 : Literals.decimal(written(node));
        } catch (BadValue bad) {
            report.error(originOf(node), settingName(node) + " needs a number; " + bad.problem());
            return 1;
        }
    }
}
