package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the actions that walk have in common: a speed, and a path that is planned again when it goes stale. */
abstract class Walking implements Action {
    /** How far a goal may move, in metres, before the path to it is planned again. */
    private static final double DRIFT = 0.5;

    private final FloatValue speed;
    private final Function<Agent, Trip> trips;

    private static final class Trip {
        @Nullable
        Spot goal;

        @Nullable
        Spot leftAt;

        List<Spot> corners = List.of();
    }

    Walking(Setup node, double usualSpeed) {
        node.group("Moving");
        this.speed = Amounts.of(node, "Speed", usualSpeed, "m/s", "How fast it goes.");
        this.trips = node.objectState(Trip::new);
    }

    /** Walks one tick towards the goal that {@link #headFor} last set. It fails if there is none. */
    @Override
    public Status tick(Agent agent) {
        Trip trip = trips.apply(agent);
        Actor actor = Actor.of(agent);
        if (trip.goal != null && !actor.spot().equals(trip.leftAt)) {
            // Another action has moved it off the path, so the next corner may now be behind a wall.
            plan(agent, trip, trip.goal);
        }
        if (trip.corners.isEmpty()) {
            return Status.FAILURE;
        }
        actor.face(trip.corners.get(0), agent.deltaTime());
        double stride = speed.get(agent) * agent.deltaTime();
        while (stride >= 0 && !trip.corners.isEmpty()) {
            Spot corner = trip.corners.get(0);
            double distance = actor.spot().distanceTo(corner);
            actor.moveTo(actor.spot().towards(corner, stride));
            if (distance > stride) {
                break;
            }
            stride -= distance;
            trip.corners.remove(0);
        }
        trip.leftAt = actor.spot();
        actor.setRoute(trip.corners);
        return trip.corners.isEmpty() ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    public final void stop(Agent agent, Ending ending) {
        Trip trip = trips.apply(agent);
        trip.goal = null;
        trip.corners = List.of();
        Actor.of(agent).setRoute(List.of());
    }

    /** Sets the goal. The path is kept if it still leads there, or nearly there while the end is far off. */
    final void headFor(Agent agent, Spot goal) {
        Trip trip = trips.apply(agent);
        double slack = trip.corners.size() > 1 ? DRIFT : 0;
        if (trip.goal == null || trip.goal.distanceTo(goal) > slack) {
            plan(agent, trip, goal);
        }
    }

    /** Draws places in a ring round the agent that it can walk to. There may be fewer than it tries, or none. */
    static Stream<Spot> drawPlaces(Agent agent, double nearest, double furthest, int tries) {
        Spot here = Actor.of(agent).spot();
        return Stream.generate(() -> here.ahead(360 * agent.random(), nearest + (furthest - nearest) * agent.random()))
                .limit(tries)
                .map(place -> new Spot(Math.rint(place.x()), Math.rint(place.y())))
                .filter(place -> Arena.of(agent).paths().connects(here, place));
    }

    private static void plan(Agent agent, Trip trip, Spot goal) {
        trip.goal = goal;
        trip.leftAt = Actor.of(agent).spot();
        trip.corners = new ArrayList<>(Arena.of(agent).paths().find(trip.leftAt, goal));
    }
}
