package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListVariablesTest {
    private static Game run(String script, String shown) {
        Game game = Game.of(Game.file(script, "{" + shown + "}").replace("</Blackboard>", """
                <Variable Name="odds" Type="Float[]" Default="1, 2.5"/><Variable Name="seen" Type="Target[]"/>
                <Variable Name="route" Type="Vector[]" Default="1, 2; 3, 4"/></Blackboard>"""));
        game.tick();
        return game;
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            health = odds[1] + odds.size()             => health => 4.5
            odds = odds + 4.0                          => odds   => [1.0, 2.5, 4.0]
            home = route[-1]                           => home   => (3, 4)
            seen = [self, home]; word = seen[0].name   => word + seen => hero[hero, (0, 0)]
            """)
    void aScriptReadsAndReplacesLists(String script, String shown, String logged) {
        assertThat(run(script, shown).log).containsExactly(logged);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            odds = [7]; odds = ['a']   => is not a Float
            odds.add(3.0)              => assign it a new one
            """)
    void aWrongItemOrAChangeInPlaceIsAFaultThatWritesNothing(String script, String message) {
        Game game = run(script, "odds");

        assertThat(game.faults).singleElement().asString().contains(message);
        assertThat(game.log).containsExactly("[1.0, 2.5]");
    }
}
