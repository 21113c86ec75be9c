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
import java.util.function.IntFunction;

/** One side of a comparison: a workload, built in one way. */
public enum Contender {
    GUARD(WitsGuards::new),
    GUARD_BLACKBOARD(BlackboardGuards::new),
    GUARD_GDX(GdxGuards::new),
    GUARD_BY_HAND(HandGuards::new),
    MACHINE(WitsMachines::new),
    MACHINE_STATELESS(StatelessMachines::new),
    UTILITY(WitsUtility::new),
    UTILITY_BY_HAND(HandUtility::new),
    PICKER(WitsPickers::new),
    PICKER_BY_HAND(HandPickers::new),
    ROUTES(agents -> new WitsRoutes(agents, RouteWorkload.Rows.ALL, /* overAreas= */ false)),
    ROUTES_GDX(GdxRoutes::new),
    LONG_ROUTES(agents -> new WitsRoutes(agents, RouteWorkload.Rows.LONGER_HALF, /* overAreas= */ false)),
    LONG_ROUTES_OVER_AREAS(agents -> new WitsRoutes(agents, RouteWorkload.Rows.LONGER_HALF, /* overAreas= */ true)),
    SENSING(agents -> new KitCrowd("Sensing", agents)),
    STEERING(agents -> new KitCrowd("Steering", agents)),
    HTN(HtnWorkload::new),
    SLOTS(AssignmentWorkload::new);

    private static final int PROOF_TICKS = 1000;

    @SuppressWarnings("ImmutableEnumChecker") // A maker has no state.
    private final IntFunction<Workload> maker;

    Contender(IntFunction<Workload> maker) {
        this.maker = maker;
    }

    Workload spawn(int agents) {
        return maker.apply(agents);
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
