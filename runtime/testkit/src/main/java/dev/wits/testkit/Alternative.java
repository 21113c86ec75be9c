package dev.wits.testkit;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that an agent can decide on: a selector's branch, a state, an option, a part of a plan or a job. In a
 * behaviour that never chooses, each action and each wait is one.
 *
 * @param key tells it from all others, also from the same node under another {@code Run}
 * @param chooser is the same for all that it is chosen among
 * @param word what {@code <ExpectDecision>} calls it
 * @param around the keys of the alternatives that it stands in
 */
record Alternative(String key, String chooser, String word, Set<String> around) {
    /** Returns whether anything in a behaviour, or in what it runs, chooses. */
    static boolean anyIn(LinkedBehavior behavior) {
        return behavior.possibleNodes().stream()
                .map(Task::site)
                .anyMatch(site -> chooses(site.node()) && !isSensing(outwards(site)));
    }

    private static boolean chooses(CompiledNode node) {
        return node.type().has(Trait.CHOOSES)
                || node.type().has(Trait.PLANS_INSIDE)
                || node.is(Definitions.MACHINE)
                || node.is(Definitions.UTILITY)
                || node.runsAJob();
    }

    /** What sensors do is perception, and never a decision. */
    private static boolean isSensing(List<NodeSite> outwards) {
        return outwards.stream().anyMatch(outer -> outer.node().is(Parts.SENSORS));
    }

    /** Returns the one that a node stands for, if any, in a behaviour that does or does not choose anywhere. */
    static Optional<Alternative> at(NodeSite site, boolean behaviorChooses, Compilation sources) {
        List<NodeSite> outwards = outwards(site);
        if (isSensing(outwards)) {
            return Optional.empty();
        }
        // A tree is never ticked, so its root stands for it.
        boolean isRootOfJob =
                outwards.size() > 1 && outwards.get(1).node().is(Definitions.TREE) && isJob(outwards.get(1));
        NodeSite subject = isRootOfJob ? outwards.get(1) : site;
        Set<String> around = outwards.stream()
                .skip(isRootOfJob ? 2 : 1)
                .filter(Alternative::isChosen)
                .map(Alternative::keyOf)
                .collect(Collectors.toSet());
        boolean isDeed =
                subject.node().is(TreeNodes.ACTION) || subject.node().type().has(Trait.WAITS);
        if (!isChosen(subject) && (behaviorChooses || !isDeed)) {
            return Optional.empty();
        }
        return Optional.of(
                new Alternative(keyOf(subject), chooserOf(subject), wordFor(subject.node(), sources), around));
    }

    boolean isInside(Alternative other) {
        return around.contains(other.key);
    }

    /** Returns whether a machine, a utility selector or a planner takes a node, rather than a parent ticking it. */
    static boolean isPart(CompiledNode node) {
        return isState(node) || node.is(ScoringParts.OPTION) || node.is(PlanNodes.BRANCH) || node.is(PlanNodes.GOAL);
    }

    private static boolean isState(CompiledNode node) {
        return node.is(MachineParts.STATE) || node.is(MachineParts.FINAL);
    }

    private static boolean isChosen(NodeSite site) {
        return isPart(site.node()) || site.node().is(PlanNodes.STEP) || isBranch(site.node()) || isJob(site);
    }

    private static boolean isBranch(CompiledNode node) {
        return !node.is(TreeNodes.CONDITION)
                && node.parent()
                        .filter(parent -> parent.type().has(Trait.CHOOSES)
                                && parent.children().contains(node))
                        .isPresent();
    }

    private static boolean isJob(NodeSite site) {
        NodeSite caller = site.frame().caller();
        return site.node().parent().isEmpty() && caller != null && caller.node().runsAJob();
    }

    private static String chooserOf(NodeSite site) {
        NodeSite caller = site.frame().caller();
        CompiledNode node = site.node();
        if (caller != null && isJob(site)) {
            return "job of " + keyOf(caller);
        }
        if (isBranch(node)) {
            return NodeSite.keyOf(caller, node.parent().orElseThrow());
        }
        return isChosen(site) ? "part of " + NodeSite.keyOf(caller, node.definition()) : "action";
    }

    /** The verb tells what kind of name follows, so that a rename can change it. Commas separate decisions. */
    private static String wordFor(CompiledNode node, Compilation sources) {
        Element element = sources.elementOf(node);
        String label = node.label().replace(",", "").strip();
        boolean unnamed = element.value("Name").isEmpty();
        if (node.parent().isEmpty() || (unnamed && node.is(TreeNodes.RUN) && !node.runsAJob())) {
            return "call:" + label;
        }
        if (unnamed && node.is(TreeNodes.ACTION)) {
            return "start:" + label;
        }
        if (isState(node) || node.is(ScoringParts.OPTION)) {
            return (isState(node) ? "enter:" : "choose:") + label;
        }
        int ordinal = node.origin().ordinal();
        return "run:" + label + (ordinal == 1 ? "" : "[" + ordinal + "]");
    }

    private static String keyOf(NodeSite site) {
        return NodeSite.keyOf(site.frame().caller(), site.node());
    }

    /** Returns a node and all that it stands in, through the {@code Run}s that lead to it. */
    private static List<NodeSite> outwards(NodeSite site) {
        List<NodeSite> all = new ArrayList<>();
        for (NodeSite call = site; call != null; call = call.frame().caller()) {
            for (CompiledNode node = call.node();
                    node != null;
                    node = node.parent().orElse(null)) {
                all.add(new NodeSite(node, call.frame()));
            }
        }
        return all;
    }
}
