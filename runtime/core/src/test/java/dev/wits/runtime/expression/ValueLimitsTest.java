package dev.wits.runtime.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueLimitsTest {
    private static final String GROWING = """
            <EventType Name="said"><Parameter Name="what" Type="String"/></EventType>
            <Tree Name="Growing">
              <Variable Name="s" Type="String" Default="a"/>
              <Variable Name="numbers" Type="Int[]" Default="[1]"/>
              <Variable Name="texts" Type="String[]"/>
              <Sequence>%s</Sequence>
            </Tree>""";

    private static final String DOUBLE_TEXT = "<Set Variable='s' Value='s + s'/>";
    private static final String DOUBLE_LIST = "<Set Variable='numbers' Value='numbers + numbers'/>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            17 | 0  |                                                         | a text would have more than 100,000
            16 | 0  | <Log Message='{s}{s}'/>                                 | a text would have more than 100,000
            16 | 0  | <Send Event='said' what='{s + s}'/>                     | a text would have more than 100,000
            0  | 16 | <Log Message='{numbers}'/>                              | a text would have more than 100,000
            0  | 20 |                                                         | a list would have more than 1,000,000
            16 | 0  | <Set Variable='texts' Value='[s,s,s,s,s,s,s,s] + [s,s,s,s,s,s,s,s]'/> | the texts of a list would have more
            """)
    void aValueThatGrowsTooLongIsAFault(int textDoublings, int listDoublings, String then, String fault) {
        Rig rig = crowd(
                1, DOUBLE_TEXT.repeat(textDoublings) + DOUBLE_LIST.repeat(listDoublings) + (then == null ? "" : then));

        tick(rig, 1);

        assertThat(rig.faults).singleElement().asString().contains(fault, "which is the limit");
    }

    @Test
    void aCrowdSharesALimit() {
        for (String doubling : List.of(DOUBLE_TEXT, DOUBLE_LIST)) {
            Rig rig = crowd(2000, doubling);

            tick(rig, 20);

            assertThat(rig.faults).singleElement().asString().contains("of all agents have more than 10,000,000");
        }
    }

    @Test
    void whatIsNoLongerHeldDoesNotCount() {
        Rig rig = crowd(200, DOUBLE_TEXT.repeat(16) + "<Set Variable='s' Value='\"a\"'/>");

        tick(rig, 3);

        assertThat(rig.faults).isEmpty();
    }

    private static Rig crowd(int agents, String nodes) {
        Rig rig = new Rig("<AlwaysSucceed/>", GROWING.formatted(nodes), builder -> {});
        IntStream.range(0, agents).forEach(i -> rig.simulation.spawn("Growing", new Rig.Person("p" + i, "Red", 0, 0)));
        return rig;
    }

    private static void tick(Rig rig, int ticks) {
        IntStream.range(0, ticks).forEach(unused -> rig.simulation.tick(0.1));
    }
}
