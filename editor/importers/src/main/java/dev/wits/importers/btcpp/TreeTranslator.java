package dev.wits.importers.btcpp;

import static java.util.Objects.requireNonNull;

import dev.wits.importers.btcpp.SkippedStatus.Skip;
import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.Translation;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates one tree of a BehaviorTree.CPP file. The trees that it calls must have been translated already. */
final class TreeTranslator {
    private final TreeFiles files;
    private final BlackboardKeys.Scope scope;
    private final NodeModels palette;
    private final Map<String, String> treeNames;
    private final Translation translation;
    private final ImportReport report;
    private final ScriptNodes code;
    private final BuiltInNodes builtIns;

    TreeTranslator(
            TreeFiles files,
            BlackboardKeys.Scope scope,
            NodeModels palette,
            Map<String, String> treeNames,
            Translation translation) {
        this.files = files;
        this.scope = scope;
        this.palette = palette;
        this.treeNames = treeNames;
        this.translation = translation;
        this.report = translation.report;
        this.code = new ScriptNodes(scope, translation);
        this.builtIns = new BuiltInNodes(scope, code, translation, files.isVersion4, this::node);
    }

    OutputElement translate(String id, XmlNode tree) {
        OutputElement tag = new OutputElement("Tree", tree.origin)
                .with("Name", requireNonNull(treeNames.get(id)))
                .comment(tree.take("_description"));
        if (tree.children.size() != 1) {
            report.error(
                    tree.origin,
                    tree.children.isEmpty()
                            ? "this tree is empty; give it a node"
                            : "a tree has one top node; put these in a Sequence");
            return tag;
        }
        XmlNode top = tree.children.get(0);
        SkippedStatus.mark(top, files);
        if (top.canBeSkipped && scope.isCalled()) {
            scope.skipCounter = scope.locals.addOutput("skips", ValueType.INT, tree.origin);
        }
        OutputElement translated = node(top, new Skip(true, scope.skipCounter));
        return tag.add(scope.declarations(tree.origin)).add(translated);
    }

    private OutputElement node(XmlNode node, Skip skip) {
        String written = node.take("name");
        String name = written.equals(node.id) ? "" : written.strip();
        String description = node.take("_description");
        return new PrePostConditions(node, code, report)
                .around(inner -> plain(node, inner).with("Name", name).comment(description), skip);
    }

    private OutputElement plain(XmlNode node, Skip skip) {
        if (files.isCall(node)) {
            return call(node, skip);
        }
        Map<String, String> ports = ports(node);
        if (files.isBuiltIn(node)) {
            try {
                OutputElement tag = builtIns.translate(node, skip);
                node.unread().keySet().stream()
                        .filter(ports::containsKey)
                        .forEach(port ->
                                report.warning(node.origin, "Wits knows no " + port + " here, so it is left out"));
                return tag;
            } catch (Untranslatable why) {
                report.warning(
                        node.origin,
                        "this cannot be translated, since " + why.getMessage()
                                + "; rebuild it, or have the game provide " + node.id);
            }
        }
        List<OutputElement> children = new ArrayList<>();
        for (XmlNode child : node.children) {
            children.add(node(child, Skip.SUCCEED));
            if (child.canBeSkipped) {
                report.warning(node.origin, "a child that is skipped now counts as a success here");
            }
        }
        return palette.use(node, ports, children, scope);
    }

    /** Names that begin with an underscore are the library's, or an editor's. */
    private Map<String, String> ports(XmlNode node) {
        Map<String, String> ports = node.unread();
        for (String name : List.copyOf(ports.keySet())) {
            if (name.startsWith("_")) {
                ports.remove(name);
                report.warning(node.origin, "Wits knows no " + name + ", so it is left out");
            }
        }
        return ports;
    }

    private OutputElement call(XmlNode node, Skip skip) {
        boolean sharesAll = TreeFiles.sharesAll(node);
        Map<String, String> given = files.argumentsOf(node);
        TreeFiles.SHARING.forEach(node::take);
        ports(node).forEach((port, value) -> {
            if (!files.statesVersion && given.containsKey(port) && !value.equals(given.get(port))) {
                report.warning(
                        node.origin,
                        "as in version 3, " + port + " is taken to name a key; if it is text, as in version 4, add"
                                + " BTCPP_format=\"4\" to <root>");
            }
        });
        if (!node.children.isEmpty()) {
            report.error(node.origin, "this runs another tree, so it can hold no nodes; move them");
        }
        String name = treeNames.get(node.id);
        if (name == null) {
            report.warning(node.origin, "no file has a tree with this ID, so an action stands in for it");
            return palette.use(node, given, List.of(), scope);
        }
        BlackboardKeys.Scope callee = scope.other(node.id);
        translation.countParameters(callee.parameters.size(), node.origin);
        if (sharesAll) {
            translation.expand(callee.parameters.size(), node.origin);
            callee.parameters.stream()
                    .filter(key -> !files.isPrivate(key))
                    .forEach(key -> given.putIfAbsent(key, "{" + key + "}"));
        }
        OutputElement run = new OutputElement("Run", node.origin).with("Behavior", name);
        given.forEach((key, value) -> pass(run, key, value, callee));
        return scope.skips.passOn(
                node, skip, true, 1, count -> count.isEmpty() ? run : run.give(callee.skipCounter, count));
    }

    private void pass(OutputElement run, String key, String value, BlackboardKeys.Scope callee) {
        ScriptValue parameter = callee.read(key, run.origin);
        InferredType guess = requireNonNull(parameter.variable());
        Optional<String> outer = BlackboardKeys.keyIn(key, value);
        if (outer.isPresent()) {
            run.give(parameter.text(), scope.argument(outer.get(), guess, callee.writes(key), run.origin));
            return;
        }
        if (!value.isBlank()) {
            guess.isSpelt(value);
        }
        boolean isMissing = value.isBlank() && !guess.type().equals(ValueType.STRING);
        if (isMissing) {
            report.warning(run.origin, key + " is empty, which BehaviorTree.CPP cannot read as a number; it is now 0");
        }
        String literal = isMissing ? "false" : value;
        run.give(
                parameter.text(),
                callee.writes(key)
                        ? scope.locals.add(parameter.text(), guess.type(), guess.spell(literal), run.origin)
                        : guess.spellArgument(literal));
    }
}
