package dev.wits.bench.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.Action;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Soldiers who each pick, among all the others, a near and weak enemy on every tick. */
public final class WitsPickers implements Workload {
    private static final Library LIBRARY = BehaviorFiles.ofResource(
            Library.builder()
                    .floatProperty("health", "What it has left.", Soldier.class, soldier -> soldier.health)
                    .action("Hunt", WitsPickers::hunt),
            "prey.wits.xml");

    private final Simulation simulation = LIBRARY.simulate(World.EMPTY, 1);
    private final Soldier[] soldiers;

    public WitsPickers(int count) {
        soldiers = IntStream.range(0, count).mapToObj(Soldier::new).toArray(Soldier[]::new);
        Arrays.stream(soldiers).forEach(soldier -> simulation.spawn("Main", soldier));
    }

    private static Action hunt(Setup node) {
        TargetValue prey = node.instant().target("Prey");
        return agent -> {
            Entity entity = requireNonNull(requireNonNull(prey.get(agent)).entity());
            agent.body(Soldier.class).hunt((Soldier) entity.body());
            return Status.SUCCESS;
        };
    }

    @Override
    public void tick() {
        for (Soldier soldier : soldiers) {
            soldier.wander();
        }
        simulation.tick(1.0 / 60);
    }

    @Override
    public List<?> states() {
        return Arrays.stream(soldiers).map(soldier -> soldier.digest).toList();
    }
}
