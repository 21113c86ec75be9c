package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadingFactsTest {
    private static String file(String... scripts) {
        return """
                <Wits>
                  <Enum Name="Mood" Values="Calm, Angry"/>
                  <FactType Name="owes">
                    <Parameter Name="to" Type="Target"/><Parameter Name="coins" Type="Float"/><Parameter Name="mood" Type="Mood"/>
                  </FactType>
                  <Tree Name="Main"><Variable Name="word" Type="String"/><Sequence>
                    <AddFact Fact="owes" to="{entity('orc')}" coins="3"/><AddFact Fact="owes" to="1, 2" coins="5" mood="Angry"/>
                    <Script>%s</Script>
                    <OnExit><Log Message="{word}"/></OnExit>
                  </Sequence></Tree>
                </Wits>""".formatted(String.join("</Script><Script>", scripts));
    }

    @Test
    void aScriptAsksWithItsOwnValuesAndItsOwnFunctionWins() {
        Game game = Game.of(file(
                """
                for (int n in 2..3) word += hasFact('owes', coins: n, to: entity('orc'))
                word += " ${countFacts('owes')} ${findFact('owes', coins: 1.5 * 2).to.name}"
                word += [1].collect { findFact('owes', to: vector(it, 2), mood: 'Angry').coins }""",
                "int countFacts(String kind) { 9 }\nword += countFacts('owes')",
                "def mood = 'Angy'\nhasFact('owes', mood: mood)"));
        game.tick();

        assertThat(game.log).containsExactly("falsetrue 2 orc[5.0]9");
        assertThat(game.faults).singleElement().asString().contains("does not name a Mood");
    }

    @Test
    void mistakesAreFoundWhenItLoads() {
        assertThat(Game.problems(file(
                                "hasFact('owe')",
                                "hasFact('owes', coin: 1)",
                                "hasFact('owes', coins: self)",
                                "hasFact('owes', mood: 'Angy')",
                                "findFact('owes') != null"))
                        .toString())
                .contains(
                        "did you mean 'owes'", "did you mean 'coins'", "has the wrong type", "'Angry'", "add its name");
    }
}
