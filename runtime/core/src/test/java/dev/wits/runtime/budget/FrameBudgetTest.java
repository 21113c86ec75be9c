package dev.wits.runtime.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.SimulationObserver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameBudgetTest {
    private static final int MOST_AGENTS = 24;

    private final Crowd crowd = new Crowd("");
    private final FrameBudget budget = crowd.simulation.budget();

    @Test
    void thoseWhoArePutOffGoFirstInTheNextTick() {
        crowd.spawn("Plain", 5);
        budget.limitWork(2 * FrameBudget.TURN);

        assertThat(crowd.frames(3)).containsExactly(List.of(1L, 2L), List.of(3L, 4L), List.of(5L, 1L));
        assertThat(List.of(budget.turns(), budget.putOff())).containsExactly(2, 3);
        assertThat(crowd.simulation.agents().get(0).deltaTime()).isEqualTo(0.033333);

        budget.limitWork(5 * FrameBudget.TURN);
        assertThat(crowd.frames(2)).containsExactly(List.of(2L, 3L, 4L, 5L, 1L), List.of(1L, 2L, 3L, 4L, 5L));
        assertThat(List.of(budget.turns(), budget.putOff())).containsExactly(5, 0);
    }

    @Test
    void theFewWhoThinkOftenDoNotQueueBehindACrowd() {
        crowd.spawn("Plain", 500).forEach(agent -> agent.tickEvery(0.2));
        crowd.spawn("Plain", 3);
        budget.limitWork(10 * FrameBudget.TURN);
        crowd.frames(120);

        assertThat(crowd.frames(60))
                .allSatisfy(frame -> assertThat(frame).hasSize(10).contains(501L, 502L, 503L));
    }

    /** Spawns, removes and slows agents at random, and returns who thought in each tick. */
    private static List<List<Long>> churn(Crowd crowd, int seed, boolean saves) {
        Random dice = new Random(seed);
        int units = 1 + dice.nextInt(6 * FrameBudget.TURN);
        if (seed % 2 == 0 || saves) {
            crowd.simulation.budget().limitWork(units);
        } else {
            crowd.simulation.budget().limitTime(units * 50e-9, () -> crowd.nanos);
        }
        Map<Long, Integer> waited = new HashMap<>();
        List<List<Long>> frames = new ArrayList<>();
        for (int tick = 0; tick < 200; tick++) {
            List<Agent> agents = crowd.simulation.agents();
            // The newest come and go faster than the budget can serve them, behind some who stay.
            agents.stream().skip(8).filter(agent -> dice.nextInt(3) == 0).forEach(Agent::despawn);
            if (!agents.isEmpty() && dice.nextInt(40) == 0) {
                agents.get(0).despawn();
            }
            crowd.spawn("Plain", MOST_AGENTS - crowd.simulation.agents().size());
            crowd.simulation.agents().forEach(agent -> agent.tickEvery(dice.nextInt(4) * 0.1));
            if (saves && tick % 7 == 3) {
                crowd.saveAndRestore();
            }

            List<Long> thinkers = crowd.tick(0.3);
            frames.add(thinkers);
            assertThat(thinkers).doesNotHaveDuplicates().hasSizeBetween(1, 2 + (units + 19) / FrameBudget.TURN);
            crowd.simulation
                    .agents()
                    .forEach(agent -> waited.merge(agent.entity().id(), 1, Integer::sum));
            thinkers.forEach(waited::remove);
            assertThat(waited.values()).as("seed %d", seed).allMatch(ticks -> ticks < 2 * MOST_AGENTS);
        }
        return frames;
    }

    @Test
    void nobodyWaitsLongerThanTwoLapsHoweverSmallTheBudget() {
        for (int seed = 0; seed < 20; seed++) {
            churn(new Crowd(""), seed, false);
        }
    }

    @Test
    void aBudgetOfWorkGivesTheSameTurnsAcrossSaves() {
        for (int seed = 0; seed < 6; seed += 2) {
            assertThat(churn(new Crowd(""), seed, true)).isEqualTo(churn(new Crowd(""), seed, false));
        }
    }

    @Test
    void aBudgetOfTimeStopsWhenTheClockSaysSoAndIsNotSaved() {
        crowd.spawn("Plain", 100);
        budget.limitTime(10e-6, () -> crowd.nanos);
        assertThat(crowd.frames(3)).allSatisfy(frame -> assertThat(frame).hasSize(10));

        crowd.nanosForAThought = 1_000_000;
        assertThat(crowd.frames(3)).allSatisfy(frame -> assertThat(frame).hasSize(1));

        crowd.saveAndRestore();
        assertThat(crowd.tick(1)).hasSize(100);
    }

    /** Returns how many think in a frame in which the game spends so many microseconds before and after the tick. */
    private int turnsBetween(int before, int after) {
        budget.begin();
        crowd.nanos += 1000L * before;
        int turns = crowd.tick(Crowd.FRAME).size();
        crowd.nanos += 1000L * after;
        budget.end();
        return turns;
    }

    @Test
    void workThatCannotWaitIsTakenOffTheBudgetButNeverAllOfIt() {
        crowd.spawn("Plain", 200);
        budget.limitTime(100e-6, () -> crowd.nanos);
        assertThat(turnsBetween(20, 30)).isEqualTo(80);
        for (int frame = 0; frame < 20; frame++) {
            turnsBetween(20, 30);
        }

        assertThat(turnsBetween(20, 30)).isBetween(50, 51);
        assertThat(turnsBetween(500, 30)).isEqualTo(25);
    }

    @Test
    void timeThatADebuggerHoldsTheGameForDoesNotCount() {
        crowd.spawn("Plain", 100);
        budget.limitTime(10e-6, () -> crowd.nanos);
        ((LiveSimulation) crowd.simulation).observers().add(new SimulationObserver() {
            @Override
            public void beforeTick() {
                crowd.nanos += 1_000_000_000;
            }

            @Override
            public void afterTick() {
                crowd.nanos += 1_000_000_000;
            }
        });

        assertThat(crowd.frames(3)).allSatisfy(frame -> assertThat(frame).hasSize(10));
    }

    @Test
    void badAmountsAreRefused() {
        assertThatThrownBy(() -> budget.limitWork(0)).hasMessageContaining("1 or more");
        assertThatThrownBy(() -> budget.limitTime(Double.NaN)).hasMessageContaining("more than 0 seconds");
        assertThatThrownBy(() -> budget.allow(1.5)).hasMessageContaining("at most 1");
        assertThatThrownBy(() -> budget.spend(-1)).hasMessageContaining("negative");
        assertThatThrownBy(budget::end).hasMessageContaining("No frame has begun");
        assertThat(budget.isLimited()).isFalse();
    }

    @Test
    void aFrameThatIsNeverEndedIsRefusedUntilItIs() {
        crowd.spawn("Plain", 5);
        budget.limitWork(5 * FrameBudget.TURN);
        budget.begin();

        assertThatThrownBy(() -> crowd.frames(33)).hasMessageContaining("begin() has had no end()");
        budget.end();
        assertThat(crowd.frames(40)).allSatisfy(frame -> assertThat(frame).hasSize(5));
    }
}
