package dev.wits.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangingSideTest {
    private String side = "Red";

    private Agent spawnTurncoat(Rig rig, String behavior) {
        return rig.simulation.spawn(behavior, new Body() {
            @Override
            public String name() {
                return "turncoat";
            }

            @Override
            public String side() {
                return side;
            }
        });
    }

    @Test
    void itReadsAndWritesItsNewTeamsVariables() {
        Rig rig = Rig.of("<Log Message='{alarm}'/>");
        BoolKey alarm = rig.library.boolKey("Board", "alarm");
        Agent turncoat = spawnTurncoat(rig, "Main");
        Agent blue = rig.spawn("bob", "Blue");
        blue.set(alarm, true);
        assertThat(rig.tick()).isEqualTo("false false true");

        side = "Blue";

        assertThat(rig.tick()).isEqualTo("false true true");
        turncoat.set(alarm, false);
        assertThat(alarm.get(blue)).isFalse();
    }

    @Test
    void itHearsOnlyItsNewTeamEvenIfItReadsNoVariable() {
        Rig rig = Rig.of(
                "<Send Event='call' To='Team'/>",
                "<EventType Name='call'/>"
                        + Rig.tree(
                                "Listen",
                                "<Sequence><WaitFor Event='call'/><Log Message='{event.sender}'/></Sequence>"));
        rig.spawn("bob", "Blue");
        spawnTurncoat(rig, "Listen");
        assertThat(rig.tick()).isEqualTo("ann");

        side = "Blue";
        assertThat(rig.tick()).isEqualTo("bob");

        side = "Green";
        assertThat(rig.tick()).isEmpty();
    }

    @Test
    void itWaitsForItsNewTeamsCooldown() {
        Rig rig = Rig.of("<Cooldown Duration='9s' Scope='Team'><Log Message='{self.name}'/></Cooldown>");
        spawnTurncoat(rig, "Main");
        assertThat(rig.tick()).isEqualTo("ann");

        side = "Blue";

        assertThat(rig.ticks(2)).containsExactly("turncoat", "");
    }

    @Test
    void itLeavesItsOldTeamsSemaphoreAndTakesAPlaceInItsNewTeams() {
        Rig rig = Rig.of("<Semaphore Key='door' Scope='Team'><Action Type='A'/></Semaphore>");
        rig.agent.sleep();
        Agent turncoat = spawnTurncoat(rig, "Main");
        assertThat(rig.tick()).isEqualTo("start:A");
        rig.agent.wake();
        Agent blue = rig.spawn("bob", "Blue");

        side = "Blue";

        assertThat(rig.tick()).isEqualTo("start:A");
        assertThat(Stream.of(rig.agent, turncoat, blue).map(Agent::status))
                .containsExactly(Status.RUNNING, Status.RUNNING, Status.FAILURE);
        turncoat.despawn();
        assertThat(rig.tick()).isEqualTo("abort:A start:A");
    }

    @Test
    void itIsPutOutIfItsNewTeamsSemaphoreIsFull() {
        Rig rig = Rig.of("<Semaphore Key='door' Scope='Team'><Action Type='A'/></Semaphore>");
        side = "Blue";
        Agent turncoat = spawnTurncoat(rig, "Main");
        assertThat(rig.tick()).isEqualTo("start:A start:A");

        side = "Red";

        assertThat(rig.ticks(2)).containsExactly("abort:A", "");
        assertThat(turncoat.status()).isEqualTo(Status.FAILURE);
        rig.agent.despawn();
        assertThat(rig.tick()).isEqualTo("abort:A start:A");
    }
}
