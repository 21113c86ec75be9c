package dev.wits.runtime.tree;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wits.runtime.Agent;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Rig;
import java.lang.management.ManagementFactory;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts every byte that spawning an agent and running it allocates, which is at least what the agent keeps. */
class JobMemoryTest {
    private static final String RUN = "<Run Behavior='{all[n]}' Amount='2'/>";
    private static final String WAITS = "<Wait Duration='0s'/>".repeat(10);
    private static final String SMALL =
            "<Variable Name='mine' Type='Int'/><Sequence><Set Variable='mine' Value='mine + amount'/>" + WAITS
                    + "</Sequence>";
    private static final String HUGE = "<Sequence>" + WAITS.repeat(100) + "</Sequence>";

    private static Rig staff(String main, int count, String first, String others) {
        String names = IntStream.range(0, count).mapToObj(i -> "J" + i).collect(Collectors.joining(", "));
        String jobs = IntStream.range(0, count)
                .mapToObj(i -> Rig.tree("J" + i, "<Parameter Name='amount' Type='Int'/>" + (i == 0 ? first : others)))
                .collect(Collectors.joining());
        return Rig.of("<Variable Name='all' Type='Behavior[]' Default='" + names + "'/>" + main, jobs);
    }

    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    /** Each agent runs the first jobs, one in each tick. The least of several is taken, since the first ones link them. */
    private static long bytesPerAgent(Rig rig, int jobsRun) {
        IntKey n = rig.library.intKey("Board", "n");
        rig.agent.despawn();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            least = Math.min(least, allocatedBy(() -> {
                Agent agent = rig.simulation.spawn("Main");
                for (int job = 0; job < jobsRun; job++) {
                    agent.set(n, job);
                    rig.simulation.tick(1);
                }
            }));
            rig.simulation.agents().get(0).despawn();
        }
        assertThat(rig.faults).isEmpty();
        return least;
    }

    @ParameterizedTest
    @ValueSource(strings = {RUN, "<Parallel>" + RUN + RUN + "</Parallel>"})
    void anAgentDoesNotPayForJobsThatItNeverRuns(String main) {
        long withOne = bytesPerAgent(staff(main, 1, SMALL, ""), 1);
        Rig withAHugeOne = staff(main, 2, SMALL, HUGE);
        long runningIt = bytesPerAgent(withAHugeOne, 2);

        assertThat(bytesPerAgent(staff(main, 200, SMALL, SMALL), 1)).isLessThan(withOne + 32);
        assertThat(bytesPerAgent(withAHugeOne, 1)).isLessThan(withOne + 32);
        assertThat(runningIt).isGreaterThan(withOne + 8000);
    }

    @Test
    void norForThoseThatItHasRunAndThatRememberNothing() {
        Rig rig = staff(RUN, 200, "<Sequence>" + WAITS + "</Sequence>", "<Sequence>" + WAITS + "</Sequence>");

        assertThat(bytesPerAgent(rig, 200)).isLessThan(bytesPerAgent(rig, 1) + 32);
    }

    @Test
    void runsThatNeverRunAtOnceShareTheirJobsMemory() {
        long withOne = bytesPerAgent(staff(RUN, 1, HUGE, ""), 1);

        assertThat(bytesPerAgent(staff("<Sequence>" + RUN.repeat(10) + "</Sequence>", 1, HUGE, ""), 1))
                .isLessThan(withOne + 200);
    }

    @Test
    void aSmallJobInsideAnotherDoesNotPayForAHugeOneThatOthersHaveRun() {
        String outer =
                "<Variable Name='inner' Type='Behavior' Default='J1'/><Run Behavior='{inner}' Amount='1' When='flag'/>";
        String main = "<Parallel Fail='All'>" + RUN + RUN + "</Parallel>";
        Rig rig = Rig.of(
                "<Variable Name='all' Type='Behavior[]' Default='J0, J1, J2'/>" + main,
                Rig.tree("J0", "<Parameter Name='amount' Type='Int'/>" + outer.replace("flag", "time > 1"))
                        + Rig.tree("J1", "<Parameter Name='amount' Type='Int'/>" + SMALL)
                        + Rig.tree("J2", "<Parameter Name='amount' Type='Int'/>" + HUGE));
        rig.n(2).tick();

        assertThat(bytesPerAgent(rig, 1)).isLessThan(3000);
    }
}
