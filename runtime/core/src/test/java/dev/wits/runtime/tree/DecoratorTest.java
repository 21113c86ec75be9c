package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecoratorTest {
    private static Rig around(String tag, String attributes, Status... results) {
        return Rig.of("<%s %s><Action Type='A'/></%s>".formatted(tag, attributes, tag))
                .returns("A", results);
    }

    @ParameterizedTest
    @CsvSource({"Invert,RFS", "AlwaysSucceed,RSS", "AlwaysFail,RFF"})
    void resultsAreChanged(String tag, String results) {
        assertThat(around(tag, "", RUNNING, SUCCESS, FAILURE).results(3)).isEqualTo(results);
    }

    @Test
    void withoutAChildTheyAreLeaves() {
        assertThat(Rig.of("<AlwaysSucceed/>").results(1)
                        + Rig.of("<AlwaysFail/>").results(1))
                .isEqualTo("SF");
    }

    @Test
    void repeatRunsOnceATickUntilItsCountOrAFailure() {
        assertThat(around("Repeat", "Count='3'", SUCCESS).results(6)).isEqualTo("RRSRRS");
        assertThat(around("Repeat", "", SUCCESS, SUCCESS, FAILURE).results(3)).isEqualTo("RRF");
        assertThat(around("Repeat", "Count='0'", SUCCESS).tick()).isEmpty();
    }

    @Test
    void retryRunsOnceATickUntilItsAttemptsOrASuccess() {
        assertThat(around("Retry", "Attempts='2'", FAILURE).results(4)).isEqualTo("RFRF");
        assertThat(around("Retry", "", FAILURE, SUCCESS).results(2)).isEqualTo("RS");
    }

    @Test
    void aTimeoutAbortsItsChildWithoutTickingIt() {
        Rig rig = around("Timeout", "Duration='2s'", RUNNING, RUNNING, SUCCESS);

        assertThat(rig.ticks(3)).containsExactly("start:A", "", "abort:A");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
    }

    @Test
    void sixtySixtiethsMakeExactlyASecond() {
        Rig rig = Rig.of("<Wait Duration='1s'/>");
        int ticks = 0;
        do {
            rig.simulation.tick(1.0 / 60);
            ticks++;
        } while (rig.agent.status() == RUNNING);

        assertThat(ticks).isEqualTo(61);
    }

    @Test
    void aRangeIsDrawnOnEachStart() {
        assertThat(Rig.of("<Wait Duration='1.5s..3.5s'/>")
                        .results(400)
                        .replaceAll("R+$", "")
                        .split("S"))
                .containsOnly("RR", "RRR", "RRRR");
    }

    @Test
    void aCooldownCountsFromItsChildsEnd() {
        assertThat(around("Cooldown", "Duration='2s'", RUNNING, SUCCESS).results(6))
                .isEqualTo("RSFSFS");
    }

    @Test
    void anAbortStartsACooldownButAFalseGuardDoesNot() {
        Rig rig = Rig.of("<Cooldown Duration='3s' While='n == 0'><Action Type='A' When='flag'/></Cooldown>");

        assertThat(rig.tick()).isEmpty();
        assertThat(rig.flag(true).tick()).isEqualTo("start:A");
        assertThat(rig.n(1).tick()).isEqualTo("abort:A");
        assertThat(rig.n(0).ticks(3)).containsExactly("", "", "start:A");
    }

    @Test
    void onceRemembersForEachAgentAndCallSite() {
        Rig rig = Rig.of(
                "<Parallel><Run Behavior='Greet'/><Run Behavior='Greet'/></Parallel>",
                Rig.tree("Greet", "<Once><Log Message='{self.name}'/></Once>"));
        rig.spawn("bob", "Red");

        assertThat(rig.ticks(2)).containsExactly("ann ann bob bob", "");
    }

    @ParameterizedTest
    @CsvSource({"Agent,ann bob cat", "Team,ann cat", "World,ann"})
    void keyAndScopeShareAMemory(String scope, String speakers) {
        String once = "<Once Key='%s' Scope='" + scope + "'><Log Message='{self.name}'/></Once>";
        Rig rig = Rig.of("<Sequence>" + once.formatted("hello") + once.formatted("{word + \"hello\"}") + "</Sequence>");
        rig.spawn("bob", "Red");
        rig.spawn("cat", "Blue");

        assertThat(rig.tick()).isEqualTo(speakers);
    }

    @Test
    void aSemaphoreAdmitsAnotherAgentWhenOneIsDespawned() {
        Rig rig = around("Semaphore", "Key='door' Limit='2'", RUNNING);
        rig.spawn("bob", "Red");
        Agent third = rig.spawn("cat", "Blue");

        assertThat(rig.tick()).isEqualTo("start:A start:A");
        assertThat(third.status()).isEqualTo(FAILURE);
        rig.agent.despawn();
        assertThat(rig.tick()).isEqualTo("abort:A start:A");
        assertThat(third.status()).isEqualTo(RUNNING);
    }

    @Test
    void anAgentInsideASemaphoreCanSwitchToAnotherBranchWithTheSameKey() {
        Rig rig = Rig.of("""
                <Selector Reactive="true">
                  <Semaphore Key="door" When="flag"><Action Type="A"/></Semaphore>
                  <Semaphore Key="door"><Action Type="B"/></Semaphore>
                </Selector>""");
        Agent other = rig.spawn("bob", "Red");
        rig.tick();

        assertThat(rig.flag(true).tick()).isEqualTo("abort:B start:A");
        assertThat(other.status()).isEqualTo(FAILURE);
    }

    @Test
    void aServiceRunsOnStartAndAtItsRate() {
        Rig rig = Rig.of("<Service Interval='2s'><Every><Log Message='look'/></Every><Action Type='A'/></Service>");

        assertThat(rig.ticks(5)).containsExactly("look start:A", "", "look", "", "look");
    }

    @Test
    void whenIsNotCheckedAgainWhileTheNodeRuns() {
        Rig rig = Rig.of("<Action Type='A' When='flag'/>").flag(true);
        rig.tick();

        assertThat(rig.flag(false).results(1)).isEqualTo("R");
    }

    @Test
    void onExitRunsAfterEveryKindOfEndingInnermostFirstButNotWithoutAStart() {
        Rig rig = Rig.of("""
                        <Sequence While="!flag">
                          <OnExit><AlwaysFail/><Log Message="outer"/></OnExit>
                          <Action Type="A"><OnExit><Log Message="inner"/></OnExit></Action>
                        </Sequence>""").returns("A", SUCCESS, FAILURE, RUNNING);

        assertThat(rig.ticks(3))
                .containsExactly("start:A success:A inner outer", "start:A failure:A inner outer", "start:A");
        assertThat(rig.flag(true).ticks(2)).containsExactly("abort:A inner outer", "");
    }

    @Test
    void withoutADebuggerABreakpointSucceedsAndATrapFailsAndReportsOnce() {
        assertThat(Rig.of("<Breakpoint When='flag'/>").results(1)).isEqualTo("S");

        Rig rig = Rig.of("<Trap That='flag'/>");
        assertThat(rig.results(2) + rig.flag(true).results(1)).isEqualTo("FFS");
        assertThat(rig.faults).singleElement().asString().contains("the trap 'flag' is false");
    }
}
