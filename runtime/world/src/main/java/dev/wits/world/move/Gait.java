package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.Arrival;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.TrackedBody;

/** Takes a body along its route, by moving it or by asking the game for a velocity, and hands it over at links. */
final class Gait extends Glide {
    /** How far from a corner the game may leave a body, in metres, that still counts as there. */
    static final double REACHED = 0.1;

    /** A driven body is asked to cover the last of its way in no fewer seconds, so that it does not overshoot. */
    private static final double EASING = 0.15;

    /** In metres: how far a glide goes between looks at the height of a mesh, and how far where its slope changes. */
    private static final double LONG_GLIDE = 2;

    private static final double SHORT_GLIDE = 0.15;

    /** A floor is even if its middle is no further than so many metres from the line between its ends. */
    private static final double EVEN = 0.01;

    private final PathService service;

    private final Route route;
    final StuckDetector stuckDetector = new StuckDetector();

    /** Whether it is walking along a grid's link, which it must then finish. */
    boolean onLink;

    /** Whether a {@link Crossing} has it, until that is over. */
    boolean handedOver;

    Gait(PathService service, TrackedBody tracked, Route route) {
        super(tracked);
        this.service = service;
        this.route = route;
        noteWhereItIs();
    }

    void noteWhereItIs() {
        leftX = tracked.x();
        leftY = tracked.y();
        aimed = Double.NaN;
    }

    /**
     * Goes on for so many seconds, along a route that has corners.
     *
     * @param coasting whether its action had no turn in this tick
     */
    void walk(double speed, double seconds, boolean coasting) {
        Corner first = route.corners.getFirst();
        if (!coasting || wasMoved(0) || tracked.body().facing() != aimed) {
            aimed = tracked.face(first.at(), seconds) ? tracked.body().facing() : Double.NaN;
        }
        double fromX = tracked.x();
        double fromY = tracked.y();
        Spot aim = service.locomotion.isDriven(tracked) ? drive(speed, seconds) : stride(speed, seconds);
        if (!route.isWaiting()) {
            stuckDetector.tried(fromX, fromY, aim, speed * seconds, seconds);
        }
        leftX = tracked.x();
        leftY = tracked.y();
        if (route.corners.isEmpty() || !route.corners.getFirst().at().equals(first.at())) {
            aimed = Double.NaN;
        }
    }

    /** Glides on from a step that has passed no corner, and stops so many metres from its goal. */
    void glideOn(double speed, double seconds, double nearEnough) {
        Corner next = route.corners.getFirst();
        if (next.via() != null || route.isWaiting() || service.isGames() || service.locomotion.isDriven(tracked)) {
            return;
        }
        Spot here = tracked.spot();
        double length =
                Math.min(here.groundDistanceTo(next.at()), here.groundDistanceTo(route.goals.get(0)) - nearEnough);
        length = service.hasHeights() ? Math.min(length, LONG_GLIDE) : length;
        if (length <= speed * seconds) {
            return;
        }
        Spot end = ahead(next.at(), length);
        if (service.hasHeights() && Math.abs(ahead(next.at(), length / 2).z() - (here.z() + end.z()) / 2) > EVEN) {
            length = Math.min(length, SHORT_GLIDE);
            end = ahead(next.at(), length);
        }
        beginGlide(end, length / speed, service.ground.version());
    }

    private Spot ahead(Spot corner, double metres) {
        double share = metres / tracked.spot().groundDistanceTo(corner);
        return route.floor.onFoot(
                tracked.spot(), new Spot(leftX + (corner.x() - leftX) * share, leftY + (corner.y() - leftY) * share));
    }

    @Override
    boolean isBarredFrom(Spot place) {
        return route.floor.isBarred(tracked.spot(), place);
    }

    /** Ends any glide, and counts it as the steps that it stood for. */
    void settle(double speed) {
        double seconds = endGlide();
        route.growOlder(seconds);
        stuckDetector.wentOn(speed * seconds, seconds);
    }

    /** Moves the body, and returns the last corner that it passed or else the one that it made for. */
    private Spot stride(double speed, double seconds) {
        Spot aim = route.corners.getFirst().at();
        double stride = speed * seconds;
        while (stride >= 0 && !route.corners.isEmpty()) {
            Corner corner = route.corners.getFirst();
            int before = route.corners.size();
            stride = handsOver(corner, speed) ? -1 : advance(corner, stride);
            if (route.corners.size() < before) {
                aim = corner.at();
            }
        }
        return aim;
    }

    /** Goes towards a corner, and returns the stride that is left, which is negative if it did not get there. */
    private double advance(Corner corner, double stride) {
        MeshLink link = corner.via();
        boolean teleports = link != null && link.kind() == LinkKind.TELEPORT;
        double distance = teleports ? 0 : tracked.spot().groundDistanceTo(corner.at());
        onLink = link != null && distance > stride;
        if (distance > stride) {
            moveTowards(corner.at(), distance, stride);
            return -1;
        }
        boolean jumps = link != null && (teleports || route.floor.isBlocked(corner.at()));
        Spot end = jumps ? route.floor.nearestOpen(corner.at()) : corner.at();
        if (jumps) {
            tracked.jumpTo(end);
        } else if (service.hasHeights()) {
            tracked.placeAt(end);
        } else {
            tracked.moveTo(end);
        }
        // One that waits for a new path stays on the leg that it asked from.
        if (!isWithin(end, REACHED) || route.isWaiting()) {
            return -1;
        }
        route.pass();
        // The level may have changed during a crossing, so the rest waits for the next tick's check.
        return link != null ? -1 : stride - distance;
    }

    private void moveTowards(Spot corner, double distance, double stride) {
        double x = tracked.x() + (corner.x() - tracked.x()) / distance * stride;
        double y = tracked.y() + (corner.y() - tracked.y()) / distance * stride;
        if (service.isGames()) {
            tracked.placeAt(new Spot(x, y, tracked.z() + (corner.z() - tracked.z()) / distance * stride));
        } else if (service.hasHeights()) {
            tracked.placeAt(new Spot(x, y, route.floor.heightAfter(tracked.x(), tracked.y(), tracked.z(), x, y)));
        } else {
            tracked.moveTo(new Spot(x, y));
        }
    }

    /** Asks the game for a velocity, and returns the corner that it makes for. Only the game's moves pass corners. */
    private Spot drive(double speed, double seconds) {
        Corner corner = route.corners.getFirst();
        while (!handsOver(corner, speed)) {
            boolean isLast = route.corners.size() == 1;
            if (!isWithin(corner.at(), isLast ? REACHED : Math.max(REACHED, tracked.radius() / 2))) {
                Vector2 way = Vector2.between(tracked.spot(), corner.at());
                double most = way.length() * (isLast ? seconds / Math.max(seconds, EASING) : 1);
                Vector2 step = way.sized(Math.min(speed * seconds, most));
                service.locomotion.wish(tracked, step.x(), step.y());
                break;
            } else if (route.isWaiting()) {
                break;
            }
            route.pass();
            if (isLast) {
                break;
            }
            corner = route.corners.getFirst();
        }
        return corner.at();
    }

    private boolean isWithin(Spot corner, double metres) {
        return tracked.spot().groundDistanceTo(corner) <= metres
                && (!service.hasHeights() || Arrival.isLevelWith(tracked, corner.z()));
    }

    /** Tells whether it walks no further, because a link leads to a corner. Only a grid's plain links are walked along. */
    private boolean handsOver(Corner corner, double speed) {
        MeshLink link = corner.via();
        if (link == null || onLink || (route.isOnRails() && !service.crossings.isHandled(tracked, link.kind()))) {
            return false;
        }
        if (!route.isWaiting() && speed > 0) {
            handedOver = service.crossings.begin(
                    tracked, route, service.hasHeights() ? link : timed(link, speed), !service.hasHeights());
        }
        return true;
    }

    /** Gives a grid's link the height and the time that it lacks. */
    private MeshLink timed(MeshLink link, double speed) {
        double seconds = link.kind() == LinkKind.TELEPORT ? 0 : link.from().distanceTo(link.to()) / speed;
        return new MeshLink(
                link.name(),
                link.kind(),
                link.from().withZ(tracked.z()),
                link.to().withZ(tracked.z()),
                seconds,
                0);
    }

    void save(StateWriter out) {
        out.put("crossing", onLink).put("handedOver", handedOver).put("aimed", aimed);
        SavedSpots.put(out, "leftAt", new Spot(leftX, leftY));
        saveGlide(out, service.ground);
        stuckDetector.fields(SavedFields.to(out.group("progress")));
    }

    void restore(StateReader in) {
        onLink = in.bool("crossing");
        handedOver = in.has("handedOver") && in.bool("handedOver");
        aimed = in.has("aimed") ? in.number("aimed") : Double.NaN;
        leftX = SavedSpots.one(in, "leftAt").x();
        leftY = SavedSpots.one(in, "leftAt").y();
        restoreGlide(in, service.ground);
        stuckDetector.fields(SavedFields.from(in.group("progress")));
    }
}
