package dev.wits.bench.kit;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.world.Kit;
import dev.wits.world.KitWorld;
import dev.wits.world.body.Block;
import dev.wits.world.body.Spot;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** A crowd that looks, listens and walks round pillars at 60 ticks a second, with each tick timed by itself. On a
 * navmesh a crate is moved every five seconds too, so that tiles are baked and paths go stale. */
public final class BudgetedCrowd {
    private static final double TICK = 1.0 / 60;
    private static final int TICKS_FOR_A_CRATE = 300;

    /** Ten seconds of the game, in which Java compiles it and the first paths are found. */
    private static final int WARM_UP = 600;

    private final KitCrowd crowd;
    private final boolean onMesh;
    private final double[] places;
    private long turns;
    private long sights;
    private long walks;
    private double longestWait;

    /**
     * What a run came to. Rates are in game time.
     *
     * @param ticks the seconds that each took, shortest first
     * @param onProcessor the seconds that the thread ran for in each, which leaves out other programs and garbage collection */
    @SuppressWarnings("ArrayRecordComponent") // It is only read.
    public record Figures(
            double[] ticks,
            double[] onProcessor,
            double turnsASecond,
            double longestWait,
            double sightsASecond,
            double walksASecond,
            double shareMoving) {
        public double percentile(double share) {
            return ticks[(int) Math.ceil(share * ticks.length) - 1];
        }

        public static double shareWithin(double seconds, double[] times) {
            return Arrays.stream(times).filter(took -> took <= seconds).count() / (double) times.length;
        }
    }

    /** Takes the budget in seconds, or 0 for none. */
    public BudgetedCrowd(int agents, boolean onMesh, double budget) {
        this.onMesh = onMesh;
        Library.Builder game = Library.builder()
                .action("CountTurns", node -> this::countTurn)
                .action("CountWalk", node -> agent -> {
                    walks++;
                    return Status.SUCCESS;
                });
        crowd = new KitCrowd(
                "Patrol",
                agents,
                onMesh ? Pillars.mesh(agents) : Pillars.grid(agents),
                "patrol.wits.xml",
                game,
                this::countingSights);
        places = new double[agents];
        if (budget > 0) {
            crowd.simulation.budget().limitTime(budget);
        }
    }

    private Status countTurn(Agent agent) {
        turns++;
        longestWait = Math.max(longestWait, agent.deltaTime());
        return Status.RUNNING;
    }

    private KitWorld countingSights(Kit kit) {
        return new KitWorld() {
            @Override
            public Kit kit() {
                return kit;
            }

            @Override
            public boolean lineOfSight(Target from, Target to) {
                sights++;
                return kit.lineOfSight(from, to);
            }
        };
    }

    public Figures measure(int count) {
        play(WARM_UP);
        // A game that has been going for a while has its long-lived objects in the old generation.
        System.gc();
        return play(count);
    }

    private Figures play(int count) {
        turns = 0;
        sights = 0;
        walks = 0;
        longestWait = 0;
        long moved = 0;
        double[] ticks = new double[count];
        double[] onProcessor = new double[count];
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (int i = 0; i < count; i++) {
            long ranBefore = threads.getCurrentThreadCpuTime();
            long began = System.nanoTime();
            if (onMesh && i % TICKS_FOR_A_CRATE == 0) {
                moveCrate(i / TICKS_FOR_A_CRATE);
            }
            crowd.kit.tick(crowd.simulation, TICK);
            ticks[i] = (System.nanoTime() - began) / 1e9;
            onProcessor[i] = (threads.getCurrentThreadCpuTime() - ranBefore) / 1e9;
            moved += countMoved();
        }
        Arrays.sort(ticks);
        double seconds = count * TICK;
        return new Figures(
                ticks,
                onProcessor,
                turns / seconds / places.length,
                longestWait,
                sights / seconds,
                walks / seconds,
                moved / (double) count / places.length);
    }

    /** Puts it on the next crossing of the diagonal that nobody stands on. */
    private void moveCrate(int move) {
        int crossings = Pillars.sideFor(places.length) / Pillars.EVERY;
        for (int i = 0; i < crossings; i++) {
            double at = ((move + i) % crossings + 0.5) * Pillars.EVERY;
            if (crowd.kit.placeObstacle("crate", new Block(new Spot(at, at, 0), 1, 1, 1, 0))) {
                return;
            }
        }
        throw new IllegalStateException("There is no room for the crate");
    }

    private int countMoved() {
        int moved = 0;
        for (int i = 0; i < places.length; i++) {
            KitCrowd.Member member = crowd.members.get(i);
            double place = member.x() + Math.PI * member.y();
            moved += place == places[i] ? 0 : 1;
            places[i] = place;
        }
        return moved;
    }
}
