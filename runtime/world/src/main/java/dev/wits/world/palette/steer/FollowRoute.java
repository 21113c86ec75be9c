package dev.wits.world.palette.steer;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.body.Spot;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.steer.Polyline;
import dev.wits.world.steer.PolylineFollowing;
import java.util.List;

public final class FollowRoute implements Action {
    private final KitSetup setup;
    private final StringValue route;
    private final BoolValue loop;
    private final BoolValue racing;
    private final FloatValue speed;
    private final StallTimeout timeout;
    private final RunningState<Track> tracks;
    private final SteeringAction<PolylineFollowing> action;

    /** A line, and the revision of the markers that it was laid along. */
    private record Track(Polyline line, int revision) {}

    public FollowRoute(KitSetup setup) {
        this.setup = setup.explain(
                SteeringAction.GROUP,
                "{Route} at {Speed}",
                "Steers along a route's markers from its nearest point, slows for the bends, and succeeds at its end.");
        route = setup.name("Route", "The name that the route's markers share.");
        loop = setup.flag("Loop", false, "It goes round and round, and never succeeds.");
        setup.node().endlessWith("Loop");
        racing = setup.flag("Racing", false, "It takes a racing line, which cuts the corners.");
        speed = SteeringNodes.speed(setup, 3);
        timeout = new StallTimeout(setup, 5);
        // The urge saves the track.
        tracks = new RunningState<>(setup, (track, out, ranks) -> {});
        action = new SteeringAction<>(setup, PolylineFollowing::new, speed, 0, this::follow);
    }

    @Override
    public void start(Agent agent) {
        take(lineOf(agent), agent);
        action.start(agent);
    }

    private Polyline lineOf(Agent agent) {
        List<Spot> places = setup.markers(route, agent);
        if (places.isEmpty()) {
            throw new FaultException("there are no markers; add some that are named " + route.get(agent));
        }
        return new Polyline(places, loop.get(agent), racing.get(agent));
    }

    private void take(Polyline line, Agent agent) {
        tracks.put(agent, new Track(line, revision(agent)));
        setup.state(agent).tracks.put(setup.tracked(agent), line);
        action.urgeOf(agent).follow(line, setup.spot(agent));
    }

    private int revision(Agent agent) {
        return setup.state(agent).ground.markers().revision();
    }

    /** A reload may have moved the route's markers. */
    private void followEdits(Agent agent) {
        int revision = revision(agent);
        if (revision > 0 && tracks.get(agent).revision() != revision) {
            Polyline old = tracks.get(agent).line();
            Polyline edited = lineOf(agent);
            if (edited.points().equals(old.points())) {
                tracks.put(agent, new Track(old, revision));
            } else {
                take(edited, agent);
            }
        }
    }

    @Override
    public boolean resume(Agent agent) {
        return action.resume(agent)
                && tracks.resume(agent, (in, state, self) -> {
                    Polyline track = action.urgeOf(agent).track();
                    state.tracks.put(self, track);
                    return new Track(track, 0);
                });
    }

    @Override
    public Status tick(Agent agent) {
        followEdits(agent);
        return action.tick(agent);
    }

    private Status follow(Agent agent, PolylineFollowing urge) {
        return urge.hasArrived() ? Status.SUCCESS : timeout.with(urge.toGo(), speed.get(agent), agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        action.stop(agent, ending);
        tracks.take(agent).map(Track::line).ifPresent(setup.state(agent).tracks.values()::remove);
    }
}
