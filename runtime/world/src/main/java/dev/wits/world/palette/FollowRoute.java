package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.steer.Approach;
import dev.wits.world.steer.Arrow;
import dev.wits.world.steer.Track;
import java.util.List;

final class FollowRoute implements Action {
    /** It aims this many seconds down the track, and at least so many metres. */
    private static final double FORESIGHT = 0.4;

    private static final double LEAST_AHEAD = 1;

    /** The share of its acceleration that it counts on in a bend. */
    private static final double GRIP = 0.6;

    /** In metres. */
    private static final double ARRIVED = 0.3;

    private final Form form;
    private final StringValue route;
    private final BoolValue loop;
    private final BoolValue racing;
    private final FloatValue speed;
    private final Patience patience;
    private final FloatKey progress;
    private final Held<Track> tracks;
    private final Action urging;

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
        progress = form.node().floatState();
        tracks = new Held<>(form);
        urging = new Urging<>(form, Approach::new, speed, 0, this::follow);
    }

    @Override
    public void start(Agent agent) {
        List<Spot> places = form.ground(agent).markers().named(route.get(agent));
        if (places.isEmpty()) {
            throw new FaultException("there are no markers; add some that are named " + route.get(agent));
        }
        Track track = new Track(places, loop.get(agent), racing.get(agent));
        tracks.put(agent, track);
        form.scene(agent).tracks().put(form.pawn(agent), track);
        progress.set(agent, track.nearest(form.pawn(agent).spot(), 0, track.length()));
        urging.start(agent);
    }

    @Override
    public Status tick(Agent agent) {
        return urging.tick(agent);
    }

    private Status follow(Agent agent, Approach urge) {
        Pawn self = form.pawn(agent);
        Track track = tracks.get(agent);
        double ahead = Math.max(LEAST_AHEAD, Arrow.velocityOf(self).length() * Math.max(FORESIGHT, agent.deltaTime()));
        double along = track.nearest(self.spot(), progress.get(agent), 2 * ahead);
        progress.set(agent, along);
        boolean ending = !loop.get(agent) && along + ahead >= track.length();
        if (ending && self.spot().distanceTo(track.at(track.length())) <= ARRIVED) {
            return Status.SUCCESS;
        }
        double grip = GRIP * form.scene(agent).steering().helmOf(self).acceleration();
        urge.aim(track.at(along + ahead), track.safeSpeed(along, grip, speed.get(agent)), ending);
        return patience.with(self.spot().distanceTo(track.at(along)) - along, agent);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        urging.stop(agent, ending);
        tracks.take(agent).ifPresent(form.scene(agent).tracks().values()::remove);
    }
}
