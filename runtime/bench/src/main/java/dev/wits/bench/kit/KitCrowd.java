package dev.wits.bench.kit;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Agents of two sides, scattered over a square level with pillars, which grows with them. */
public final class KitCrowd implements Workload {

    private static final double TICK = 0.05;

    final Kit kit;
    final Simulation simulation;
    final List<Member> members = new ArrayList<>();

    static final class Member implements Walker {
        private final String side;
        private double x;
        private double y;
        private double z;
        private double facing;

        Member(String side) {
            this.side = side;
        }

        @Override
        public String side() {
            return side;
        }

        @Override
        public double x() {
            return x;
        }

        @Override
        public double y() {
            return y;
        }

        @Override
        public double z() {
            return z;
        }

        @Override
        public double facing() {
            return facing;
        }

        @Override
        public void moveTo(double toX, double toY) {
            x = toX;
            y = toY;
        }

        @Override
        public void moveTo(double toX, double toY, double toZ) {
            moveTo(toX, toY);
            z = toZ;
        }

        @Override
        public void turnTo(double heading) {
            facing = heading;
        }
    }

    public KitCrowd(String behavior, int agents) {
        this(behavior, agents, Pillars.grid(agents), "throng.wits.xml", Library.builder(), kit -> kit);
    }

    KitCrowd(String behavior, int agents, Level level, String file, Library.Builder game, Function<Kit, World> world) {
        int side = Pillars.sideFor(agents);
        kit = new Kit(level);
        // With a budget that binds, a larger crowd would simply do less for each.
        kit.senseBudget(Integer.MAX_VALUE);
        simulation = BehaviorFiles.ofResource(Kit.addTo(game), file).simulate(world.apply(kit), 1);
        simulation.onFault(fault -> {
            throw new IllegalStateException(fault.toString());
        });
        Random random = new Random(1);
        while (members.size() < agents) {
            Member member = new Member(members.size() % 2 == 0 ? "Blue" : "Red");
            member.moveTo(random.nextDouble(side - 1), random.nextDouble(side - 1));
            member.turnTo(random.nextDouble(360));
            if (!kit.isWall(new Spot(member.x, member.y))) {
                members.add(member);
                simulation.spawn(behavior, member);
            }
        }
    }

    @Override
    public void tick() {
        kit.tick(simulation, TICK);
    }

    @Override
    public List<?> states() {
        return members.stream()
                .map(member -> List.of(member.x, member.y, member.facing))
                .toList();
    }
}
