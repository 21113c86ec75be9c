package dev.wits.diagram.machine;

import dev.wits.diagram.machine.RoutingGrid.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds one arrow's way over the grid with A*. Putting the label down is a step of the search like any other, so an
 * arrow goes out of its way to where its label fits, and no label is ever left without room.
 *
 * <p>There always is a way: states stand apart, the grid has no edge, and nothing but a state is impassable.
 */
final class ArrowSearch {
    // Costs, in squares of plain going.
    private static final double BEND = 4;
    private static final double TIGHT = 0.6;
    private static final double TIGHT_BEND = 6;
    private static final double CRAMPED_HEAD = 10;
    private static final double BORDER = 8;
    private static final double HEADING = 1;
    private static final double CROSSING = 6;
    private static final double SHARED_LINE = 14;
    private static final double THROUGH_TEXT = 40;

    /** How many steps are tried before settling for a worse way that is quicker to find. */
    private static final int PATIENCE = 2_500;

    private final RoutingGrid terrain;
    private final Set<LayoutState> passable;
    private final BorderPorts goal;
    private final boolean endsAtLabel;
    private final @Nullable ToDoubleFunction<Spot> labelCost;
    private final List<Step> starts = new ArrayList<>();
    private List<Spot> bends = List.of();

    /** One square of a way. Its stage counts the bends that are behind it or, without bends, is 1 once the label is down. */
    private record Step(
            Spot spot,
            Heading heading,
            int stage,
            double cost,
            boolean arrived,
            @Nullable Step previous) {
        /** Numbers the ways of standing on one point, which the search tells apart. */
        int stance() {
            return Heading.ALL.size() * stage + heading.index;
        }
    }

    private record Lead(Step step, double promise) implements Comparable<Lead> {
        @Override
        public int compareTo(Lead other) {
            return Double.compare(promise, other.promise);
        }
    }

    /**
     * Prepares a search that ends on the goal's border or, if it ends at its label, somewhere beyond that.
     *
     * @param passable the machine, and the states that it may run through
     * @param labelCost what it costs to put the label on a point, or null if there is no label
     */
    ArrowSearch(
            BorderPorts goal,
            boolean endsAtLabel,
            RoutingGrid terrain,
            Set<LayoutState> passable,
            @Nullable ToDoubleFunction<Spot> labelCost) {
        this.goal = goal;
        this.endsAtLabel = endsAtLabel;
        this.terrain = terrain;
        this.passable = passable;
        this.labelCost = labelCost;
    }

    /** Has the way pass some points, all different and all passable, in order. Its label then has its place already. */
    ArrowSearch through(List<Spot> points) {
        bends = points;
        return this;
    }

    private int lastStage() {
        return Math.max(1, bends.size());
    }

    /** Returns every point of the best way from a state's border. Each heading may have a cost of its own to set out on. */
    List<Spot> from(BorderPorts doors, ToDoubleFunction<Heading> reluctance) {
        for (Spot spot : doors.spotsOn(terrain)) {
            for (Heading heading : Heading.ALL) {
                start(
                        spot,
                        heading,
                        doors.costAt(spot, heading) + reluctance.applyAsDouble(heading) + costOfArrows(spot, heading));
            }
        }
        return find();
    }

    /** Returns every point of the best way from one point. */
    List<Spot> from(Spot fork) {
        for (Heading heading : Heading.ALL) {
            start(fork, heading, 0);
        }
        return find();
    }

    private void start(Spot spot, Heading heading, double cost) {
        if (Double.isFinite(cost)) {
            int stage = labelCost == null && bends.isEmpty() ? 1 : 0;
            advance(new Step(spot, heading, stage, cost, false, null), heading, starts::add);
        }
    }

    private List<Spot> find() {
        Step last = null;
        for (int haste = 1; last == null; haste *= 2) {
            last = search(1.1 * haste, (long) PATIENCE * haste);
        }
        Deque<Spot> path = new ArrayDeque<>();
        for (Step step = last; step != null; step = step.previous()) {
            if (!step.spot().equals(path.peekFirst())) {
                path.addFirst(step.spot());
            }
        }
        return List.copyOf(path);
    }

    private @Nullable Step search(double greed, long patience) {
        PriorityQueue<Lead> leads = new PriorityQueue<>();
        Map<Spot, boolean[]> tried = new HashMap<>();
        Consumer<Step> consider = step -> {
            boolean[] stances = tried.get(step.spot());
            if (step.arrived() || stances == null || !stances[step.stance()]) {
                leads.add(new Lead(step, step.cost() + greed * squaresLeft(step)));
            }
        };
        starts.forEach(consider);
        for (long steps = 0; steps < patience; ) {
            Step step = leads.remove().step();
            if (step.arrived()) {
                return step;
            }
            boolean[] stances =
                    tried.computeIfAbsent(step.spot(), unused -> new boolean[Heading.ALL.size() * (lastStage() + 1)]);
            if (!stances[step.stance()]) {
                stances[step.stance()] = true;
                steps++;
                goOn(step, consider);
            }
        }
        return null;
    }

    private double squaresLeft(Step step) {
        Spot spot = step.spot();
        int squares = 0;
        for (int i = step.stage(); i < bends.size(); i++) {
            squares += Math.abs(bends.get(i).column - spot.column) + Math.abs(bends.get(i).row - spot.row);
            spot = bends.get(i);
        }
        boolean isOut = endsAtLabel
                && (!bends.isEmpty()
                        || !goal.box()
                                .contains(spot.position().x(), spot.position().y()));
        return squares + (isOut ? 0 : goal.squaresFrom(spot));
    }

    private void goOn(Step step, Consumer<Step> then) {
        double cost =
                labelCost == null || step.stage() > 0 ? Double.POSITIVE_INFINITY : labelCost.applyAsDouble(step.spot());
        if (Double.isFinite(cost)) {
            then.accept(new Step(step.spot(), step.heading(), 1, step.cost() + cost, endsAtLabel, step));
        }
        // Where the label costs nothing, no way is better for carrying it further.
        if (cost > 0) {
            for (Heading heading : Heading.ALL) {
                if (!heading.isOpposite(step.heading())) {
                    advance(step, heading, then);
                }
            }
        }
    }

    private void advance(Step from, Heading heading, Consumer<Step> then) {
        Spot spot = terrain.next(from.spot(), heading);
        double cost = from.cost() + 1 + costOfArrows(spot, heading);
        if (heading != from.heading()) {
            cost += BEND + (from.spot().tight ? TIGHT_BEND : 0);
        }
        if (from.stage() == lastStage() && spot.onBorder && Double.isFinite(goal.costAt(spot, heading))) {
            cost += goal.costAt(spot, heading) + (heading == from.heading() ? 0 : CRAMPED_HEAD);
            then.accept(new Step(spot, heading, from.stage(), cost, true, from));
        } else if (passable.contains(spot.owner)) {
            boolean isBend =
                    from.stage() < bends.size() && bends.get(from.stage()).equals(spot);
            int stage = from.stage() + (isBend ? 1 : 0);
            boolean arrived = isBend && endsAtLabel && stage == lastStage();
            then.accept(new Step(spot, heading, stage, cost + costOfGround(spot), arrived, from));
        }
    }

    private static double costOfArrows(Spot spot, Heading heading) {
        boolean along = heading.isLevel() ? spot.arrowAcross : spot.arrowDown;
        return along ? SHARED_LINE : spot.arrowAcross || spot.arrowDown ? CROSSING : 0;
    }

    private static double costOfGround(Spot spot) {
        return (spot.tight ? TIGHT : 0)
                + (spot.onBorder ? BORDER : 0)
                + (spot.inHeading ? HEADING : 0)
                + (spot.written ? THROUGH_TEXT : 0);
    }
}
