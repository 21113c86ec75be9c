package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompositeTest {
    private static final String AB = "<Action Type='A'/><Action Type='B'/>";
    private static final String ABC = AB + "<Action Type='C'/>";
    private static final String LOGS = "<Log Message='a'/><Log Message='b'/><Log Message='c'/>";

    @Test
    void aSequenceGoesOnWithinATickAndResumesAtTheRunningChild() {
        Rig rig = Rig.of("<Sequence>" + ABC + "</Sequence>")
                .returns("A", SUCCESS)
                .returns("B", RUNNING, SUCCESS)
                .returns("C", FAILURE);

        assertThat(rig.ticks(2)).containsExactly("start:A success:A start:B", "success:B start:C failure:C");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
        assertThat(rig.tick()).startsWith("start:A");
    }

    @Test
    void aSelectorStopsAtTheFirstSuccess() {
        Rig rig =
                Rig.of("<Selector>" + ABC + "</Selector>").returns("A", FAILURE).returns("B", SUCCESS);

        assertThat(rig.tick()).isEqualTo("start:A failure:A start:B success:B");
        assertThat(rig.agent.status()).isEqualTo(SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({"Sequence,S", "Selector,F", "Choose,F", "Parallel,S", "Rotate,F", "Random,F"})
    void aCompositeWhoseOnlyChildIsDisabledIsEmpty(String tag, String result) {
        Rig rig = Rig.of("<%s><Action Type='A' Disabled='true'/></%s>".formatted(tag, tag));

        assertThat(rig.results(1)).isEqualTo(result);
    }

    @Test
    void anInstantCheckAheadOfTheRunningChildLeavesItAlone() {
        Rig rig = Rig.of("<Sequence Reactive='true'><Action Type='I'/><Action Type='B'/></Sequence>");

        assertThat(rig.ticks(2)).containsExactly("start:I success:I start:B", "start:I success:I");
    }

    @Test
    void aNewcomerRunsItsInstantNodesBeforeTheAbortAndItsLastingActionAfter() {
        Rig rig = Rig.of("""
                <Selector Reactive="true">
                  <Sequence When="flag"><Action Type="I"/><Action Type="A"/></Sequence>
                  <Action Type="B"/>
                </Selector>""");
        rig.tick();

        assertThat(rig.flag(true).tick()).isEqualTo("start:I success:I abort:B start:A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<Wait Duration='9s' When='flag'/>", "<Condition That='flag'/>"})
    void aNewcomerThatRunsOrDecidesAbortsTheRunningChild(String newcomer) {
        Rig rig = Rig.of("<Selector Reactive='true'>" + newcomer + "<Action Type='B'/></Selector>");

        assertThat(rig.ticks(2)).containsExactly("start:B", "");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:B");
    }

    @Test
    void aChildThatWasAbortedForANewcomerThatFailedStartsAfresh() {
        Rig rig = Rig.of("<Selector Reactive='true'><Action Type='A' When='flag'/><Action Type='B'/></Selector>")
                .returns("A", FAILURE);
        rig.tick();

        assertThat(rig.flag(true).tick()).isEqualTo("abort:B start:A failure:A start:B");
    }

    @Test
    void aSequenceWithMemoryKeepsItsPlaceThroughFailureAndAbortButNotSuccess() {
        Rig rig = Rig.of("<Sequence Memory='true' While='!flag'>" + AB + "</Sequence>")
                .returns("A", SUCCESS)
                .returns("B", FAILURE, RUNNING, SUCCESS);

        assertThat(rig.ticks(2)).containsExactly("start:A success:A start:B failure:B", "start:B");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:B");
        assertThat(rig.flag(false).ticks(2))
                .containsExactly("start:B success:B", "start:A success:A start:B success:B");
    }

    @Test
    void aSelectorWithMemoryStartsOverOnceEveryChildHasFailed() {
        Rig rig = Rig.of("<Selector Memory='true'>" + AB + "</Selector>")
                .returns("A", FAILURE)
                .returns("B", FAILURE);

        assertThat(rig.ticks(2)).containsOnly("start:A failure:A start:B failure:B");
    }

    @Test
    void shufflingGivesEveryOrder() {
        assertThat(Rig.of("<Sequence Shuffle='true'>" + LOGS + "</Sequence>").ticks(100))
                .containsOnly("a b c", "a c b", "b a c", "b c a", "c a b", "c b a");
    }

    @Test
    void chooseGivesTheResultOfTheFirstChildWhoseGuardsHold() {
        Rig rig = Rig.of("<Choose><Action Type='A' When='flag'/>" + "<Action Type='B'/><Action Type='C'/></Choose>")
                .returns("B", RUNNING, FAILURE);
        rig.tick();

        assertThat(rig.flag(true).tick()).isEqualTo("failure:B");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
    }

    @Test
    void aReactiveChooseChecksEvenTheRunningChildsWhenAndAbortsFirst() {
        Rig rig = Rig.of(
                "<Choose Reactive='true'><Action Type='A' When='n == 1'/><Action Type='B' When='n == 0'/></Choose>");

        assertThat(rig.tick()).isEqualTo("start:B");
        assertThat(rig.n(1).tick()).isEqualTo("abort:B start:A");
        assertThat(rig.n(0).tick()).isEqualTo("abort:A start:B");
        assertThat(rig.n(2).tick()).isEqualTo("abort:B");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
    }

    @Test
    void aParallelDoesNotTickFinishedChildrenAgain() {
        Rig rig =
                Rig.of("<Parallel>" + AB + "</Parallel>").returns("A", SUCCESS).returns("B", RUNNING, SUCCESS);

        assertThat(rig.ticks(2)).containsExactly("start:A success:A start:B", "success:B");
        assertThat(rig.agent.status()).isEqualTo(SUCCESS);
    }

    @Test
    void aParallelDecidesAfterEachChildAndAbortsTheRestInOrder() {
        Rig rig = Rig.of("<Parallel Succeed='Any'>" + ABC + "</Parallel>").returns("B", RUNNING, SUCCESS);
        rig.tick();

        assertThat(rig.tick()).isEqualTo("success:B abort:A abort:C");
    }

    @Test
    void aParallelFailsOnceSuccessIsImpossible() {
        Rig rig = Rig.of("<Parallel Succeed='2' Fail='All'>" + ABC + "</Parallel>")
                .returns("A", FAILURE)
                .returns("B", RUNNING, FAILURE);

        assertThat(rig.results(2)).isEqualTo("RF");
    }

    @Test
    void aRestartingParallelWatchesAConditionBesideAnAction() {
        Rig rig = Rig.of("<Parallel Restart='true'><Condition That='!flag'/><Action Type='A'/></Parallel>");

        assertThat(rig.results(3)).isEqualTo("RRR");
        assertThat(rig.flag(true).tick()).isEqualTo("abort:A");
    }

    @Test
    void rotateTakesItsChildrenInTurn() {
        assertThat(Rig.of("<Rotate>" + LOGS + "</Rotate>").ticks(4)).containsExactly("a", "b", "c", "a");
    }

    @Test
    void randomDrawsInProportionToWeight() {
        List<String> drawn = Rig.of("""
                        <Random><Log Message="a"/><Log Message="b" Weight="0"/><Log Message="c" Weight="{n + 3}"/></Random>""").ticks(4000);

        assertThat(drawn).containsOnly("a", "c");
        assertThat(Collections.frequency(drawn, "c")).isBetween(2880, 3120);
    }

    @Test
    void chanceSucceedsAsOftenAsItSays() {
        String results = Rig.of("<Chance Probability='0.25'/>").results(4000);

        assertThat(results.replace("F", "").length()).isBetween(880, 1120);
    }
}
