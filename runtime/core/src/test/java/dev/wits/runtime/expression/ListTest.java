package dev.wits.runtime.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.ListValue;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListTest {
    private static final String LISTS = """
            <Variable Name="route" Type="vector[]" Default="1, 2; 3, 4"/>
            <Variable Name="odds" Type="Float[]" Default="[1, 2.5]"/>
            <Variable Name="moods" Type="Mood[]" Default="['angry', Calm]"/>
            <Variable Name="seen" Type="Target[]"/>""";
    private static final String MOOD = "<Enum Name='Mood' Values='Calm, Angry'/>";

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '"', textBlock = """
            route                               -> [(1, 2), (3, 4)]
            route[1].x + route[-2].y            -> 5.0
            route.size() + seen.size            -> 2
            odds + 3 + [4] - 2.5                -> [1.0, 3.0, 4.0]
            odds == [1, 2.5] ? odds : []        -> [1.0, 2.5]
            moods[0] == Mood.Angry              -> true
            moods.contains('Calm')              -> true
            (seen + self + place)[0].name       -> ann
            (seen + self).contains(enemy)       -> false
            ['a', 'b'][n + 1]                   -> b
            """)
    void anExpressionHasItsValue(String expression, String value) {
        assertThat(Rig.of(LISTS + "<Log Message=\"{" + expression + "}\"/>", MOOD)
                        .tick())
                .isEqualTo(value);
    }

    @Test
    void anIndexThatTheListLacksIsAFault() {
        Rig rig = Rig.of(LISTS + "<Log Message='{route[2]}'/>", MOOD);

        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults).singleElement().asString().contains("no item at this index");
    }

    @Test
    void eachAgentHasItsOwnListAndAnActionReadsIt() {
        List<Double> read = new ArrayList<>();
        Rig rig = new Rig(
                LISTS
                        + "<Sequence><Set Variable='route' Value='route + vector(n, 0)'/><Action Type='Tour' Stops='{route}'/></Sequence>",
                MOOD,
                builder -> builder.action("Tour", node -> {
                    ListValue stops = node.list("Stops", "Vector");
                    return agent -> {
                        IntStream.range(0, stops.size(agent))
                                .forEach(i -> read.add(stops.target(agent, i).x()));
                        return Status.SUCCESS;
                    };
                }));
        rig.spawn("bob", "Red");

        rig.n(7).tick();

        assertThat(read).containsExactly(1.0, 3.0, 7.0, 1.0, 3.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '"', textBlock = """
            odds + true     -> a Bool, but a Float is needed
            odds[0.5]       -> a Float, but an Int is needed
            [1, 'a']        -> a String, but an Int is needed
            n[0]            -> is not a list
            [][0]           -> is always empty
            [odds]          -> cannot hold lists
            moods + 'Sad'   -> 'Sad' is not a Mood
            """)
    void aTypeErrorIsFoundAtLoad(String expression, String message) {
        assertThatThrownBy(() -> Rig.of(LISTS + "<Log Message=\"{" + expression + "}\"/>", MOOD))
                .hasMessageContaining(message);
    }
}
