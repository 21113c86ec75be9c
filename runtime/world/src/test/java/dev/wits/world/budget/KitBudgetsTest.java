package dev.wits.world.budget;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs under a budget of work, and under one of time by a clock that moves a nanosecond for each unit. */
class KitBudgetsTest {
    private static final int THINKING = 2;
    private static final int SLICE = 256;

    private final List<WorkBudget> queues = List.of(new WorkBudget(1_000_000), new WorkBudget(1_000_000));
    private final KitBudgets budgets = new KitBudgets(queues.get(0), queues.get(1));
    private final int[] done = new int[3];
    private long nanos;
    private Runnable thought = () -> {};

    private final Simulation simulation = Library.builder()
            .action("Think", node -> agent -> {
                work(THINKING, FrameBudget.TURN);
                thought.run();
                return Status.RUNNING;
            })
            .load(
                    "t.wits.xml",
                    new ByteArrayInputStream(
                            "<Wits><Tree Name='T'><Action Type='Think'/></Tree></Wits>".getBytes(UTF_8)))
            .build()
            .simulate(World.EMPTY, 1);

    private void work(int kind, int units) {
        done[kind] += units;
        nanos += units;
    }

    private void submitEndlessJob(int queue) {
        queues.get(queue).submit(budget -> {
            work(queue, budget.left());
            budget.spend(budget.left());
            return false;
        });
    }

    private void begin(boolean byTime, int units, int agents) {
        budgets.attach(simulation.budget());
        if (byTime) {
            simulation.budget().limitTime(units * 1e-9, () -> nanos);
        } else {
            simulation.budget().limitWork(units);
        }
        for (int i = 0; i < agents; i++) {
            simulation.spawn("T");
        }
    }

    private void tick() {
        Arrays.fill(done, 0);
        FrameBudget frame = simulation.budget();
        frame.begin();
        budgets.beforeThinking(frame);
        simulation.tick(0.1);
        budgets.afterThinking(frame);
        frame.end();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void busyQueuesShareHalfOfTheFrameAndWhatThinkingLeaves(boolean byTime) {
        submitEndlessJob(0);
        submitEndlessJob(1);
        begin(byTime, 20_000, 100);
        tick();
        assertThat(done[THINKING]).isEqualTo(2000);
        assertThat(List.of(done[0], done[1])).allMatch(units -> Math.abs(units - 9000) <= 2 * SLICE);

        begin(byTime, 20_000, 900);
        tick();
        assertThat(done[THINKING]).isBetween(10_000 - 2 * SLICE, 10_000);
        assertThat(List.of(done[0], done[1])).allMatch(units -> Math.abs(units - 5000) <= SLICE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachGetsOnUnderTheSmallestBudget(boolean byTime) {
        submitEndlessJob(0);
        submitEndlessJob(1);
        begin(byTime, 1, 10);
        for (int i = 0; i < 3; i++) {
            tick();
            assertThat(Arrays.stream(done)).allMatch(units -> units > 0 && units <= SLICE);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLongJobThatAnAgentAsksForDoesNotHoldUpTheOthers(boolean byTime) {
        begin(byTime, 20_000, 900);
        thought = () -> submitEndlessJob(0);
        tick();

        assertThat(done[THINKING]).isEqualTo(18_000);
        assertThat(done[0]).isBetween(2000, 2000 + SLICE);
    }
}
