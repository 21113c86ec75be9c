package dev.wits.runtime.tree;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.RUNNING;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForEachTest {
    private static final String SAY_N = "<Log Message='{n}'/>";
    private static final String VISIT = "<Sequence><Log Message='{enemy}'/><Wait Duration='1s'/></Sequence>";
    private static final String NEAREST_BLUE_FIRST = """
            <Target Type='EntityPicker'>
              <Filters><Filter Type='Side' Side='Blue'/></Filters>
              <Picker><Consideration Type='Distance' Min='10' Max='0'/></Picker>
            </Target>""";

    private static Entity addBlue(Rig rig, String name, double x) {
        return rig.simulation.add(new Rig.Person(name, "Blue", x, 0));
    }

    @Test
    void itGoesOnWithinATickResumesAtTheRunningItemAndFailsAtTheFirstFailure() {
        Rig rig = Rig.of("<ForEach In='1, 2, 3, 4' Into='n'><Sequence>" + SAY_N
                        + "<Action Type='A'/></Sequence></ForEach>")
                .returns("A", SUCCESS, RUNNING, SUCCESS, FAILURE, RUNNING);

        assertThat(rig.tick()).isEqualTo("1 start:A success:A 2 start:A");
        assertThat(rig.tick()).isEqualTo("success:A 3 start:A failure:A");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
        assertThat(rig.tick()).isEqualTo("1 start:A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"In='{[]}'>", "In='{[null]}'>", ">" + NEAREST_BLUE_FIRST})
    void withNoItemsItSucceedsAndLeavesItsVariableAlone(String items) {
        Rig rig = Rig.of("<Sequence><Set Variable='enemy' Value='self'/><ForEach Into='enemy' " + items
                + "<AlwaysFail/></ForEach><Log Message='{enemy}'/></Sequence>");

        assertThat(rig.tick()).isEqualTo("ann");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            flag  | true, false            | true false
            {x}   | {[1, 2]}               | 1.0 2.0
            word  | north, south           | north south
            place | 1, 2; 3, 4             | (1, 2) (3, 4)
            enemy | {[self.position]}      | (0, 0)
            total | 7, 8                   | 7 8
            """)
    void itsVariableMayBeOfAnyTypeThatHoldsTheItems(String variable, String list, String said) {
        Rig rig = Rig.of("<ForEach In='%s' Into='%s'><Log Message='{%s}'/></ForEach>"
                .formatted(list, variable, variable.replaceAll("[{}]", "")));

        assertThat(rig.tick()).isEqualTo(said);
    }

    @Test
    void changingTheListOrTheVariableMeanwhileChangesNoItem() {
        Rig rig = Rig.of("<Run Behavior='Grow'/>", Rig.tree("Grow", """
                <Variable Name='all' Type='Int[]' Default='1, 2'/>
                <ForEach In='{all}' Into='n'><Sequence>
                  <Log Message='{n}'/><Set Variable='all' Value='all - n + 7'/><Set Variable='n' Value='0'/>
                </Sequence></ForEach>"""));

        assertThat(rig.ticks(2)).containsExactly("1 2", "7 7");
    }

    @Test
    void aPickerGivesAllThatItFindsAtTheStartBestFirst() {
        Rig rig = Rig.of("<ForEach Into='enemy'>" + NEAREST_BLUE_FIRST + VISIT + "</ForEach>");
        addBlue(rig, "far", 8);
        addBlue(rig, "out of range", 11);
        addBlue(rig, "near", 2);
        addBlue(rig, "as near", -2);
        assertThat(rig.tick()).isEqualTo("near");

        addBlue(rig, "late", 1);

        assertThat(rig.ticks(4)).containsExactly("as near", "far", "", "late");
    }

    @ParameterizedTest
    @ValueSource(strings = {"In=\"{[entity('a'), entity('b'), entity('c')]}\">", ">" + NEAREST_BLUE_FIRST})
    void anEntityThatIsRemovedBeforeItsTurnIsSkippedAlsoAfterARestore(String items) {
        Rig rig = Rig.of("<ForEach Into='enemy' " + items + VISIT + "</ForEach>");
        addBlue(rig, "a", 1);
        Entity second = addBlue(rig, "b", 2);
        addBlue(rig, "c", 3);
        assertThat(rig.tick()).isEqualTo("a");
        rig.simulation.remove(second);
        List<String> said = new ArrayList<>();
        Simulation restored = rig.library.simulate(World.EMPTY, 0);
        restored.onLog((agent, line) -> said.add(line));
        restored.restore(rig.simulation.save(), (id, name) -> new Rig.Person(name, "Blue", 0, 0));

        restored.tick(1);

        assertThat(rig.tick()).isEqualTo("c");
        assertThat(said).containsExactly("c");
    }

    @Test
    void itTakesEventsAsTheSequenceOfItsChildrenWould() {
        String child = "<Sequence><WaitFor Event='hit'/><Log Message='{eventName}'/><Wait Duration='{n}'/></Sequence>";
        Rig loop = Rig.of("<ForEach In='0, 2, 0' Into='n'>" + child + "</ForEach>");
        Rig sequence = Rig.of(IntStream.of(0, 2, 0)
                .mapToObj(seconds -> child.replace("{n}", seconds + "s"))
                .collect(Collectors.joining("", "<Sequence>", "</Sequence>")));
        List<List<String>> stories = new ArrayList<>();
        for (Rig rig : List.of(loop, sequence)) {
            List.of("hit.a", "hit.b", "hit.c").forEach(rig.agent::send);
            List<String> story = new ArrayList<>(rig.ticks(1));
            rig.agent.send("hit.d");
            story.addAll(rig.ticks(3));
            stories.add(story);
        }

        assertThat(stories).containsOnly(List.of("hit.a hit.b", "", "hit.c hit.d", ""));
    }

    @Test
    void loopsInsideEachOtherHaveALimitOnTheirItemsInOneTickThatNoDecoratorHides() {
        String hundred = IntStream.range(0, 100).mapToObj(String::valueOf).collect(Collectors.joining(", "));
        String loop = "<ForEach In='" + hundred + "' Into='n'><AlwaysSucceed>%s</AlwaysSucceed></ForEach>";
        String twoDeep = loop.formatted(loop.formatted("<Set Variable='x' Value='x + 1'/>"));
        Rig within = Rig.of(loop.formatted("<Sequence>" + twoDeep + "<Wait Duration='1s'/></Sequence>"));
        Rig beyond = Rig.of(loop.formatted(loop.formatted(loop.formatted(twoDeep))));

        assertThat(within.results(12)).matches("R+");
        assertThat(within.agent.show("x")).hasValue("120000.0");
        assertThat(within.faults).isEmpty();
        assertThat(beyond.results(1)).isEqualTo("F");
        assertThat(beyond.faults)
                .isNotEmpty()
                .allMatch(fault -> fault.toString().contains("more than 100,000 items"));
    }

    @Test
    void aFaultInItsListFailsItAndItMayStandInAnOnExit() {
        Rig rig = Rig.of("<ForEach In='{[1 % n]}' Into='n'>" + SAY_N + "<OnExit><ForEach In='5, 6' Into='n'>" + SAY_N
                + "</ForEach></OnExit></ForEach>");

        assertThat(rig.tick()).isEqualTo("5 6");
        assertThat(rig.agent.status()).isEqualTo(FAILURE);
        assertThat(rig.faults).hasSize(1);
    }

    @Test
    void anAbortStartsItOverUnlessItIsInAResumable() {
        String loop =
                "<ForEach In='1, 2, 3' Into='n'><Sequence>" + SAY_N + "<Wait Duration='1s'/></Sequence></ForEach>";

        assertThat(Rig.of("<Timeout Duration='2s'>" + loop + "</Timeout>").ticks(4))
                .containsExactly("1", "2", "", "1");
        assertThat(Rig.of("<Timeout Duration='2s'><Resumable>" + loop + "</Resumable></Timeout>")
                        .ticks(4))
                .containsExactly("1", "2", "", "3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itGetsItsItemBackFromWhateverUsedTheVariableWhileItWasSuspended(boolean isSavedMeanwhile) {
        String tree = """
                <Sequence>
                  <AlwaysSucceed><Timeout Duration='2s'><Resumable>
                    <ForEach In='1, 2' Into='n'><Sequence><Wait Duration='3s'/>%s</Sequence></ForEach>
                  </Resumable></Timeout></AlwaysSucceed>
                  <Set Variable='n' Value='9'/>
                </Sequence>""".formatted(SAY_N);
        Rig rig = Rig.of(tree);

        assertThat(rig.ticks(3)).containsOnly("");
        if (isSavedMeanwhile) {
            rig = ResumableTest.restored(rig, tree, "");
        }

        assertThat(rig.ticks(8)).filteredOn(said -> !said.isEmpty()).containsExactly("1", "2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<Htn Name='Plan' Blackboard='Board' Replan='1s'><Variable Name='own' Type='Int'/><Method Name='Top'><Branch>%s</Branch></Method></Htn>",
                "<Goap Name='Plan' Blackboard='Board' Replan='1s'><Variable Name='own' Type='Int'/><Goal That='flag'/>"
                        + "<Step>%s<Effects><Set Variable='flag' Value='true'/></Effects></Step></Goap>"
            })
    void inAPlannerItIsOneStepWhichKeepsItsItemThroughReplanning(String planner) {
        Rig rig = Rig.of("<Run Behavior='Plan'/>", planner.formatted("""
                <ForEach In='4, 5' Into='own'><Sequence><Wait Duration='2s'/><Log Message='{own}'/></Sequence></ForEach>"""));

        assertThat(rig.ticks(5)).containsExactly("", "", "4", "", "5");
    }
}
