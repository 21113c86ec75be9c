package dev.wits.bench.machine;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.bench.workload.Xorshift32;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The {@link BenchmarkChart} in Wits. Each agent is sent one event for each tick. */
public final class WitsMachines implements Workload {
    private static final Library LIBRARY = BehaviorFiles.ofText(
            Library.builder().action("Note", WitsMachines::note),
            "<Wits><EventType Name='noise'/><Machine Name='Main'>" + xml(BenchmarkChart.MOODS) + "</Machine></Wits>");

    private final Simulation simulation = LIBRARY.simulate(World.EMPTY, 1);
    private final Diary[] diaries;
    private final Agent[] agents;

    private static final class Diary implements Body {
        int roll;
        long digest;
    }

    public WitsMachines(int count) {
        diaries = new Diary[count];
        agents = new Agent[count];
        for (int i = 0; i < count; i++) {
            diaries[i] = new Diary();
            diaries[i].roll = Xorshift32.seedOf(i);
            agents[i] = simulation.spawn("Main", diaries[i]);
        }
        // A machine of stateless4j's begins in its first state without entering it.
        simulation.tick(0);
        Arrays.stream(diaries).forEach(diary -> diary.digest = 0);
    }

    @Override
    public void tick() {
        for (int i = 0; i < agents.length; i++) {
            diaries[i].roll = Xorshift32.next(diaries[i].roll);
            agents[i].send(BenchmarkChart.eventOf(diaries[i].roll));
        }
        simulation.tick(1.0 / 60);
    }

    @Override
    public List<?> states() {
        return Arrays.stream(diaries).map(diary -> diary.digest).toList();
    }

    private static Action note(Setup node) {
        IntValue state = node.instant().integer("State", 0);
        return agent -> {
            Diary diary = agent.body(Diary.class);
            diary.digest = BenchmarkChart.note(diary.digest, state.get(agent));
            return Status.SUCCESS;
        };
    }

    private static String xml(List<BenchmarkChart.State> states) {
        return states.stream()
                .map(state -> String.format(
                        Locale.ROOT, """
                        <State Name="S%1$d">
                          <OnEnter><Action Type="Note" State="%1$d"/></OnEnter>
                          <OnExit><Action Type="Note" State="-%1$d"/></OnExit>
                          <Transition Event="%2$s" To="S%3$d"/>
                          %4$s
                        </State>""", state.number(), state.event(), state.to(), xml(state.children())))
                .collect(Collectors.joining());
    }
}
