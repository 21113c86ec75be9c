package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates one tree of a BehaviorTree.CPP file. */
final class BtcppTree {
    private final BtcppFiles files;
    private final BtcppBlackboards.Scope scope;
    private final BtcppPalette palette;
    private final Map<String, String> treeNames;
    private final Translation translation;
    private final Report report;
    private final BtcppCode code;
    private final BtcppBuiltIns builtIns;

    /** A translated node, and whether BehaviorTree.CPP could have skipped it. */
    private record Translated(Tag tag, boolean canBeSkipped) {}

    BtcppTree(
            BtcppFiles files,
            BtcppBlackboards.Scope scope,
            BtcppPalette palette,
            Map<String, String> treeNames,
            Translation translation) {
        this.files = files;
        this.scope = scope;
        this.palette = palette;
        this.treeNames = treeNames;
        this.translation = translation;
        this.report = translation.report;
        this.code = new BtcppCode(scope, translation);
        this.builtIns = new BtcppBuiltIns(scope, code, translation);
    }

    Tag translate(String id, Element element) {
        BtcppNode tree = new BtcppNode(element);
        Tag tag = new Tag("Tree", tree.origin)
                .with("Name", requireNonNull(treeNames.get(id)))
                .comment(tree.take("_description"));
        List<BtcppNode> tops = tree.children();
        if (tops.size() != 1) {
            report.error(
                    tree.origin,
                    tops.isEmpty()
                            ? "this tree is empty; give it a node"
                            : "a tree has one top node; put these in a Sequence");
            return tag;
        }
        Translated top = node(tops.get(0), true);
        if (top.canBeSkipped()) {
            translation.knowledge.note(id, "can be skipped");
        }
        return tag.add(scope.declarations(tree.origin, palette.portsOf(id))).add(top.tag());
    }

    private Translated node(BtcppNode node, boolean skipSucceeds) {
        String name = node.take("name");
        String description = node.take("_description");
        BtcppConditions conditions = new BtcppConditions(node, code, scope.locals, report);
        boolean isBuiltIn = BtcppBuiltIns.has(node.id) && !files.models.containsKey(node.id) && !files.isCall(node);
        boolean isFallback = isBuiltIn && node.id.contains("Fallback");
        List<Translated> inner = new ArrayList<>();
        for (BtcppNode child : node.children()) {
            inner.add(node(child, !isFallback));
        }
        List<Tag> children = inner.stream().map(Translated::tag).toList();
        boolean passesSkips = isFallback || (isBuiltIn && node.id.contains("Sequence"));
        boolean skipsInside = files.isCall(node)
                ? translation.knowledge.has(node.id, "can be skipped")
                : !inner.isEmpty() && passesSkips && inner.stream().allMatch(Translated::canBeSkipped);
        if (skipsInside && isFallback == skipSucceeds) {
            report.warning(
                    node.origin,
                    "if all inside this is skipped, it now " + (isFallback ? "fails" : "succeeds")
                            + ", where BehaviorTree.CPP skips it too");
        } else if (!passesSkips && inner.stream().anyMatch(Translated::canBeSkipped)) {
            report.warning(node.origin, "a child that is skipped now counts as a success here");
        }
        Tag tag = files.isCall(node)
                ? call(node)
                : isBuiltIn ? builtIn(node, children, skipSucceeds) : palette.use(node, ports(node), children, scope);
        tag.with("Name", name.equals(node.id) ? "" : name.strip()).comment(description);
        boolean runsOnce = isBuiltIn && node.id.equals("RunOnce");
        return new Translated(conditions.around(tag, skipSucceeds), conditions.skips() || skipsInside || runsOnce);
    }

    private Tag builtIn(BtcppNode node, List<Tag> children, boolean skipSucceeds) {
        Map<String, String> ports = ports(node);
        try {
            Tag tag = builtIns.translate(node, children, skipSucceeds);
            node.unread().keySet().stream()
                    .filter(ports::containsKey)
                    .forEach(port -> report.warning(node.origin, "Wits knows no " + port + " here, so it is left out"));
            return tag;
        } catch (Untranslatable why) {
            report.warning(
                    node.origin,
                    "this cannot be translated, since " + why.getMessage() + "; rebuild it, or have the game provide "
                            + node.id);
            return palette.use(node, ports, children, scope);
        }
    }

    /** Names that begin with an underscore are the library's, or an editor's. */
    private Map<String, String> ports(BtcppNode node) {
        Map<String, String> ports = node.unread();
        for (String name : List.copyOf(ports.keySet())) {
            if (name.startsWith("_")) {
                ports.remove(name);
                report.warning(node.origin, "Wits knows no " + name + ", so it is left out");
            }
        }
        return ports;
    }

    private Tag call(BtcppNode node) {
        // In version 3, a plain SubTree names the caller's keys without braces.
        boolean namesKeys = !files.isVersion4 && !node.category.equals("SubTreePlus") && !node.has("_autoremap");
        boolean sharesAll = BtcppBlackboards.takeSharing(node);
        Map<String, String> given = ports(node);
        given.replaceAll((port, value) -> namesKeys
                        && !value.isBlank()
                        && BtcppBlackboards.keyIn(port, value).isEmpty()
                ? "{" + value + "}"
                : value);
        if (!node.element.children().isEmpty()) {
            report.error(node.origin, "this runs another tree, so it can hold no nodes; move them");
        }
        String name = treeNames.get(node.id);
        if (name == null) {
            report.warning(node.origin, "no file has a tree with this ID, so an action stands in for it");
            return palette.use(node, given, List.of(), scope);
        }
        palette.portsOf(node.id)
                .forEach((port, model) -> Optional.of(model.take("default"))
                        .filter(initial -> BtcppBlackboards.keyIn(port, initial).isPresent())
                        .ifPresent(initial -> given.putIfAbsent(port, initial)));
        Tag run = new Tag("Run", node.origin).with("Behavior", name);
        BtcppBlackboards.Scope callee = scope.other(node.id);
        translation.expand(sharesAll ? callee.parameters().size() : 0, node.origin);
        for (String key : callee.parameters()) {
            String value = given.getOrDefault(key, sharesAll ? "{" + key + "}" : "");
            if (!value.isBlank()) {
                pass(run, key, value, callee);
            }
        }
        return run;
    }

    private void pass(Tag run, String key, String value, BtcppBlackboards.Scope callee) {
        Formula parameter = callee.read(key, run.origin);
        Guess guess = requireNonNull(parameter.variable());
        Optional<String> outer = BtcppBlackboards.keyIn(key, value);
        if (outer.isPresent()) {
            Formula variable =
                    callee.writes(key) ? scope.write(outer.get(), run.origin) : scope.read(outer.get(), run.origin);
            guess.equate(requireNonNull(variable.variable()));
            run.give(parameter.text(), "{" + variable.text() + "}");
            return;
        }
        guess.isGiven(Guess.typeOf(value));
        run.give(
                parameter.text(),
                callee.writes(key)
                        ? "{" + scope.locals.add(parameter.text(), guess.type(), guess.spell(value), run.origin) + "}"
                        : guess.spellArgument(value));
    }
}
