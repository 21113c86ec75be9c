package dev.wits.diagram.machine;

/** Arranges the states of one level with ELK's layered algorithm. */
final class Layers {
    /** The shape of the room that a window has for a graph. */
    private static final double ASPECT = 1.7;

    /** A level no wider than this reads from left to right, even if a column would be more compact. */
    private static final double SHORT_ROW = 720;

    private static final double STATE_GAP = 48;
    private static final double LAYER_GAP = 30;

    private Layers() {}

    /** Lays them out across or down, whichever suits a window better. ELK's registries are not made for threads. */
    static synchronized void arrange(Level level) {
        if (level.states.size() == 1) {
            return;
        }
        Box across = arrange(level, Direction.RIGHT);
        if (across.width() > SHORT_ROW && span(arrange(level, Direction.DOWN)) > span(across)) {
            arrange(level, Direction.RIGHT);
        }
    }

    private static double span(Box bounds) {
        return Math.max(bounds.width(), bounds.height() * ASPECT);
    }

    private static Box arrange(Level level, Direction direction) {
        LayoutMetaDataService.getInstance();
        ElkNode graph = graph(direction);
        Map<Vertex, ElkNode> nodes = new LinkedHashMap<>();
        level.states.stream()
                .sorted(Comparator.comparing((Vertex state) -> !state.kind.isHistory()).thenComparing(state -> !level.isInitial(state)))
                .forEach(state -> {
                    ElkNode node = ElkGraphUtil.createNode(graph);
                    Box claim = level.claimOf(state);
                    node.setDimensions(claim.width(), claim.height());
                    nodes.put(state, node);
                });
        for (Level.Pair pair : level.pairs()) {
            ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(pair.from()), nodes.get(pair.to()));
            Box size = pair.labels(direction == Direction.RIGHT);
            // ELK ignores a label without text.
            ElkLabel label = ElkGraphUtil.createLabel("label", edge);
            label.setDimensions(size.width(), size.height());
            label.setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
        }
        new RecursiveGraphLayoutEngine().layout(graph, new BasicProgressMonitor());
        nodes.forEach((state, node) -> {
            Box claim = level.claimOf(state);
            state.moveTo(state.placed().moved(node.getX() - claim.x(), node.getY() - claim.y()));
        });
        return level.bounds();
    }

    private static ElkNode graph(Direction direction) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        graph.setProperty(LayeredOptions.DIRECTION, direction);
        graph.setProperty(LayeredOptions.ASPECT_RATIO, ASPECT);
        // Only the states' places are kept, so edges need no lanes of their own between the layers.
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.MERGE_EDGES, true);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, STATE_GAP);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, STATE_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, Elbowroom.LEAST);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, Elbowroom.LEAST);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, LAYER_GAP);
        return graph;
    }
}
