package dev.wits.bench;

import dev.wits.bench.guard.BlackboardGuards;
import dev.wits.bench.guard.GdxGuards;
import dev.wits.bench.guard.HandGuards;
import dev.wits.bench.guard.WitsGuards;
import dev.wits.bench.kit.KitCrowd;
import dev.wits.bench.machine.StatelessMachines;
import dev.wits.bench.machine.WitsMachines;
import dev.wits.bench.path.GdxRoutes;
import dev.wits.bench.path.RouteWorkload;
import dev.wits.bench.path.WitsRoutes;
import dev.wits.bench.plan.AssignmentWorkload;
import dev.wits.bench.plan.HtnWorkload;
import dev.wits.bench.scoring.HandPickers;
import dev.wits.bench.scoring.HandUtility;
import dev.wits.bench.scoring.WitsPickers;
import dev.wits.bench.scoring.WitsUtility;
import dev.wits.bench.workload.Workload;
import java.util.List;

/** One side of a comparison: a workload, built in one way. */
public enum Contender {
    GUARD,
    GUARD_BLACKBOARD,
    GUARD_GDX,
    GUARD_BY_HAND,
    MACHINE,
    MACHINE_STATELESS,
    UTILITY,
    UTILITY_BY_HAND,
    PICKER,
    PICKER_BY_HAND,
    ROUTES,
    ROUTES_GDX,
    LONG_ROUTES,
    LONG_ROUTES_OVER_AREAS,
    SENSING,
    STEERING,
    HTN,
    SLOTS;

    private static final int PROOF_TICKS = 1000;

    Workload spawn(int agents) {
        return switch (this) {
            case GUARD -> new WitsGuards(agents);
            case GUARD_BLACKBOARD -> new BlackboardGuards(agents);
            case GUARD_GDX -> new GdxGuards(agents);
            case GUARD_BY_HAND -> new HandGuards(agents);
            case MACHINE -> new WitsMachines(agents);
            case MACHINE_STATELESS -> new StatelessMachines(agents);
            case UTILITY -> new WitsUtility(agents);
            case UTILITY_BY_HAND -> new HandUtility(agents);
            case PICKER -> new WitsPickers(agents);
            case PICKER_BY_HAND -> new HandPickers(agents);
            case ROUTES -> new WitsRoutes(agents, RouteWorkload.Rows.ALL, /* overAreas= */ false);
            case ROUTES_GDX -> new GdxRoutes(agents);
            case LONG_ROUTES -> new WitsRoutes(agents, RouteWorkload.Rows.LONGER_HALF, /* overAreas= */ false);
            case LONG_ROUTES_OVER_AREAS ->
                new WitsRoutes(agents, RouteWorkload.Rows.LONGER_HALF, /* overAreas= */ true);
            case HTN -> new HtnWorkload(agents);
            case SLOTS -> new AssignmentWorkload(agents);
            case SENSING -> new KitCrowd("Sensing", agents);
            case STEERING -> new KitCrowd("Steering", agents);
        };
    }

    Workload play(int agents, int ticks) {
        Workload workload = spawn(agents);
        workload.play(ticks);
        return workload;
    }

    /** Throws unless the others leave every agent as this does, after 1,000 ticks. */
    void requireSameAs(int agents, Contender... others) {
        List<?> own = play(agents, PROOF_TICKS).states();
        for (Contender other : others) {
            List<?> theirs = other.play(agents, PROOF_TICKS).states();
            for (int i = 0; i < agents; i++) {
                if (!own.get(i).equals(theirs.get(i))) {
                    throw new IllegalStateException("Agent " + i + " ends as " + own.get(i) + " in " + this
                            + ", but as " + theirs.get(i) + " in " + other);
                }
            }
        }
    }
}
