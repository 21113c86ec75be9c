package dev.wits.world.steer;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import dev.wits.world.save.Ranks;
import dev.wits.world.save.SavedFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves every pawn that has urges. */
public final class Steering {

    private static final int FETCHED_TOGETHER = 32;

    /** In seconds. Urges overshoot in a longer step, so a longer tick is split. */
    private static final double LONGEST_STEP = 0.1;

    /** A tick that is this share of a step too long, as a float's 0.1 is, is not split for that. */
    private static final double ROUNDING = 1e-3;

    /** The most seconds of one tick that bodies steer for, which bounds the work after a game has been suspended. */
    private static final double LONGEST_TICK = 60;

    final Ground ground;
    final Crowd crowd;
    private final Map<Pawn, Helm> byPawn = new HashMap<>();
    private final List<Helm> helms = new ArrayList<>();
    final List<Pawn> scratch = new ArrayList<>();

    private boolean anyGone;

    /** It is never read, but keeps the compiler from dropping {@link #fetch}. */
    double fetched;

    public Steering(Ground ground, Crowd crowd) {
        this.ground = ground;
        this.crowd = crowd;
    }

    public Helm helmOf(Pawn pawn) {
        return byPawn.computeIfAbsent(pawn, unused -> {
            Helm helm = new Helm(this, pawn);
            helms.add(helm);
            return helm;
        });
    }

    public List<Helm> helms() {
        return Collections.unmodifiableList(helms);
    }

    public void forget(Pawn gone) {
        anyGone |= byPawn.remove(gone) != null;
    }

    /** Saves a pawn's helm, if it has one. */
    public void saveHelm(Pawn pawn, StateWriter out, Ranks ranks) {
        Helm helm = byPawn.get(pawn);
        if (helm != null) {
            helm.fields(SavedFields.to(out.group("helm").put("rank", ranks.of(helms, helm))));
        }
    }

    public void restoreHelm(Pawn pawn, StateReader in, Ranks ranks) {
        if (in.has("helm")) {
            helmOf(pawn).fields(SavedFields.from(in.group("helm")));
            ranks.restore(helms, helmOf(pawn), in.group("helm").integer("rank"));
        }
    }

    /** Moves each in turn, in steps that are short enough to be stable. */
    public void step(double seconds) {
        if (anyGone) {
            helms.removeIf(helm -> helm.pawn().isGone());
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
            Helm helm = helms.get(i);
            if (!helm.isIdle() && !helm.pawn().isGone()) {
                helm.step(seconds, first);
            }
        }
    }

    /** Reads a little of the next few helms, so that the processor waits for memory once for all of them. */
    private void fetch(int first) {
        double sum = 0;
        for (int i = first; i < Math.min(helms.size(), first + FETCHED_TOGETHER); i++) {
            sum += helms.get(i).fetch();
        }
        fetched = sum;
    }
}
