package dev.wits.world.move;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Movement;
import dev.wits.world.body.Spot;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves bodies itself or, if the game has a {@link Movement}, sums what is asked of each in a tick into one velocity. */
public final class Locomotion {
    private final BodyIndex bodies;

    /** Those that have been asked to move in this tick or the last, in the order that they set out. */
    private final List<Wish> wishes = new ArrayList<>();

    private final Map<TrackedBody, Wish> byBody = new HashMap<>();
    private @Nullable Movement own;

    /** How far a body is to go in this tick, in metres. */
    private static final class Wish {
        final TrackedBody body;
        double x;
        double y;

        Wish(TrackedBody body) {
            this.body = body;
        }
    }

    public Locomotion(BodyIndex bodies) {
        this.bodies = bodies;
    }

    /** Has the game move bodies or, with null, the kit. */
    public void use(@Nullable Movement movement) {
        own = movement;
    }

    /** Tells whether a body is the game's to move. A marker has no controller. */
    public boolean isDriven(TrackedBody body) {
        return own != null && !body.isMarker();
    }

    /** Adds so many metres to what a driven body is asked to go in this tick. */
    public void wish(TrackedBody body, double x, double y) {
        Wish wish = byBody.get(body);
        if (wish == null) {
            wish = new Wish(body);
            byBody.put(body, wish);
            wishes.add(wish);
        }
        wish.x += x;
        wish.y += y;
    }

    /** Puts a body at a place along a link. */
    void carry(TrackedBody body, LinkKind kind, Spot place) {
        if (own == null || body.isMarker()) {
            if (kind == LinkKind.TELEPORT) {
                body.teleportTo(place);
            } else {
                body.placeAt(place);
            }
        } else {
            Spot shown = bodies.frame().toGame(place);
            own.carry(body.entity(), kind, shown.x(), shown.y(), shown.z());
            body.follow();
        }
    }

    /** Tells the game the velocities of a tick. */
    public void endTick(double seconds) {
        if (seconds == 0) {
            return;
        }
        Frame frame = bodies.frame();
        int kept = 0;
        for (int i = 0; i < wishes.size(); i++) {
            Wish wish = wishes.get(i);
            // One that has been despawned is stopped too, or its controller would keep its last velocity.
            double x = wish.body.stays() ? wish.x / seconds : 0;
            double y = wish.body.stays() ? wish.y / seconds : 0;
            wish.x = 0;
            wish.y = 0;
            if (own != null) {
                own.walk(wish.body.entity(), frame.gameX(x), frame.gameY(y, 0), frame.gameZ(y, 0), seconds);
                if (wish.body.entity().exists()) {
                    wish.body.follow();
                }
            }
            if (x == 0 && y == 0) {
                byBody.remove(wish.body);
            } else if (kept++ != i) {
                Collections.swap(wishes, kept - 1, i);
            }
        }
        while (wishes.size() > kept) {
            wishes.remove(wishes.size() - 1);
        }
    }

    /** Saves whether a body is under way, since the game must be told when it stops. */
    public void save(TrackedBody body, StateWriter out, SavedOrder ranks) {
        Wish wish = byBody.get(body);
        if (wish != null) {
            out.put("drivenRank", ranks.of(wishes, wish));
        }
    }

    public void restore(TrackedBody body, StateReader in, SavedOrder ranks) {
        if (in.has("drivenRank")) {
            wish(body, 0, 0);
            ranks.restore(wishes, requireNonNull(byBody.get(body)), in.integer("drivenRank"));
        }
    }
}
