package dev.wits.world.move;

import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.TrackedBody;
import org.jspecify.annotations.Nullable;

/** An agent's offer to run a behaviour of its own at each link of one kind. */
public final class LinkHandler {
    final TrackedBody body;
    final LinkKind kind;
    private final Crossings crossings;

    /** Whether it has been given a crossing that its behaviour has yet to start on. */
    boolean fresh;

    LinkHandler(Crossings crossings, TrackedBody body, LinkKind kind) {
        this.crossings = crossings;
        this.body = body;
        this.kind = kind;
    }

    /** Returns the crossing that its behaviour is in charge of, if there is one. */
    public @Nullable Crossing crossing() {
        Crossing crossing = crossings.of(body);
        return crossing != null && equals(crossing.handler) ? crossing : null;
    }

    /** Tells, once, that the crossing is another than the one that its behaviour may be running for. */
    public boolean takeFresh() {
        boolean was = fresh;
        fresh = false;
        return was;
    }

    /** Says how its behaviour ended. After a success the body crosses, if it has not; a failure is the walk's too. */
    public void finish(boolean succeeded) {
        Crossing crossing = crossing();
        if (crossing != null) {
            if (!succeeded) {
                crossing.fail("Its behaviour for the link failed");
            }
            crossing.release(succeeded, crossings.ground);
        }
    }

    /**
     * Ends the offer. A body that it was in charge of crosses at the end of the tick if its walk still runs then, so it
     * does not matter which of the two is aborted first.
     */
    public void withdraw() {
        Crossing crossing = crossing();
        if (crossing != null) {
            crossing.handler = null;
        }
        crossings.withdraw(this);
    }

    public void save(StateWriter out, SavedOrder ranks) {
        out.put("kind", kind.name()).put("fresh", fresh).put("inCharge", crossing() != null);
        out.put("rank", ranks.of(crossings.handlersOf(body), this));
    }
}
