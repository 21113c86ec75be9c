package dev.wits.workspace.pattern;

import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.ValueEdits;

/** Puts a pattern into a tree: under a reactive selector at its root, in the order of urgency. */
record PatternBranches(FittedPattern fitted, NodeEdits edits) {
    private static final ElementTemplate PRIORITIES =
            ElementTemplate.of(TreeNodes.SELECTOR).with("Name", "Priorities").with("Reactive", "true");

    /** Adds it to a tree or a {@code Do}, and points at its branch. */
    Edit addTo(Element holder) {
        return prioritiesIn(holder)
                .then(priorities -> DefinitionEdits.addPart(
                        "",
                        priorities.nodes().stream()
                                .filter(this::outranks)
                                .findFirst()
                                .map(InsertionPoint::before)
                                .or(() -> InsertionPoint.afterLast(priorities.nodes()))
                                .orElse(InsertionPoint.inside(priorities)),
                        fitted.branch()));
    }

    /** Points at the root if an earlier child can take over there. Any other root becomes the last resort of one. */
    private Edit prioritiesIn(Element holder) {
        Element root = holder.nodes().stream().findFirst().orElse(null);
        if (root == null) {
            return edits.add(PRIORITIES, InsertionPoint.inside(holder));
        }
        if (root.has(Trait.BY_PRIORITY)
                && !root.isDisabled()
                && (root.flag("Reactive") || root.nodes().isEmpty())) {
            return ValueEdits.set(Address.of(root), "Reactive", "true");
        }
        return NodeEdits.wrap(Address.of(root), PRIORITIES);
    }

    /** The designer's own branches keep their turn if they have a condition, against all but the most urgent pattern. */
    private boolean outranks(Element branch) {
        if (fitted.urgency() == ReadyPattern.ALL.size() - 1) {
            return true;
        }
        return ReadyPattern.behind(branch)
                .map(other -> other.urgency() < fitted.urgency())
                .orElseGet(() -> !isConditional(branch));
    }

    private static boolean isConditional(Element node) {
        return node.hasAttribute("When")
                || node.hasAttribute("While")
                || node.has(Trait.CHECKS)
                || node.has(Trait.REMEMBERS)
                || (!node.has(Trait.CHOOSES)
                        && node.nodes().stream().limit(1).anyMatch(PatternBranches::isConditional));
    }
}
