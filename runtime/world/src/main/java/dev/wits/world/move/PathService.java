package dev.wits.world.move;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.world.body.Navigation;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.ground.Floor;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.PathRequest;
import dev.wits.world.ground.Trip;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds everyone's paths, over the level or by asking the game, and carries walks on between their agents' turns. */
public final class PathService {
    /** The cells that all searches together look at in a tick, unless the game says otherwise. */
    public static final int USUAL_BUDGET = 50_000;

    private static final int FETCHED_TOGETHER = 32;

    final Ground ground;
    final Locomotion locomotion;
    private final BodyIndex bodies;
    public final Crossings crossings;
    public final WorkBudget budget;

    /** Those that are under way. */
    public final Set<PathFollower> walks = new LinkedHashSet<>();

    /** The same and those that have lately ended, to go through while the game is called and may end any. */
    final List<PathFollower> listed = new ArrayList<>();

    /** It is never read, but keeps the compiler from dropping {@link #fetch}. */
    double fetched;

    private @Nullable Navigation own;

    public PathService(Ground ground, BodyIndex bodies, Locomotion locomotion, WorkBudget budget) {
        this.ground = ground;
        this.bodies = bodies;
        this.locomotion = locomotion;
        this.budget = budget;
        this.crossings = new Crossings(ground, locomotion);
    }

    /** Has the game find paths or, with null, the kit. */
    public void use(@Nullable Navigation navigation) {
        own = navigation;
    }

    /** Tells whether the game finds the paths. */
    public boolean isGames() {
        return own != null;
    }

    /** Tells whether the corners of paths have heights. */
    public boolean hasHeights() {
        return own != null || ground.hasHeights();
    }

    /** Returns the floor that a body's paths are over. The game's paths need none of its size. */
    public Floor floorOf(TrackedBody body) {
        return own == null ? ground.floorFor(body) : ground.narrowest();
    }

    /** Returns where to walk to after someone, who may be in the middle of a jump. */
    public Spot landingOf(TrackedBody someone) {
        Spot stand = crossings.standOf(someone);
        return own == null ? ground.narrowest().below(stand) : stand;
    }

    /** Tells whether a body may have a way to a place. It has, unless whoever finds the paths knows at once of none. */
    public boolean mayReach(TrackedBody body, Spot to) {
        Spot from = crossings.standOf(body);
        return own == null
                ? ground.floorFor(body).connects(from, to)
                : gamesLength(own, body, from, to) != Double.POSITIVE_INFINITY;
    }

    /** Tells whether a body has a way to a place. */
    public boolean canReach(TrackedBody body, Spot to) {
        return own == null ? mayReach(body, to) : Double.isFinite(cost(body, to, Double.POSITIVE_INFINITY));
    }

    /** Returns the cost of a body's cheapest way to a place. It may be infinite if that is more than a limit. */
    public double cost(TrackedBody body, Spot to, double limit) {
        Spot from = crossings.standOf(body);
        return own == null ? ground.floorFor(body).cost(from, to, limit) : known(gamesLength(own, body, from, to));
    }

    /** Returns how far it is to walk from the nearest of some starts to a place, or -1 if there is no way. */
    public double distanceFrom(List<Spot> starts, Spot place, Supplier<TrackedBody> asker) {
        if (own == null) {
            return ground.distanceFrom(starts, place);
        }
        double least = Double.POSITIVE_INFINITY;
        for (Spot start : starts) {
            least = Math.min(least, known(gamesLength(own, asker.get(), start, place)));
        }
        return Double.isFinite(least) ? least : -1;
    }

    private double gamesLength(Navigation navigation, TrackedBody body, Spot from, Spot to) {
        Frame frame = bodies.frame();
        return frame.metres(navigation.pathLength(body.entity(), frame.toVector(from), frame.toVector(to)));
    }

    private static double known(double length) {
        if (Double.isNaN(length)) {
            throw new FaultException("this needs an answer at once; the game's Navigation must override pathLength");
        }
        return length;
    }

    PathRequest ask(TrackedBody body, Floor floor, Trip trip) {
        if (own == null) {
            return floor.ask(trip);
        } else if (trip.surcharge() != null) {
            throw new FaultException(
                    "the game finds its own paths, which HideFrom, FriendlyFire and Danger cannot change; leave them out");
        }
        return new GamePathRequest(own, body, bodies.frame(), trip);
    }

    PathRequest restore(StateReader in, TrackedBody body, Floor floor, Trip trip, SavedOrder ranks) {
        return own == null ? floor.restore(in, trip, ranks) : ask(body, floor, trip);
    }

    void add(PathFollower walk) {
        walks.add(walk);
        listed.add(walk);
    }

    void remove(PathFollower walk) {
        walks.remove(walk);
    }

    /** Moves those whose agents had no turn in this tick, and those that are on links. */
    public void endTick(double seconds) {
        listed.removeIf(walk -> walk.isOver);
        int version = ground.version();
        for (int i = 0, count = listed.size(); i < count; i++) {
            if (i % FETCHED_TOGETHER == 0) {
                fetch(i);
            }
            listed.get(i).coast(seconds, version);
        }
        crossings.step(seconds);
    }

    /** Reads a little of the next few walks, so that the processor waits for memory once for all of them. */
    private void fetch(int first) {
        double sum = 0;
        for (int i = first; i < Math.min(listed.size(), first + FETCHED_TOGETHER); i++) {
            sum += listed.get(i).fetch();
        }
        fetched = sum;
    }
}
