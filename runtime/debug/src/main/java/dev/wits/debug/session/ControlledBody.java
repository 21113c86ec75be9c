package dev.wits.debug.session;

import dev.wits.protocol.message.Report;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.event.Inbox;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The body that the debugger steers, if any. Its behaviour rests meanwhile. */
final class ControlledBody {
    private static final Vector STILL = Vector.of(0, 0, 0);

    private final GameHooks hooks;
    private final TouchLog log;
    private @Nullable LiveEntity entity;
    private @Nullable LiveAgent resting;
    private boolean wasAsleep;

    ControlledBody(GameHooks hooks, TouchLog log) {
        this.hooks = hooks;
        this.log = log;
    }

    @Nullable
    Long id() {
        return entity == null ? null : entity.id();
    }

    String take(LiveEntity wanted) {
        String text = "Took control of " + wanted.name() + ".";
        if (!wanted.equals(entity)) {
            hook().accept(wanted, STILL);
            release();
            entity = wanted;
            log.add(Report.Touched.Kind.CONTROL, wanted, text);
        }
        return text;
    }

    void steer(Vector direction) {
        if (entity != null && entity.exists()) {
            hook().accept(entity, direction);
        }
    }

    String release() {
        LiveEntity released = entity;
        if (released == null) {
            return "Nobody is controlled.";
        }
        entity = null;
        if (resting != null && !wasAsleep) {
            dropEvents(resting);
            resting.wake();
        }
        resting = null;
        String text = released.exists()
                ? "Let go of " + released.name() + "."
                : "Lost control of " + released.name() + ", who is gone.";
        log.add(Report.Touched.Kind.RELEASE, released, text);
        if (released.exists()) {
            hook().accept(released, STILL);
        }
        return text;
    }

    /**
     * Rests the behaviour only now, since control may be taken in the middle of its tick. It is aborted, because the
     * actions of one that only slept would go on steering and holding their reservations.
     *
     * @return whether the body has gone, and so has been released
     */
    boolean beforeTick() {
        if (entity == null) {
            return false;
        } else if (!entity.exists()) {
            release();
            return true;
        }
        LiveAgent agent = entity.agent();
        if (agent != null) {
            if (!agent.equals(resting)) {
                resting = agent;
                wasAsleep = agent.isAsleep();
                agent.program().abort(agent);
            }
            agent.sleep();
            dropEvents(agent);
        }
        return false;
    }

    /** They would fill its inbox, and be stale when it woke. */
    private static void dropEvents(LiveAgent agent) {
        Inbox inbox = agent.inbox();
        if (inbox != null) {
            inbox.offer();
            inbox.dropOffered();
        }
    }

    private BiConsumer<Entity, Vector> hook() {
        return GameHooks.offered(hooks.steer, "take control of a body");
    }
}
