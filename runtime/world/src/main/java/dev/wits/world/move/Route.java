package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.Fixtures;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.PathPlanner;
import dev.wits.world.ground.PathRequest;
import dev.wits.world.ground.Trip;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One body's goals, the path that it has to the cheapest of them, and the one that it is waiting for. */
final class Route {
    /** How far a goal may move, in metres, before the path to it is planned again. */
    private static final double DRIFT = 0.5;

    /** A path that is still open is kept for so many seconds, however the level changes. */
    private static final double LOYALTY = 0.5;

    /** How far from its leg a body may be taken, in metres, before the way on is checked. */
    private static final double STRAY = 0.5;

    /** A version that the ground never has. */
    private static final int STALE = -1;

    private final PathService service;
    private final Ground ground;
    private final TrackedBody tracked;
    private final PathPlanner planner;
    private final Supplier<@Nullable DangerCosts> surcharge;
    final Deque<Corner> corners = new ArrayDeque<>();
    List<Spot> goals = List.of();
    List<Integer> corridor = List.of();
    Floor floor;

    /** The size that its floor is for. */
    private double radius;

    private double height;
    private @Nullable PathRequest request;

    /** What its request charges for. */
    private @Nullable DangerCosts dangers;

    /** Where the leg to the next corner began or, while it waits, where it asked from. */
    private Spot legStart;

    private int version;
    private double age;

    /** Whether it has walked the whole of its path, and so needs another if it is moved off its goal. */
    private boolean arrived;

    Route(PathService service, TrackedBody tracked, PathPlanner planner, Supplier<@Nullable DangerCosts> surcharge) {
        this.service = service;
        this.ground = service.ground;
        this.tracked = tracked;
        this.planner = planner;
        this.surcharge = surcharge;
        this.floor = ground.narrowest();
        this.legStart = tracked.spot();
    }

    /** Tells whether the kit walks it over a grid, where it goes exactly as planned and searches are quick. */
    boolean isOnRails() {
        return !service.hasHeights() && !service.locomotion.isDriven(tracked);
    }

    boolean isWaiting() {
        return request != null;
    }

    boolean hasArrived() {
        return arrived;
    }

    /** Tells whether the path that it has ends at a place, and not where that was a while ago. */
    boolean isFor(Spot goal) {
        return goals.size() == 1 && driftTo(goal) == 0;
    }

    /** Tells whether a goal that may have moved needs another path. It does not if the end is far off and nearly right. */
    boolean needsPathTo(Spot goal) {
        if (isWaiting() || arrived || goals.isEmpty()) {
            return !isWaiting();
        }
        boolean isFar = corners.size() > 1 || (!isOnRails() && tracked.spot().distanceTo(goal) > 4 * DRIFT);
        // Someone who leaps a pit is over no floor, and is followed to where they were until they land.
        return driftTo(goal) > (isFar ? DRIFT : 0)
                && !(ground.hasHeights() && !service.isGames() && !corners.isEmpty() && floor.isBlocked(goal));
    }

    /** A walker on a slope carries a goal on the ground up and down with it, which is no reason to plan again. */
    private double driftTo(Spot goal) {
        Spot planned = goals.get(0);
        return service.hasHeights() && Math.abs(planned.z() - goal.z()) > DRIFT
                ? planned.distanceTo(goal)
                : planned.groundDistanceTo(goal);
    }

    /**
     * Asks for a path.
     *
     * @param keep whether the leg that it is on is still good to walk meanwhile
     */
    void plan(double speed, boolean keep) {
        cancel();
        if (!keep || isOnRails()) {
            corners.clear();
        }
        radius = service.isGames() ? 0 : tracked.radius();
        height = service.isGames() ? 0 : ground.heightOf(tracked);
        floor = ground.floorFor(radius, height);
        legStart = service.crossings.standOf(tracked);
        version = ground.version();
        arrived = false;
        dangers = surcharge.get();
        request = service.ask(tracked, floor, trip(speed));
    }

    private Trip trip(double speed) {
        return new Trip(legStart, goals, radius, speed > 0 ? speed : Fixtures.LINK_SPEED, planner, dangers);
    }

    void cancel() {
        if (request != null) {
            request.cancel();
            request = null;
        }
    }

    void growOlder(double seconds) {
        age += seconds;
    }

    /** Takes the path that it asked for, if that has come. */
    void takeAnswer() {
        List<Corner> answer = request == null ? null : request.answer();
        if (request == null || answer == null) {
            return;
        }
        boolean wentOn =
                !corners.isEmpty() && !answer.isEmpty() && !tracked.spot().equals(legStart);
        corners.clear();
        if (wentOn
                && (answer.get(0).via() != null || !isStraightTo(answer.get(0).at()))) {
            corners.add(new Corner(legStart, null));
        }
        corners.addAll(answer);
        corridor = request.corridor();
        request = null;
        dangers = null;
        age = 0;
    }

    private boolean isStraightTo(Spot place) {
        return service.isGames() || floor.isStraight(tracked.spot(), place);
    }

    /** Leaves the next corner behind. */
    void pass() {
        legStart = corners.removeFirst().at();
        // A game's path-finder may give the part of a way that it could find.
        arrived = corners.isEmpty()
                && (!service.isGames() || goals.stream().anyMatch(goal -> Arrival.standsFor(tracked, legStart, goal)));
    }

    /** Tells whether the link that it has come to can still be taken. The kit cannot know that of the game's. */
    boolean isNextLinkOpen() {
        MeshLink link = corners.isEmpty() ? null : corners.getFirst().via();
        return link == null || version == ground.version() || service.isGames() || floor.has(link);
    }

    /** Tells whether the game or another action has taken the body where its leg no longer leads on from. */
    boolean isLost(boolean wasMoved) {
        Corner next = corners.getFirst();
        if (isOnRails()) {
            return wasMoved && next.via() == null && !isStraightTo(next.at());
        } else if (!hasStrayed(next.via() == null ? next.at() : legStart)) {
            return false;
        } else if (service.isGames() || next.via() != null || !isStraightTo(next.at())) {
            return true;
        }
        legStart = tracked.spot();
        return false;
    }

    private boolean hasStrayed(Spot legEnd) {
        Vector2 leg = Vector2.between(legStart, legEnd);
        Vector2 way = Vector2.between(legStart, tracked.spot());
        double share = leg.dot(leg) == 0 ? 0 : Math.max(0, Math.min(1, way.dot(leg) / leg.dot(leg)));
        double nearestZ =
                Math.max(Math.min(legStart.z(), legEnd.z()), Math.min(Math.max(legStart.z(), legEnd.z()), tracked.z()));
        return way.minus(leg.times(share)).length() > STRAY
                || (service.hasHeights() && !Arrival.isLevelWith(tracked, nearestZ));
    }

    /** Tells whether the level has changed long enough after it planned that there may be a better way. */
    boolean isOld() {
        return version != ground.version() && age >= LOYALTY;
    }

    /** Tells whether the level has changed so as to cut its path. */
    boolean isCut() {
        return isCutWithin(Double.POSITIVE_INFINITY);
    }

    /** Does the same for the legs that begin within so many metres. */
    boolean isCutWithin(double metres) {
        if (version == ground.version() || service.isGames()) {
            return false;
        }
        Spot from = tracked.spot();
        double left = metres;
        for (Corner corner : corners) {
            if (corner.via() == null ? !floor.isStraight(from, corner.at()) : !floor.has(corner.via())) {
                return true;
            }
            left -= corner.via() == null ? from.groundDistanceTo(corner.at()) : 0;
            if (left < 0) {
                break;
            }
            from = corner.at();
        }
        return false;
    }

    void save(StateWriter out, SavedOrder ranks) {
        out.put("level", ground.levelHash()).put("planner", planner.name()).put("byGame", service.isGames());
        if (version == ground.version()) {
            out.put("plannedOver", ground.hash());
        }
        out.put("age", age).put("arrived", arrived).put("radius", radius).put("height", height);
        out.put("corridor", corridor.stream().mapToInt(Integer::intValue).toArray());
        SavedSpots.put(out, "legStart", legStart);
        SavedSpots.putAll(out, "goals", goals);
        Corner.saveAll(corners, "corners", out);
        if (dangers != null) {
            dangers.save(out.group("dangers"));
        }
        if (request != null) {
            request.save(out.group("query"), ranks);
        }
    }

    /** Tells whether one was saved on this level, with paths from the same source. */
    static boolean fits(StateReader in, PathService service) {
        return in.longInteger("level") == service.ground.levelHash()
                && (in.has("byGame") && in.bool("byGame")) == service.isGames();
    }

    void restore(StateReader in, double speed, DangerCosts noDangers, SavedOrder ranks) {
        version = in.has("plannedOver") && in.longInteger("plannedOver") == ground.hash() ? ground.version() : STALE;
        age = in.number("age");
        arrived = in.bool("arrived");
        // In older saves every body is of the usual size.
        if (in.has("radius")) {
            radius = in.number("radius");
            height = in.number("height");
            legStart = SavedSpots.one(in, "legStart");
        }
        floor = ground.floorFor(radius, height);
        corridor = Arrays.stream(in.integers("corridor")).boxed().toList();
        goals = SavedSpots.all(in, "goals");
        corners.addAll(Corner.restoreAll(in, "corners", floor::restoreLink));
        if (in.has("dangers")) {
            noDangers.restore(in.group("dangers"));
            dangers = noDangers;
        }
        if (in.has("query")) {
            request = service.restore(in.group("query"), tracked, floor, trip(speed), ranks);
        }
    }
}
