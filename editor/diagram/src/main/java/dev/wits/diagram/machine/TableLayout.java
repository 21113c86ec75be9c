package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Arranges a crowded level as a table, in written order. The rows run back and forth, so that each state stands beside
 * the next. Under each state there is room for the transitions that are drawn as {@link Connectors}.
 */
final class TableLayout {
    private static final double LABEL_MARGIN = 3.0 * Grid.PITCH;
    private static final double GAP = 5.0 * Grid.PITCH;

    private final SiblingStates siblings;
    private final List<LayoutState> states;

    private TableLayout(SiblingStates siblings) {
        this.siblings = siblings;
        this.states = siblings.states;
    }

    static void arrange(SiblingStates siblings) {
        new TableLayout(siblings).arrange();
    }

    private void arrange() {
        Box[] cells = new Box[states.size()];
        Arrays.setAll(cells, this::cellOf);
        double meanWidth =
                Arrays.stream(cells).mapToDouble(Box::width).average().orElseThrow();
        double meanHeight =
                Arrays.stream(cells).mapToDouble(Box::height).average().orElseThrow();
        int columns = (int) Math.ceil(Math.sqrt(cells.length * LayeredLayout.ASPECT * meanHeight / meanWidth));
        double[] lefts = new double[columns + 1];
        double[] tops = new double[cells.length / columns + 2];
        for (int i = 0; i < cells.length; i++) {
            int column = columnOf(i, columns);
            lefts[column + 1] = Math.max(lefts[column + 1], Grid.even(cells[i].width()));
            tops[i / columns + 1] = Math.max(tops[i / columns + 1], Grid.even(cells[i].height()));
        }
        Arrays.parallelPrefix(lefts, Double::sum);
        Arrays.parallelPrefix(tops, Double::sum);
        for (int i = 0; i < cells.length; i++) {
            int column = columnOf(i, columns);
            double middle = (lefts[column] + lefts[column + 1]) / 2;
            LayoutState state = states.get(i);
            state.moveTo(new Box(middle - state.shape.width() / 2, tops[i / columns], 0, 0));
        }
    }

    private static int columnOf(int index, int columns) {
        return index / columns % 2 == 0 ? index % columns : columns - 1 - index % columns;
    }

    /** Returns the size of a state with its connectors, and with its share of the labels between it and its neighbours. */
    private Box cellOf(int index) {
        LayoutState state = states.get(index);
        Box claim = siblings.claimOf(state);
        Box connectors = Connectors.sizeOf(siblings.leaving(state));
        double between = Math.max(labelsTo(state, index - 1), labelsTo(state, index + 1));
        return new Box(
                0,
                0,
                Math.max(Math.max(claim.width(), connectors.width()) + GAP, state.shape.width() + between),
                claim.height() + connectors.height() + GAP);
    }

    private double labelsTo(LayoutState state, int neighbour) {
        SiblingStates.Pair pair = neighbour < 0 || neighbour == states.size()
                ? null
                : siblings.pairs.get(Set.of(state, states.get(neighbour)));
        return pair == null ? 0 : pair.labels(true).width() + 2 * LABEL_MARGIN;
    }
}
