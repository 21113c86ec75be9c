package dev.wits.world.steer;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.WallProbe;
import dev.wits.world.mesh.Footing;
import dev.wits.world.move.Crossings;
import dev.wits.world.move.Locomotion;
import dev.wits.world.save.SavedFields;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves every tracked body that has urges. */
public final class Steering {

    private static final int FETCHED_TOGETHER = 32;

    /** In seconds. Urges overshoot in a longer step, so a longer tick is split. */
    private static final double LONGEST_STEP = 0.1;

    /** A tick that is this share of a step too long, as a float's 0.1 is, is not split for that. */
    private static final double ROUNDING = 1e-3;

    /** The most seconds of one tick that bodies steer for, which bounds the work after a game has been suspended. */
    private static final double LONGEST_TICK = 60;

    final Ground ground;
    final Locomotion locomotion;
    private final Crossings crossings;
    final BodyIndex bodies;
    private final Map<TrackedBody, SteeringAgent> byPawn = new HashMap<>();
    private final List<SteeringAgent> helms = new ArrayList<>();
    final List<TrackedBody> scratch = new ArrayList<>();

    final Footing footing = new Footing();
    final WallProbe probe = new WallProbe();
    private boolean anyGone;

    /** It is never read, but keeps the compiler from dropping {@link #fetch}. */
    double fetched;

    public Steering(Ground ground, BodyIndex bodies, Locomotion locomotion, Crossings crossings) {
        this.ground = ground;
        this.locomotion = locomotion;
        this.crossings = crossings;
        this.bodies = bodies;
    }

    public SteeringAgent helmOf(TrackedBody tracked) {
        return byPawn.computeIfAbsent(tracked, unused -> {
            SteeringAgent steered = new SteeringAgent(this, tracked);
            helms.add(steered);
            return steered;
        });
    }

    public List<SteeringAgent> helms() {
        return Collections.unmodifiableList(helms);
    }

    public void forget(TrackedBody gone) {
        anyGone |= byPawn.remove(gone) != null;
    }

    /** Saves a tracked body's steering agent, if it has one. */
    public void saveHelm(TrackedBody tracked, StateWriter out, SavedOrder ranks) {
        SteeringAgent steered = byPawn.get(tracked);
        if (steered != null) {
            steered.fields(SavedFields.to(out.group("helm").put("rank", ranks.of(helms, steered))));
        }
    }

    public void restoreHelm(TrackedBody tracked, StateReader in, SavedOrder ranks) {
        if (in.has("helm")) {
            helmOf(tracked).fields(SavedFields.from(in.group("helm")));
            ranks.restore(helms, helmOf(tracked), in.group("helm").integer("rank"));
        }
    }

    /** Moves each in turn, in steps that are short enough to be stable. */
    public void step(double seconds) {
        if (anyGone) {
            helms.removeIf(steered -> steered.tracked().isGone());
            anyGone = false;
        }

        double steered = Math.min(seconds, LONGEST_TICK);
        int steps = steered == 0 ? 0 : (int) Math.max(1, Math.ceil(steered / LONGEST_STEP - ROUNDING));
        for (int step = 0; step < steps; step++) {
            stepAll(steered / steps, step == 0);
        }
        for (int i = 0; i < helms.size(); i++) {
            helms.get(i).endTick();
        }
    }

    private void stepAll(double seconds, boolean first) {
        for (int i = 0; i < helms.size(); i++) {
            if (i % FETCHED_TOGETHER == 0) {
                fetch(i);
            }
            SteeringAgent steered = helms.get(i);
            if (crossings.isFlying(steered.tracked())) {
                steered.stop();
            } else if (!steered.isIdle() && !steered.tracked().isGone()) {
                try {
                    steered.step(seconds, first);
                } catch (FaultException fault) {
                    steered.noteFault(fault);
                }
            }
        }
    }

    /** Reads a little of the next few steering agents, so that the processor waits for memory once for all of them. */
    private void fetch(int first) {
        double sum = 0;
        for (int i = first; i < Math.min(helms.size(), first + FETCHED_TOGETHER); i++) {
            sum += helms.get(i).fetch();
        }
        fetched = sum;
    }
}
