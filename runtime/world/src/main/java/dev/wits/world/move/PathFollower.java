package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.grid.WallCollision;
import dev.wits.world.path.PathQuery;
import dev.wits.world.path.Waypoint;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One tracked body on its way to the cheapest of some goals. It stands still while it waits for a path. */
public final class PathFollower {
    /** How far a goal may move, in metres, before the path to it is planned again. */
    private static final double DRIFT = 0.5;

    /** A path that is still open is kept for so many seconds, however the level changes. */
    private static final double LOYALTY = 0.5;

    /** How far from a waypoint the game may leave a body, in metres, that still counts as there. */
    private static final double REACHED = 0.1;

    /** A version that the navigator never has. */
    private static final int STALE = -1;

    private final PathService pathService;
    private final NavGrid grid;
    private final TrackedBody tracked;
    private final PathPlanner planner;
    private final Supplier<@Nullable DangerCosts> surcharge;
    private final Deque<Waypoint> corners = new ArrayDeque<>();
    private final StuckDetector stuckDetector = new StuckDetector();
    private List<Spot> goals = List.of();
    private List<Integer> corridor = List.of();
    private @Nullable PathQuery query;

    /** What its query charges for. */
    private @Nullable DangerCosts dangers;

    private Spot leftAt;
    private int version;
    private double age;

    /** Whether it has set out along a link, which it must then finish. */
    private boolean crossing;

    /** Whether it has walked the whole of its path, and so needs another if it is moved off its goal. */
    private boolean arrived;

    public PathFollower(
            PathService pathService,
            TrackedBody tracked,
            PathPlanner planner,
            Supplier<@Nullable DangerCosts> surcharge) {
        this.pathService = pathService;
        this.grid = pathService.grid;
        this.tracked = tracked;
        this.planner = planner;
        this.surcharge = surcharge;
        this.leftAt = tracked.spot();
        pathService.walks.add(this);
    }

    public TrackedBody tracked() {
        return tracked;
    }

    /** Returns those that it has yet to reach. */
    public Collection<Waypoint> corners() {
        return Collections.unmodifiableCollection(corners);
    }

    /** Returns the cells in the middle of the areas that its path was planned over. */
    public List<Integer> corridor() {
        return corridor;
    }

    /** Sets one goal, which may move. The path is kept if it still leads there, or nearly there while the end is far off. */
    public void headFor(Spot goal) {
        double slack = corners.size() > 1 ? DRIFT : 0;
        if (query == null
                && !crossing
                && (arrived || goals.isEmpty() || goals.get(0).distanceTo(goal) > slack)) {
            headForAny(List.of(goal));
        }
    }

    public void headForAny(List<Spot> places) {
        goals = places;
        plan();
    }

    /** Tells whether the path that it has ends at a place, and not where that was a while ago. */
    public boolean isFor(Spot goal) {
        return goals.equals(List.of(goal));
    }

    /** Walks for so many seconds. It fails if there is no goal, or no way to it, or the game holds the body back. */
    public Status step(double speed, double seconds) {
        if (stuckDetector.isStuckAt(tracked.x(), tracked.y())) {
            return Status.FAILURE;
        }
        age += seconds;
        if (!takeAnswer()) {
            return Status.RUNNING;
        }
        if (!crossing && !corners.isEmpty() && isStale()) {
            plan();
            if (!takeAnswer()) {
                return Status.RUNNING;
            }
        }
        if (corners.isEmpty()) {
            return Status.FAILURE;
        }
        tracked.face(corners.getFirst().at(), seconds);
        double fromX = tracked.x();
        double fromY = tracked.y();
        Spot aim = corners.getFirst().at();
        double stride = speed * seconds;
        while (stride >= 0 && !corners.isEmpty()) {
            Waypoint corner = corners.getFirst();
            stride = advance(corner, stride);
            if (!corner.equals(corners.peekFirst())) {
                aim = corner.at();
            }
        }
        stuckDetector.tried(fromX, fromY, aim, speed * seconds, seconds);
        leftAt = tracked.spot();
        arrived = corners.isEmpty();
        return arrived ? Status.SUCCESS : Status.RUNNING;
    }

    /** Says that it is as near its goal as it need be, so that getting no nearer is not being stuck. */
    public void rest() {
        stuckDetector.reset();
    }

    /** Says why a step has failed. */
    public String hindrance() {
        if (stuckDetector.isStuck()) {
            return "It is stuck: the game does not let its body get any further";
        }
        if (goals.isEmpty()) {
            return "It has nowhere to go";
        }
        return goals.stream().allMatch(grid::isWall)
                ? "Its goal is in a wall, or off the level"
                : "There is no way to its goal";
    }

    /** Ends it. One who is part way along a link is put at the far end. */
    public void stop() {
        if (crossing) {
            tracked.jumpTo(WallCollision.nearestOpen(grid, corners.getFirst().at()));
        }
        if (query != null) {
            query.cancel();
        }
        pathService.walks.remove(this);
    }

    /** Tells whether it is part way along a link. */
    public boolean isCrossing() {
        return crossing;
    }

    /** Goes towards a waypoint, and returns the stride that is left, which is negative if it did not get there. */
    private double advance(Waypoint corner, double stride) {
        GridLink link = corner.via();
        double distance = link != null && link.teleports() ? 0 : tracked.spot().distanceTo(corner.at());
        crossing = link != null && distance > stride;
        if (distance > stride) {
            tracked.moveTo(tracked.spot().towards(corner.at(), stride));
            return -1;
        }
        boolean jumps = link != null && (link.teleports() || grid.isWall(corner.at()));
        Spot end = jumps ? WallCollision.nearestOpen(grid, corner.at()) : corner.at();
        if (jumps) {
            tracked.jumpTo(end);
        } else {
            tracked.moveTo(end);
        }
        if (tracked.spot().distanceTo(end) > REACHED) {
            return -1;
        }
        corners.removeFirst();
        // The level may have changed during a crossing, so the rest waits for the next tick's check.
        return link != null ? -1 : stride - distance;
    }

    private void plan() {
        leftAt = tracked.spot();
        version = pathService.version();
        arrived = false;
        corners.clear();
        dangers = surcharge.get();
        query = pathService.ask(leftAt, goals, planner, dangers);
    }

    /** Returns false while it is still waiting for one. */
    private boolean takeAnswer() {
        if (query != null) {
            List<Waypoint> answer = query.answer();
            if (answer == null) {
                return false;
            }
            corners.addAll(answer);
            corridor = query.corridor();
            query = null;
            dangers = null;
            age = 0;
        }
        return true;
    }

    /** Another action may have moved it behind a wall, or the level may have changed. */
    private boolean isStale() {
        Waypoint next = corners.getFirst();
        if (!tracked.spot().equals(leftAt) && next.via() == null && !Raycasts.sees(grid, tracked.spot(), next.at())) {
            return true;
        }
        return version != pathService.version() && (age >= LOYALTY || !isOpen());
    }

    private boolean isOpen() {
        Spot from = tracked.spot();
        for (Waypoint corner : corners) {
            if (corner.via() == null
                    ? !Raycasts.sees(grid, from, corner.at())
                    : !grid.links().open().contains(corner.via())) {
                return false;
            }
            from = corner.at();
        }
        return true;
    }

    public void save(StateWriter out, SavedOrder ranks) {
        out.put("level", pathService.gridSave.levelHash())
                .put("planner", planner.name())
                .put("rank", ranks.of(pathService.walks, this));
        if (version == pathService.version()) {
            out.put("plannedOver", pathService.hash());
        }
        out.put("age", age).put("crossing", crossing).put("arrived", arrived);
        out.put("corridor", corridor.stream().mapToInt(Integer::intValue).toArray());
        SavedSpots.put(out, "leftAt", leftAt);
        SavedSpots.putAll(out, "goals", goals);
        Waypoint.saveAll(corners, "corners", out);
        stuckDetector.fields(SavedFields.to(out.group("progress")));
        if (dangers != null) {
            dangers.save(out.group("dangers"));
        }
        if (query != null) {
            query.save(out.group("query"), pathService.budget, ranks);
        }
    }

    /** Tells whether a saved walk was on a navigator's level, so that it can be restored. */
    public static boolean fits(StateReader in, PathService pathService) {
        return in.longInteger("level") == pathService.gridSave.levelHash();
    }

    public static PathPlanner plannerOf(StateReader in) {
        return PathPlanner.valueOf(in.text("planner"));
    }

    /**
     * Restores into a new walk.
     *
     * @param noDangers takes the dangers that were saved, if any were
     */
    public void restore(StateReader in, DangerCosts noDangers, SavedOrder ranks) {
        ranks.restore(pathService.walks, this, in.integer("rank"));
        version = in.has("plannedOver") && in.longInteger("plannedOver") == pathService.hash()
                ? pathService.version()
                : STALE;
        age = in.number("age");
        arrived = in.bool("arrived");
        corridor = Arrays.stream(in.integers("corridor")).boxed().toList();
        leftAt = SavedSpots.one(in, "leftAt");
        goals = SavedSpots.all(in, "goals");
        corners.addAll(Waypoint.restoreAll(in, "corners", grid));
        crossing = in.bool("crossing");
        stuckDetector.fields(SavedFields.from(in.group("progress")));
        if (in.has("dangers")) {
            noDangers.restore(in.group("dangers"));
            dangers = noDangers;
        }
        if (in.has("query")) {
            query = pathService.restoreQuery(in.group("query"), planner, dangers, ranks);
        }
    }
}
