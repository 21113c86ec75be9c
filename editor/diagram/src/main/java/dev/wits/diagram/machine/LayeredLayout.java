package dev.wits.diagram.machine;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.WrappingStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/**
 * Arranges the states of one level with ELK's layered algorithm. It remembers what it did for each level, so an editor that
 * keeps one pays only for the levels that an edit changes, and a row does not turn into a column over one more state.
 */
public final class LayeredLayout {
    /** The shape of the room that a window has for a graph. */
    static final double ASPECT = 1.7;

    /** A level no wider than this reads from left to right, even if a column would be more compact. */
    private static final double SHORT_ROW = 720;

    /** Network simplex lines states up best, but takes seconds over many more than this. */
    private static final int FEW = 6;

    private static final double STATE_GAP = 48;
    private static final double LAYER_GAP = 30;

    /** How much more room a level may take before it gives up the flow that it had. */
    private static final double LOYALTY = 1.8;

    /** By the name of the state that holds the level. */
    private final Map<String, Arrangement> earlier = new HashMap<>();

    private record Arrangement(LevelOutline outline, Flow flow, List<GraphLayout.Position> places) {}

    /** A way for the layers to follow one another. */
    private record Flow(Direction direction, WrappingStrategy wrapping, double handicap) {
        static final Flow ACROSS = new Flow(Direction.RIGHT, WrappingStrategy.OFF, 1);
        static final Flow DOWN = new Flow(Direction.DOWN, WrappingStrategy.OFF, 1);
        /** Harder to follow, so it must save a good deal of room. */
        static final Flow IN_ROWS = new Flow(Direction.RIGHT, WrappingStrategy.MULTI_EDGE, 1.15);
    }

    /** Lays them out in whichever way suits a window best, unless the last way still has room for their labels. */
    synchronized void arrange(SiblingStates siblings) {
        if (siblings.states.size() == 1) {
            return;
        }
        LevelOutline outline = siblings.outline();
        Arrangement arrangement = earlier.compute(
                siblings.owner.isMachine() ? "" : siblings.owner.element.value("Name"),
                (unused, last) -> last != null && outline.fitsWhere(last.outline(), last.places())
                        ? last
                        : best(siblings, outline, last == null ? null : last.flow()));
        for (int i = 0; i < siblings.states.size(); i++) {
            siblings.states.get(i).place = arrangement.places().get(i);
        }
    }

    private static Arrangement best(SiblingStates siblings, LevelOutline outline, @Nullable Flow before) {
        Arrangement best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Flow flow : List.of(Flow.ACROSS, Flow.DOWN, Flow.IN_ROWS)) {
            Box bounds = arrange(siblings, flow);
            double cost = flow.handicap * span(bounds) / (flow.equals(before) ? LOYALTY : 1);
            if (cost < least) {
                least = cost;
                best = new Arrangement(
                        outline,
                        flow,
                        siblings.states.stream().map(state -> state.place).toList());
            }
            if (flow.equals(Flow.ACROSS) && bounds.width() <= SHORT_ROW && (before == null || before.equals(flow))) {
                break;
            }
        }
        return requireNonNull(best);
    }

    private static double span(Box bounds) {
        return Math.max(bounds.width(), bounds.height() * ASPECT);
    }

    /** ELK's registries are not made for threads. */
    private static synchronized Box arrange(SiblingStates siblings, Flow flow) {
        LayoutMetaDataService.getInstance();
        ElkNode graph = graph(flow, siblings.states.size());
        Map<LayoutState, ElkNode> nodes = new LinkedHashMap<>();
        siblings.states.stream()
                .sorted(Comparator.comparing((LayoutState state) -> !state.kind.isHistory())
                        .thenComparing(state -> !siblings.isInitial(state)))
                .forEach(state -> {
                    ElkNode node = ElkGraphUtil.createNode(graph);
                    Box claim = centredClaim(siblings, state, flow);
                    node.setDimensions(claim.width(), claim.height());
                    // Groups that nothing joins are packed by priority: the initial state's, and then in written order.
                    node.setProperty(
                            LayeredOptions.PRIORITY, siblings.isInitial(state) ? Short.MAX_VALUE : -nodes.size());
                    nodes.put(state, node);
                });
        for (SiblingStates.Pair pair : siblings.pairs.values()) {
            ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(pair.from()), nodes.get(pair.to()));
            Box size = pair.labels(flow.direction == Direction.RIGHT);
            // ELK ignores a label without text.
            ElkLabel label = ElkGraphUtil.createLabel("label", edge);
            label.setDimensions(size.width(), size.height());
            label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
        }
        new RecursiveGraphLayoutEngine().layout(graph, new BasicProgressMonitor());
        nodes.forEach((state, node) -> {
            Box claim = centredClaim(siblings, state, flow);
            state.moveTo(state.placed().moved(node.getX() - claim.x(), node.getY() - claim.y()));
        });
        return siblings.bounds();
    }

    /** ELK lines nodes up by their middles, so a state must be in the middle of its node for its arrows to be straight. */
    private static Box centredClaim(SiblingStates siblings, LayoutState state, Flow flow) {
        Box claim = siblings.claimOf(state);
        Box box = state.placed();
        return claim.union(
                flow.direction == Direction.RIGHT
                        ? claim.moved(0, 2 * (box.centerY() - claim.centerY()))
                        : claim.moved(2 * (box.centerX() - claim.centerX()), 0));
    }

    private static ElkNode graph(Flow flow, int states) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        graph.setProperty(LayeredOptions.DIRECTION, flow.direction);
        graph.setProperty(LayeredOptions.WRAPPING_STRATEGY, flow.wrapping);
        graph.setProperty(LayeredOptions.ASPECT_RATIO, ASPECT);
        // Only the states' places are kept, so edges need no lanes of their own between the layers.
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 0.0);
        graph.setProperty(LayeredOptions.MERGE_EDGES, true);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(
                LayeredOptions.NODE_PLACEMENT_STRATEGY,
                states <= FEW ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        graph.setProperty(LayeredOptions.THOROUGHNESS, 2);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, STATE_GAP);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, STATE_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, BoxSpacing.LEAST);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, BoxSpacing.LEAST);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, LAYER_GAP);
        return graph;
    }
}
