package dev.wits.world.steer;

import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves every pawn that has urges. */
public final class Steering {

    private final Ground ground;
    private final Crowd crowd;
    private final Map<Pawn, Helm> byPawn = new HashMap<>();
    private final List<Helm> helms = new ArrayList<>();
    private final List<Pawn> scratch = new ArrayList<>();

    private boolean anyGone;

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

    /** Moves each in turn. */
    public void step(double seconds) {
        if (anyGone) {
            helms.removeIf(helm -> helm.pawn().isGone());
            anyGone = false;
        }

        for (Helm helm : helms) {
            if (!helm.isIdle() && !helm.pawn().isGone()) {
                helm.decide(seconds);
                helm.move();
            }
        }
    }

    Ground ground() {
        return ground;
    }

    List<Pawn> around(Pawn pawn, double radius) {
        return crowd.around(pawn.x(), pawn.y(), radius, scratch);
    }
}
