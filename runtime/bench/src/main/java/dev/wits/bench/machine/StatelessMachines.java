package dev.wits.bench.machine;

import com.github.oxo42.stateless4j.StateConfiguration;
import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;
import dev.wits.bench.workload.Workload;
import dev.wits.bench.workload.Xorshift32;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The {@link BenchmarkChart} in stateless4j. All machines share one configuration. */
public final class StatelessMachines implements Workload {
    private final StateMachineConfig<Integer, String> config = new StateMachineConfig<>();
    private final List<StateMachine<Integer, String>> machines = new ArrayList<>();
    private final int[] rolls;
    private final long[] digests;
    private int current;

    public StatelessMachines(int count) {
        BenchmarkChart.MOODS.forEach(mood -> configure(mood).ignore("noise"));
        rolls = new int[count];
        digests = new long[count];
        for (int i = 0; i < count; i++) {
            rolls[i] = Xorshift32.seedOf(i);
            machines.add(new StateMachine<>(BenchmarkChart.firstStep(), config));
        }
    }

    private StateConfiguration<Integer, String> configure(BenchmarkChart.State state) {
        int number = state.number();
        state.children().forEach(child -> configure(child).substateOf(number));
        return config.configure(number)
                .onEntry(() -> note(number))
                .onExit(() -> note(-number))
                .permit(state.event(), state.to());
    }

    private void note(int state) {
        digests[current] = BenchmarkChart.note(digests[current], state);
    }

    @Override
    public void tick() {
        for (int i = 0; i < rolls.length; i++) {
            rolls[i] = Xorshift32.next(rolls[i]);
            current = i;
            machines.get(i).fire(BenchmarkChart.eventOf(rolls[i]));
        }
    }

    @Override
    public List<?> states() {
        return Arrays.stream(digests).boxed().toList();
    }
}
