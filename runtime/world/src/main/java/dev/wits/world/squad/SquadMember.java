package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import org.jspecify.annotations.Nullable;

/** One who has joined a squad, and what the squad wants of it. */
public final class SquadMember {
    private final TrackedBody tracked;
    private final Squad squad;
    private @Nullable Spot post;
    private double speed = Double.NaN;

    /** The one whose objective it has been sent to, if it is a squad under a commander. */
    @Nullable
    TrackedBody order;

    /** Whether it had an order from one who was gone when the game was saved. The next deployment withdraws that. */
    boolean hasLapsedOrder;

    SquadMember(TrackedBody tracked, Squad squad) {
        this.tracked = tracked;
        this.squad = squad;
    }

    public TrackedBody tracked() {
        return tracked;
    }

    public Squad squad() {
        return squad;
    }

    /** Returns where it should stand, if it has been told. */
    public @Nullable Spot post() {
        return post;
    }

    public void post(Spot place) {
        post = place;
    }

    /** Returns how far it is from its post, which is 0 if it has none. */
    public double lag() {
        return post == null ? 0 : Arrival.gap(tracked, post.withZ(squad.hasHeights ? post.z() : tracked.z()));
    }

    /** Returns how fast it last went to its post, or NaN if it never has. */
    double speed() {
        return speed;
    }

    public void speed(double metresASecond) {
        speed = metresASecond;
    }

    public @Nullable TrackedBody order() {
        return order;
    }

    public void save(StateWriter out, SavedOrder ranks) {
        squad.head().saveAs("head", out);
        out.put("rank", ranks.of(squad.members, this)).put("speed", speed);
        out.put("hasLapsedOrder", hasLapsedOrder || (order != null && !order.stays()));
        SavedSpots.put(out, "post", post);
        if (order != null) {
            order.saveAs("order", out);
        }
    }

    void restore(StateReader in, BodyIndex bodies) {
        speed = in.number("speed");
        post = SavedSpots.oneOrNull(in, "post");
        order = bodies.restored(in, "order");
        hasLapsedOrder = in.bool("hasLapsedOrder") || (in.has("order") && order == null);
    }
}
