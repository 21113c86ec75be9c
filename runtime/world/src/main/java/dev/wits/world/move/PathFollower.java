package dev.wits.world.move;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.PathPlanner;
import dev.wits.world.mesh.Corner;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.TrackedBody;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One tracked body on its way to the cheapest of some goals. Its action steps it, and it coasts between those steps. */
public final class PathFollower {
    private final PathService service;
    private final Agent agent;
    private final TrackedBody tracked;
    private final Route route;
    private final Gait gait;

    /** The speed of its latest step, which is 0 while it is to stay where it is. */
    private double speed;

    /** How near its goal it stops coasting, in metres. */
    private double nearEnough;

    /** Whether its action has stepped it in this tick. */
    private boolean stepped;

    /** Whether its action has ended it. */
    boolean isOver;

    /** Why it could not cross a link. Its action ends as soon as there is such a reason. */
    private String linkFailure = "";

    public PathFollower(
            PathService service,
            Agent agent,
            TrackedBody tracked,
            PathPlanner planner,
            Supplier<@Nullable DangerCosts> surcharge) {
        this.service = service;
        this.agent = agent;
        this.tracked = tracked;
        this.route = new Route(service, tracked, planner, surcharge);
        this.gait = new Gait(service, tracked, route);
        service.add(this);
    }

    public TrackedBody tracked() {
        return tracked;
    }

    /** Returns those that it has yet to reach. */
    public Collection<Corner> corners() {
        return Collections.unmodifiableCollection(route.corners);
    }

    /** Returns the cells in the middle of the areas that its path was planned over. */
    public List<Integer> corridor() {
        return route.corridor;
    }

    public List<Spot> goals() {
        return route.goals;
    }

    /** Says how fast it will go, before its first step, so that the time of jumps can be weighed against detours. */
    public void expectSpeed(double metresASecond) {
        speed = metresASecond;
    }

    /** Says how near its goal its action will be content, so that it does not coast on past there. */
    public void stopWithin(double metres) {
        nearEnough = metres;
    }

    /** Sets one goal, which may move. The path is kept if it still leads there, or nearly there while the end is far off. */
    public void headFor(Spot goal) {
        if (!gait.onLink && !gait.handedOver && !isAt(goal) && route.needsPathTo(goal)) {
            headForAny(List.of(goal));
        }
    }

    public void headForAny(List<Spot> places) {
        route.goals = places;
        plan(true);
    }

    private void plan(boolean keep) {
        gait.settle(speed);
        gait.noteWhereItIs();
        route.plan(speed, keep);
    }

    /** Tells whether the path that it has ends at a place, and not where that was a while ago. */
    public boolean isFor(Spot goal) {
        return route.isFor(goal);
    }

    /** Tells whether it has walked to a goal and stayed there. A floor may not let it stand at the very place. */
    public boolean isAt(Spot goal) {
        return route.hasArrived() && route.isFor(goal) && !gait.wasMoved(route.isOnRails() ? 0 : 2 * Gait.REACHED);
    }

    /** Tells whether it is part way along a link. */
    public boolean isCrossing() {
        return gait.onLink || gait.handedOver || service.crossings.isFlying(tracked);
    }

    /** Walks for so many seconds. It fails if there is no goal, or no way to it, or the game holds the body back. */
    public Status step(double newSpeed, double seconds) {
        gait.settle(speed);
        speed = newSpeed;
        stepped = true;
        Status crossed = takeBack();
        if (crossed != Status.SUCCESS) {
            return crossed;
        } else if (gait.stuckDetector.isStuckAt(tracked.x(), tracked.y())) {
            return Status.FAILURE;
        }
        route.growOlder(seconds);
        route.takeAnswer();
        if (!gait.onLink && !route.corners.isEmpty()) {
            replanIfStale();
        }
        if (!route.corners.isEmpty()) {
            gait.walk(speed, seconds, false);
        } else if (!route.isWaiting() && !route.hasArrived()) {
            return Status.FAILURE;
        }
        return route.hasArrived() ? Status.SUCCESS : Status.RUNNING;
    }

    /** Another action may have moved it behind a wall, or the level may have changed. */
    private void replanIfStale() {
        if (route.isWaiting()) {
            if (route.isCut()) {
                route.corners.clear();
            }
        } else if (route.isLost(gait.wasMoved(0))) {
            plan(false);
        } else if (route.isOld()) {
            plan(!route.isOnRails() && !route.isCut());
        } else if (route.isCut()) {
            plan(false);
        }
        route.takeAnswer();
    }

    /** Takes the body back from a link, and succeeds if it is free to walk. It also waits for an earlier walk's jump. */
    private Status takeBack() {
        Crossing crossing = service.crossings.of(tracked);
        if (crossing == null) {
            if (gait.handedOver) {
                // It was restored without its crossing.
                gait.handedOver = false;
                plan(false);
            }
            return Status.SUCCESS;
        } else if (!gait.handedOver) {
            Corner next = route.corners.peekFirst();
            if (crossing.isFlying()) {
                return Status.RUNNING;
            }
            linkFailure = next != null && next.via() != null ? "It is already crossing a link" : "";
            return linkFailure.isEmpty() ? Status.SUCCESS : Status.FAILURE;
        } else if (!crossing.isOver()) {
            return Status.RUNNING;
        }
        gait.handedOver = false;
        service.crossings.end(tracked);
        linkFailure = crossing.failure();
        if (!linkFailure.isEmpty()) {
            return Status.FAILURE;
        } else if (crossing.isCalledOff()) {
            plan(false);
        } else {
            route.pass();
        }
        gait.noteWhereItIs();
        gait.stuckDetector.reset();
        return Status.SUCCESS;
    }

    /** Walks on as it was, if its action has not stepped it in this tick. Whatever needs deciding waits for that action. */
    void coast(double seconds, int groundVersion) {
        if (stepped || speed == 0 || seconds == 0 || agent.isAsleep() || tracked.isGone()) {
            stepped = false;
            return;
        }
        try {
            if (!service.locomotion.isDriven(tracked) && gait.glide(seconds, groundVersion)) {
                return;
            }
            gait.settle(speed);
            if (isFreeToCoast(seconds)) {
                int corners = route.corners.size();
                gait.walk(speed, seconds, true);
                if (route.corners.size() == corners) {
                    gait.glideOn(speed, seconds, nearEnough);
                }
            }
        } catch (FaultException fault) {
            // Its action meets the same fault, and reports it.
            speed = 0;
        }
    }

    /** Brings what a glide reads into the processor's cache. The result means nothing. */
    double fetch() {
        return gait.leftX + tracked.x() + (agent.isAsleep() ? 0 : tracked.body().facing());
    }

    private boolean isFreeToCoast(double seconds) {
        Crossing crossing = service.crossings.of(tracked);
        if (gait.handedOver && crossing != null && crossing.hasSucceeded()) {
            takeBack();
        } else if (gait.handedOver || (crossing != null && crossing.isFlying())) {
            return false;
        }
        route.growOlder(seconds);
        route.takeAnswer();
        return !route.corners.isEmpty()
                && !gait.stuckDetector.isStuckAt(tracked.x(), tracked.y())
                && (gait.onLink
                        || !(isNearEnough()
                                || route.isCutWithin(speed * seconds)
                                || (gait.wasMoved(0) && route.isLost(true))));
    }

    private boolean isNearEnough() {
        if (nearEnough == 0) {
            return false;
        }
        Spot goal = route.goals.get(0);
        return Arrival.gap(tracked, goal) <= nearEnough && service.ground.isOpenBetween(tracked.spot(), goal);
    }

    /** Says that it is as near its goal as it need be, so that getting no nearer is not being stuck. */
    public void rest() {
        gait.settle(speed);
        gait.stuckDetector.reset();
    }

    /** Has it stay where it is until its next step. */
    public void pause() {
        gait.settle(speed);
        speed = 0;
    }

    /** Says why a step has failed. */
    public String hindrance() {
        if (!linkFailure.isEmpty()) {
            return linkFailure;
        } else if (gait.stuckDetector.isStuck()) {
            return StuckDetector.STUCK;
        } else if (route.goals.isEmpty()) {
            return "It has nowhere to go";
        } else if (service.isGames()) {
            return "The game finds no way that reaches its goal";
        } else if (route.goals.stream().allMatch(service.ground.narrowest()::isBlocked)) {
            return "Its goal is in a wall, or off the level";
        } else if (route.floor.isBlocked(tracked.spot())) {
            return "There is no way to its goal: it stands in a wall, off the level, or where it does not fit";
        }
        return "There is no way to its goal";
    }

    /** Ends it. One who is walking along a grid's link is put at the far end, and one who is in the air goes on. */
    public void stop() {
        speed = 0;
        isOver = true;
        service.remove(this);
        route.cancel();
        if (gait.onLink) {
            tracked.jumpTo(route.floor.nearestOpen(route.corners.getFirst().at()));
        } else if (gait.handedOver) {
            service.crossings.abandon(tracked);
        }
    }

    public void save(StateWriter out, SavedOrder ranks) {
        out.put("rank", ranks.of(service.walks, this)).put("speed", speed).put("nearEnough", nearEnough);
        route.save(out, ranks);
        gait.save(out);
    }

    /** Tells whether a saved walk can be restored. */
    public static boolean fits(StateReader in, PathService service) {
        return Route.fits(in, service);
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
        ranks.restore(service.walks, this, in.integer("rank"));
        ranks.restore(service.listed, this, in.integer("rank"));
        if (in.has("speed")) {
            speed = in.number("speed");
            nearEnough = in.number("nearEnough");
        }
        route.restore(in, speed, noDangers, ranks);
        gait.restore(in);
        if (gait.handedOver) {
            service.crossings.reclaim(tracked, route);
        }
    }
}
