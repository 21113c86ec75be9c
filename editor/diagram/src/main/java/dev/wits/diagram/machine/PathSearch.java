package dev.wits.diagram.machine;

import dev.wits.diagram.machine.Terrain.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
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
final class PathSearch {
    // Costs, in squares of plain going.
    private static final double BEND = 4;
    private static final double TIGHT = 0.6;
    private static final double TIGHT_BEND = 3;
    private static final double BORDER = 8;
    private static final double HEADING = 1;
    private static final double CROSSING = 6;
    private static final double SHARED_LINE = 14;
    private static final double THROUGH_TEXT = 40;

    /** How many steps are tried before settling for a worse way that is quicker to find. */
    private static final int PATIENCE = 12_000;

    private final Terrain terrain;
    private final Set<Vertex> passable;
    private final @Nullable Doors goal;
    private final @Nullable ToDoubleFunction<Spot> labelCost;
    private final List<Step> starts = new ArrayList<>();

    private record Stance(Spot spot, Heading heading, boolean labelled) {}

    private record Step(
            Stance stance,
            double cost,
            boolean arrived,
            @Nullable Step previous) {}

    private record Lead(Step step, double promise) {}

    /**
     * @param passable the machine, and the states that it may run through
     * @param goal where it ends, or null to end at its label
     * @param labelCost what it costs to put the label on a point, or null if there is no label
     */
    PathSearch(
            Terrain terrain, Set<Vertex> passable, @Nullable Doors goal, @Nullable ToDoubleFunction<Spot> labelCost) {
        this.terrain = terrain;
        this.passable = passable;
        this.goal = goal;
        this.labelCost = labelCost;
    }

    /** Returns every point of the best way from a state's border. Each heading may have a cost of its own to set out on. */
    List<Spot> from(Doors doors, ToDoubleFunction<Heading> reluctance) {
        for (Spot spot : doors.spotsOn(terrain)) {
            for (Heading heading : Heading.values()) {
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
        for (Heading heading : Heading.values()) {
            start(fork, heading, 0);
        }
        return find();
    }

    private void start(Spot spot, Heading heading, double cost) {
        if (Double.isFinite(cost)) {
            advance(new Step(new Stance(spot, heading, labelCost == null), cost, false, null), heading, starts::add);
        }
    }

    private List<Spot> find() {
        Step last = null;
        for (int haste = 1; last == null; haste *= 2) {
            last = search(1.1 * haste, (long) PATIENCE * haste);
        }
        Deque<Spot> path = new ArrayDeque<>();
        for (Step step = last; step != null; step = step.previous()) {
            if (!step.stance().spot().equals(path.peekFirst())) {
                path.addFirst(step.stance().spot());
            }
        }
        return List.copyOf(path);
    }

    private @Nullable Step search(double greed, long patience) {
        PriorityQueue<Lead> leads = new PriorityQueue<>(Comparator.comparingDouble(Lead::promise));
        Set<Stance> tried = new HashSet<>();
        Consumer<Step> consider = step -> {
            if (step.arrived() || !tried.contains(step.stance())) {
                double left = goal == null ? 0 : goal.squaresFrom(step.stance().spot());
                leads.add(new Lead(step, step.cost() + greed * left));
            }
        };
        starts.forEach(consider);
        while (tried.size() < patience) {
            Step step = leads.remove().step();
            if (step.arrived()) {
                return step;
            }
            if (tried.add(step.stance())) {
                putLabel(step, consider);
                for (Heading heading : Heading.values()) {
                    if (!heading.isOpposite(step.stance().heading())) {
                        advance(step, heading, consider);
                    }
                }
            }
        }
        return null;
    }

    private void putLabel(Step step, Consumer<Step> then) {
        Stance stance = step.stance();
        double cost = labelCost == null || stance.labelled()
                ? Double.POSITIVE_INFINITY
                : labelCost.applyAsDouble(stance.spot());
        if (Double.isFinite(cost)) {
            then.accept(new Step(
                    new Stance(stance.spot(), stance.heading(), true), step.cost() + cost, goal == null, step));
        }
    }

    private void advance(Step step, Heading heading, Consumer<Step> then) {
        Stance from = step.stance();
        Spot spot = terrain.at(from.spot().column + heading.across, from.spot().row + heading.down);
        Stance stance = new Stance(spot, heading, from.labelled());
        double cost = step.cost() + 1 + costOfArrows(spot, heading);
        if (heading != from.heading()) {
            cost += BEND + (from.spot().tight ? TIGHT_BEND : 0);
        }
        if (goal != null && from.labelled() && spot.onBorder && Double.isFinite(goal.costAt(spot, heading))) {
            then.accept(new Step(stance, cost + goal.costAt(spot, heading), true, step));
        } else if (passable.contains(spot.owner)) {
            then.accept(new Step(stance, cost + costOfGround(spot), false, step));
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
