package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.Palette;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.engine.NodeSite;
import java.util.List;
import java.util.Set;

/**
 * What lets jobs share an agent's memory: which {@code Run}s never run at once, and which nodes remember nothing between
 * runs. A kind of node that is not named here is taken to need the most.
 */
final class JobSharing {
    private static final Set<ElementType> ONE_AT_A_TIME = Set.of(
            Definitions.TREE,
            Definitions.UTILITY,
            Definitions.MACHINE,
            ScoringParts.OPTION,
            MachineParts.DO,
            TreeNodes.CHOOSE,
            TreeNodes.RANDOM,
            TreeNodes.ROTATE);

    private static final Set<ElementType> FORGETFUL = Set.of(
            TreeNodes.CHOOSE,
            TreeNodes.PARALLEL,
            TreeNodes.RANDOM,
            TreeNodes.REPEAT,
            TreeNodes.RETRY,
            TreeNodes.TIMEOUT,
            TreeNodes.WAIT,
            TreeNodes.RUN);

    private JobSharing() {}

    /** Returns the key of the outermost element, within a {@code Run}'s job, in which nothing else runs while it does. */
    static String laneOf(NodeSite run) {
        NodeSite at = run;
        while (true) {
            CompiledNode parent = at.node().parent().orElse(null);
            NodeSite caller = at.frame().caller();
            if (parent != null && runsAloneIn(at.node(), parent)) {
                at = new NodeSite(parent, at.frame());
            } else if (parent == null
                    && caller != null
                    && caller.frame().job() == run.frame().job()) {
                at = caller;
            } else {
                return NodeSite.keyOf(caller, at.node());
            }
        }
    }

    private static boolean runsAloneIn(CompiledNode node, CompiledNode parent) {

        if (parent.is(MachineParts.STATE)) {
            return node.is(MachineParts.DO) ? parent.parts(MachineParts.STATE).isEmpty() : !parent.flag("Parallel");
        }
        if (parent.is(TreeNodes.SEQUENCE) || parent.is(TreeNodes.SELECTOR)) {
            return !parent.flag("Reactive");
        }
        boolean decorates = parent.type().isTreeNode() && parent.children().equals(List.of(node));
        return ONE_AT_A_TIME.contains(parent.type()) || (decorates && !parent.is(TreeNodes.RESUMABLE));
    }

    /** Tells whether a node sets all its numbers and targets anew each time that it starts. */
    static boolean forgets(CompiledNode node, Palette palette) {
        if (node.is(TreeNodes.SEQUENCE) || node.is(TreeNodes.SELECTOR)) {
            return !node.flag("Memory");
        }
        if (node.is(TreeNodes.ACTION) || node.is(TreeNodes.CONTROL)) {
            // An output that is given no variable keeps its value, and so does the game's code in a target.
            return node.parts(ScoringParts.TARGET).isEmpty()
                    && palette.typeNamedBy(node).orElseThrow().parameters().stream()
                            .noneMatch(it -> it.isOutput() && !node.arguments().containsKey(it.name()));
        }
        return FORGETFUL.contains(node.type());
    }
}
