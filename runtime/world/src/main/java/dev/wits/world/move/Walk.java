package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Contact;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import dev.wits.world.ground.Rays;
import dev.wits.world.path.Corner;
import dev.wits.world.path.Query;
import dev.wits.world.save.Ranks;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.Spots;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pawn on its way to the cheapest of some goals. It stands still while it waits for a path. */
public final class Walk {
    /** How far a goal may move, in metres, before the path to it is planned again. */
    private static final double DRIFT = 0.5;

    /** A path that is still open is kept for so many seconds, however the level changes. */
    private static final double LOYALTY = 0.5;

    /** How far from a corner the game may leave a body, in metres, that still counts as there. */
    private static final double REACHED = 0.1;

    /** A version that the navigator never has. */
    private static final int STALE = -1;

    private final Navigator navigator;
    private final Ground ground;
    private final Pawn pawn;
    private final PathPlanner planner;
    private final Supplier<@Nullable Dangers> surcharge;
    private final Deque<Corner> corners = new ArrayDeque<>();
    private final Progress progress = new Progress();
    private List<Spot> goals = List.of();
    private List<Integer> corridor = List.of();
    private @Nullable Query query;

    /** What its query charges for. */
    private @Nullable Dangers dangers;

    private Spot leftAt;
    private int version;
    private double age;

    /** Whether it has set out along a link, which it must then finish. */
    private boolean crossing;

    /** Whether it has walked the whole of its path, and so needs another if it is moved off its goal. */
    private boolean arrived;

    public Walk(Navigator navigator, Pawn pawn, PathPlanner planner, Supplier<@Nullable Dangers> surcharge) {
        this.navigator = navigator;
        this.ground = navigator.ground;
        this.pawn = pawn;
        this.planner = planner;
        this.surcharge = surcharge;
        this.leftAt = pawn.spot();
        navigator.walks.add(this);
    }

    public Pawn pawn() {
        return pawn;
    }

    /** Returns those that it has yet to reach. */
    public Collection<Corner> corners() {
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
        if (progress.isStuckAt(pawn.x(), pawn.y())) {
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
        pawn.face(corners.getFirst().at(), seconds);
        double fromX = pawn.x();
        double fromY = pawn.y();
        Spot aim = corners.getFirst().at();
        double stride = speed * seconds;
        while (stride >= 0 && !corners.isEmpty()) {
            Corner corner = corners.getFirst();
            stride = advance(corner, stride);
            if (!corner.equals(corners.peekFirst())) {
                aim = corner.at();
            }
        }
        progress.tried(fromX, fromY, aim, speed * seconds, seconds);
        leftAt = pawn.spot();
        arrived = corners.isEmpty();
        return arrived ? Status.SUCCESS : Status.RUNNING;
    }

    /** Says that it is as near its goal as it need be, so that getting no nearer is not being stuck. */
    public void rest() {
        progress.reset();
    }

    /** Says why a step has failed. */
    public String hindrance() {
        if (progress.isStuck()) {
            return "It is stuck: the game does not let its body get any further";
        }
        if (goals.isEmpty()) {
            return "It has nowhere to go";
        }
        return goals.stream().allMatch(ground::isWall)
                ? "Its goal is in a wall, or off the level"
                : "There is no way to its goal";
    }

    /** Ends it. One who is part way along a link is put at the far end. */
    public void stop() {
        if (crossing) {
            pawn.jumpTo(Contact.nearestOpen(ground, corners.getFirst().at()));
        }
        if (query != null) {
            query.cancel();
        }
        navigator.walks.remove(this);
    }

    /** Tells whether it is part way along a link. */
    public boolean isCrossing() {
        return crossing;
    }

    /** Goes towards a corner, and returns the stride that is left, which is negative if it did not get there. */
    private double advance(Corner corner, double stride) {
        Link link = corner.via();
        double distance = link != null && link.teleports() ? 0 : pawn.spot().distanceTo(corner.at());
        crossing = link != null && distance > stride;
        if (distance > stride) {
            pawn.moveTo(pawn.spot().towards(corner.at(), stride));
            return -1;
        }
        boolean jumps = link != null && (link.teleports() || ground.isWall(corner.at()));
        Spot end = jumps ? Contact.nearestOpen(ground, corner.at()) : corner.at();
        if (jumps) {
            pawn.jumpTo(end);
        } else {
            pawn.moveTo(end);
        }
        if (pawn.spot().distanceTo(end) > REACHED) {
            return -1;
        }
        corners.removeFirst();
        // The level may have changed during a crossing, so the rest waits for the next tick's check.
        return link != null ? -1 : stride - distance;
    }

    private void plan() {
        leftAt = pawn.spot();
        version = navigator.version();
        arrived = false;
        corners.clear();
        dangers = surcharge.get();
        query = navigator.ask(leftAt, goals, planner, dangers);
    }

    /** Returns false while it is still waiting for one. */
    private boolean takeAnswer() {
        if (query != null) {
            List<Corner> answer = query.answer();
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
        Corner next = corners.getFirst();
        if (!pawn.spot().equals(leftAt) && next.via() == null && !Rays.sees(ground, pawn.spot(), next.at())) {
            return true;
        }
        return version != navigator.version() && (age >= LOYALTY || !isOpen());
    }

    private boolean isOpen() {
        Spot from = pawn.spot();
        for (Corner corner : corners) {
            if (corner.via() == null
                    ? !Rays.sees(ground, from, corner.at())
                    : !ground.links().open().contains(corner.via())) {
                return false;
            }
            from = corner.at();
        }
        return true;
    }

    public void save(StateWriter out, Ranks ranks) {
        out.put("level", navigator.groundSave.levelHash())
                .put("planner", planner.name())
                .put("rank", ranks.of(navigator.walks, this));
        if (version == navigator.version()) {
            out.put("plannedOver", navigator.hash());
        }
        out.put("age", age).put("crossing", crossing).put("arrived", arrived);
        out.put("corridor", corridor.stream().mapToInt(Integer::intValue).toArray());
        Spots.put(out, "leftAt", leftAt);
        Spots.putAll(out, "goals", goals);
        Corner.saveAll(corners, "corners", out);
        progress.fields(SavedFields.to(out.group("progress")));
        if (dangers != null) {
            dangers.save(out.group("dangers"));
        }
        if (query != null) {
            query.save(out.group("query"), navigator.budget, ranks);
        }
    }

    /** Tells whether a saved walk was on a navigator's level, so that it can be restored. */
    public static boolean fits(StateReader in, Navigator navigator) {
        return in.longInteger("level") == navigator.groundSave.levelHash();
    }

    public static PathPlanner plannerOf(StateReader in) {
        return PathPlanner.valueOf(in.text("planner"));
    }

    /**
     * Restores into a new walk.
     *
     * @param noDangers takes the dangers that were saved, if any were
     */
    public void restore(StateReader in, Dangers noDangers, Ranks ranks) {
        ranks.restore(navigator.walks, this, in.integer("rank"));
        version = in.has("plannedOver") && in.longInteger("plannedOver") == navigator.hash()
                ? navigator.version()
                : STALE;
        age = in.number("age");
        arrived = in.bool("arrived");
        corridor = Arrays.stream(in.integers("corridor")).boxed().toList();
        leftAt = Spots.one(in, "leftAt");
        goals = Spots.all(in, "goals");
        corners.addAll(Corner.restoreAll(in, "corners", ground));
        crossing = in.bool("crossing");
        progress.fields(SavedFields.from(in.group("progress")));
        if (in.has("dangers")) {
            noDangers.restore(in.group("dangers"));
            dangers = noDangers;
        }
        if (in.has("query")) {
            query = navigator.restoreQuery(in.group("query"), planner, dangers, ranks);
        }
    }
}
