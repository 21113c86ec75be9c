package dev.wits.world.move;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who is crossing a link, and who has a behaviour for which kind. */
public final class Crossings {
    final Ground ground;
    private final Locomotion locomotion;
    private final Map<TrackedBody, Crossing> byBody = new HashMap<>();

    /** The same, in the order that they began. */
    private final List<Crossing> all = new ArrayList<>();

    private final Map<TrackedBody, List<LinkHandler>> handlers = new HashMap<>();

    Crossings(Ground ground, Locomotion locomotion) {
        this.ground = ground;
        this.locomotion = locomotion;
    }

    public @Nullable Crossing of(TrackedBody body) {
        return all.isEmpty() ? null : byBody.get(body);
    }

    /** Tells whether a link has a body, so that nothing else may move it. */
    public boolean isFlying(TrackedBody body) {
        Crossing crossing = of(body);
        return crossing != null && crossing.isFlying();
    }

    /** Returns where a body stands or, if it is in the air, where it will. Its next way starts there. */
    public Spot standOf(TrackedBody body) {
        Crossing crossing = of(body);
        return crossing != null && crossing.isFlying() ? crossing.link().to() : body.spot();
    }

    /** Starts a body over a link for a walk, and returns true, unless it is crossing one already. */
    boolean begin(TrackedBody body, Route route, MeshLink link, boolean isFlat) {
        if (of(body) != null) {
            return false;
        }
        Crossing crossing = add(new Crossing(body, link, isFlat));
        crossing.route = route;
        LinkHandler handler = handlerFor(body, link.kind());
        if (handler == null) {
            takeOff(crossing);
        } else {
            crossing.scripted = true;
            crossing.handler = handler;
            handler.fresh = true;
        }
        return true;
    }

    /** Sends a body over its link, if that is still open and the body is still there. */
    public void takeOff(Crossing crossing) {
        crossing.takeOff(ground);
    }

    private Crossing add(Crossing crossing) {
        byBody.put(crossing.body(), crossing);
        all.add(crossing);
        return crossing;
    }

    void end(TrackedBody body) {
        all.remove(byBody.remove(body));
    }

    /** Says that the walk has ended. Its behaviour for the link is to stop, but a body in the air goes on. */
    void abandon(TrackedBody body) {
        Crossing crossing = of(body);
        if (crossing != null) {
            crossing.route = null;
            crossing.release(false, ground);
            if (crossing.isOver()) {
                end(body);
            }
        }
    }

    /** Says that a restored walk is waiting for a body's crossing. */
    void reclaim(TrackedBody body, Route route) {
        Crossing crossing = of(body);
        if (crossing != null) {
            crossing.route = route;
        }
    }

    /** Carries on those who are in the air. The game is called, and may end any of them. */
    void step(double seconds) {
        for (int i = all.size() - 1; i >= 0; i = Math.min(i, all.size()) - 1) {
            Crossing crossing = all.get(i);
            if (!crossing.body().stays()) {
                end(crossing.body());
                continue;
            }
            if (crossing.scripted && crossing.handler == null) {
                crossing.release(crossing.route != null, ground);
            }
            if (crossing.isFlying()) {
                crossing.fly(seconds, locomotion, ground);
            }
            if (crossing.route == null) {
                abandon(crossing.body());
            }
        }
    }

    /** Has a behaviour run at a body's links of one kind. Of several for a kind, the latest to start is used. */
    public LinkHandler handle(TrackedBody body, LinkKind kind) {
        LinkHandler handler = new LinkHandler(this, body, kind);
        handlers.computeIfAbsent(body, unused -> new ArrayList<>()).add(handler);
        return handler;
    }

    /** Restores what {@link LinkHandler#save} wrote. */
    public LinkHandler restoreHandler(StateReader in, TrackedBody body, SavedOrder ranks) {
        LinkHandler handler = handle(body, LinkKind.valueOf(in.text("kind")));
        handler.fresh = in.bool("fresh");
        ranks.restore(handlersOf(body), handler, in.integer("rank"));
        Crossing crossing = of(body);
        if (crossing != null && in.bool("inCharge")) {
            crossing.handler = handler;
        }
        return handler;
    }

    void withdraw(LinkHandler handler) {
        handlers.computeIfPresent(handler.body, (body, own) -> own.remove(handler) && own.isEmpty() ? null : own);
    }

    List<LinkHandler> handlersOf(TrackedBody body) {
        return handlers.getOrDefault(body, List.of());
    }

    boolean isHandled(TrackedBody body, LinkKind kind) {
        return handlerFor(body, kind) != null;
    }

    private @Nullable LinkHandler handlerFor(TrackedBody body, LinkKind kind) {
        return handlersOf(body).stream()
                .filter(handler -> handler.kind == kind)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** Saves a body's crossing, if it has one. Its handlers are saved by their nodes. */
    public void save(TrackedBody body, StateWriter out, SavedOrder ranks) {
        Crossing crossing = of(body);
        if (crossing != null) {
            crossing.save(out.group("crossing").put("level", ground.levelHash()).put("rank", ranks.of(all, crossing)));
        }
    }

    public void restore(TrackedBody body, StateReader in, SavedOrder ranks) {
        if (in.has("crossing") && in.group("crossing").longInteger("level") == ground.levelHash()) {
            end(body);
            StateReader saved = in.group("crossing");
            ranks.restore(all, add(Crossing.restore(saved, body)), saved.integer("rank"));
        }
    }
}
