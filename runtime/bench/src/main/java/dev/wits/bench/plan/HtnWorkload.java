package dev.wits.bench.plan;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Agents that make one HTN plan a tick, in a generated domain of the size of Killzone 2's. Its methods stand in four
 * layers, and each branch calls two methods of the next. The last branch of a method always works, and the others have a
 * guard or need a fact. Every plan is carried out, too: its steps end at once.
 */
public final class HtnWorkload implements Workload {
    private static final int METHODS = 360;
    private static final int BRANCHES = 1048;

    /** Where each layer starts. A plan decomposes 1 + 2 + 4 + 8 methods. */
    private static final int[] LAYERS = {0, 1, 24, 120, METHODS};

    private static final int DIALS = 16;

    private final Random random = new Random(1);
    private final Simulation simulation;
    private final List<IntKey> dials = new ArrayList<>();
    private int steps;

    public HtnWorkload(int agents) {
        Library library = BehaviorFiles.ofText(
                Library.builder().action("Work", node -> {
                    node.instant();
                    return agent -> {
                        steps++;
                        return Status.SUCCESS;
                    };
                }),
                write());
        IntStream.range(0, DIALS).forEach(i -> dials.add(library.intKey("State", "dial" + i)));
        simulation = library.simulate(World.EMPTY, 1);
        IntStream.range(0, agents).forEach(i -> simulation.spawn("Main"));
    }

    private String write() {
        StringBuilder xml = new StringBuilder("<Wits><Blackboard Name='State'>");
        IntStream.range(0, DIALS).forEach(i -> xml.append("<Variable Name='dial" + i + "' Type='Int'/>"));
        xml.append(
                "</Blackboard><FactType Name='threat'><Parameter Name='level' Type='Int'/></FactType><Tree Name='Main' Blackboard='State'><Sequence><AlwaysSucceed><Once><Sequence>");
        IntStream.range(0, 4).forEach(i -> xml.append("<AddFact Fact='threat' level='" + 20 * i + "'/>"));
        xml.append(
                "</Sequence></Once></AlwaysSucceed><Run Behavior='Domain'/></Sequence></Tree><Htn Name='Domain' Blackboard='State'><Variable Name='level' Type='Int'/>");
        for (int layer = 0; layer + 1 < LAYERS.length; layer++) {
            for (int method = LAYERS[layer]; method < LAYERS[layer + 1]; method++) {
                xml.append(method(method, layer));
            }
        }
        return xml + "</Htn></Wits>";
    }

    private String method(int number, int layer) {
        StringBuilder xml = new StringBuilder("<Method Name='m" + number + "'>");
        for (int left = BRANCHES / METHODS + (number < BRANCHES % METHODS ? 1 : 0); left > 0; left--) {
            String dial = "dial" + random.nextInt(DIALS);
            xml.append(
                    switch (left) {
                        case 1 -> "<Branch>";
                        case 2 -> "<Branch><FindFact Fact='threat' levelInto='{level}' That='level > " + dial + "'/>";
                        default ->
                            "<Branch When='" + dial + " > 60 &amp;&amp; dial" + random.nextInt(DIALS) + " > 20'>";
                    });
            xml.append(layer + 2 < LAYERS.length ? task(layer + 1) + task(layer + 1) : "<Action Type='Work'/>")
                    .append("</Branch>");
        }
        return xml + "</Method>";
    }

    private String task(int layer) {
        return "<Task Method='m" + random.nextInt(LAYERS[layer], LAYERS[layer + 1]) + "'/>";
    }

    @Override
    public void tick() {
        simulation.agents().forEach(agent -> agent.set(dials.get(random.nextInt(DIALS)), random.nextInt(100)));
        simulation.tick(0.05);
    }

    /** Returns how many steps have run. */
    @Override
    public List<Integer> states() {
        return List.of(steps);
    }
}
