package dev.wits.bench.scoring;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A utility selector of ten options with five considerations each, which decides on every tick. */
public final class WitsUtility implements Workload {
    private static final Library LIBRARY =
            BehaviorFiles.ofResource(Library.builder().action("Busy", WitsUtility::busy), "needs.wits.xml");
    private static final FloatKey[] NEEDS =
            Person.NEEDS.stream().map(need -> LIBRARY.floatKey("Needs", need)).toArray(FloatKey[]::new);

    private final Simulation simulation = LIBRARY.simulate(World.EMPTY, 1);
    private final Person[] people;
    private final Agent[] agents;

    public WitsUtility(int count) {
        people = IntStream.range(0, count).mapToObj(Person::new).toArray(Person[]::new);
        agents = Arrays.stream(people)
                .map(person -> simulation.spawn("Main", person))
                .toArray(Agent[]::new);
    }

    private static Action busy(Setup node) {
        IntValue option = node.integer("With", 0);
        return agent -> {
            agent.body(Person.class).busyWith(option.get(agent));
            return Status.RUNNING;
        };
    }

    @Override
    public void tick() {
        for (int i = 0; i < people.length; i++) {
            NEEDS[people[i].nextNeed()].set(agents[i], people[i].level());
        }
        simulation.tick(1.0 / 60);
    }

    @Override
    public List<?> states() {
        return Arrays.stream(people).map(person -> person.digest).toList();
    }
}
