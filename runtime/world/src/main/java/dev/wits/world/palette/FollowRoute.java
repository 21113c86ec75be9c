package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.body.Spot;
import dev.wits.world.steer.Track;
import dev.wits.world.steer.TrackFollowing;
import java.util.List;

final class FollowRoute implements Action {
    private final Form form;
    private final StringValue route;
    private final BoolValue loop;
    private final BoolValue racing;
    private final FloatValue speed;
    private final Patience patience;
    private final Held<Track> tracks;
    private final Urging<TrackFollowing> urging;

    FollowRoute(Form form) {
        this.form = form.explain(
                Urging.GROUP,
                "{Route} at {Speed}",
                "Steers along a route's markers from its nearest point, slows for the bends, and succeeds at its end.");
        route = form.name("Route", "The name that the route's markers share.");
        loop = form.flag("Loop", false, "It goes round and round, and never succeeds.");
        racing = form.flag("Racing", false, "It takes a racing line, which cuts the corners.");
        speed = Urges.speed(form, 3);
        patience = new Patience(form, 5);
        // The urge saves the track.
        tracks = new Held<>(form, (track, out, ranks) -> {});
        urging = new Urging<>(form, TrackFollowing::new, speed, 0, this::follow);
    }

    @Override
    public void start(Agent agent) {
        List<Spot> places = form.markers(route, agent);
        if (places.isEmpty()) {
            throw new FaultException("there are no markers; add some that are named " + route.get(agent));
        }
        Track track = new Track(places, loop.get(agent), racing.get(agent));
        tracks.put(agent, track);
        form.scene(agent).tracks.put(form.pawn(agent), track);
        urging.urgeOf(agent).follow(track, form.spot(agent));
        urging.start(agent);
    }

    @Override
    public boolean resume(Agent agent) {
        return urging.resume(agent)
                && tracks.resume(agent, (in, scene, self) -> {
                    Track track = urging.urgeOf(agent).track();
                    scene.tracks.put(self, track);
                    return track;
                });
    }

    @Override
    public Status tick(Agent agent) {
        return urging.tick(agent);
    }

    private Status follow(Agent agent, TrackFollowing urge) {
        Spot here = form.spot(agent);
        return urge.hasArrived(here) ? Status.SUCCESS : patience.with(urge.toGo(here), speed.get(agent), agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        urging.stop(agent, ending);
        tracks.take(agent).ifPresent(form.scene(agent).tracks.values()::remove);
    }
}
