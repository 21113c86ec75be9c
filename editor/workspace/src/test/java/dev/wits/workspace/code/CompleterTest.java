package dev.wits.workspace.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.form.Sample;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the texts here, ^ is the caret. */
class CompleterTest {
    private static final Sample SAMPLE = Sample.of("""
            <Tree Name="Guard" Blackboard="Soldier"><Sequence>
              <Set Variable="mood"/><Log/><Script/><Action Type="MoveTo"/>
            </Sequence></Tree>
            <FactType Name="saw"><Parameter Name="who" Type="Target"/><Parameter Name="felt" Type="Mood"/></FactType>
            <Machine Name="Duty"><State Name="On"><Transition/></State><State Name="Off duty"/></Machine>
            """);

    private static Completion complete(String tag, String field, String marked, boolean asked) {
        return new Completer(SAMPLE.last(tag), SAMPLE.field(tag, field), SAMPLE.declarations(), List.of("yard"))
                .at(marked.replace("^", ""), marked.indexOf('^'), asked);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            Log        # When    # 1 < HEA^                       # 1 < health
            Log        # When    # he^lth > 1                     # health > 1
            Log        # When    # inRegion(entity('a'), 'y^      # inRegion(entity('a'), 'yard')
            Log        # When    # !can^                          # !canSee(
            Log        # When    # 1 < enemy?.ar^                 # 1 < enemy?.armour
            Log        # When    # min(1, enemy.position.l^       # min(1, enemy.position.length
            Log        # When    # entity('a.b').si^              # entity('a.b').side
            Log        # When    # posts[posts.size() - 1].^      # posts[posts.size() - 1].x
            Log        # When    # posts.^                        # posts.size()
            Log        # When    # event.^                        # event.damage
            Log        # When    # event.sender.n^                # event.sender.name
            Log        # When    # mood == Mood.A^                # mood == Mood.Angry
            Log        # When    # true && mood != 'A^            # true && mood != 'Angry'
            Log        # When    # inState('Lo^                   # inState('Look out')
            Log        # When    # inState('W^x')                 # inState('Walk')
            Log        # When    # hasF^                          # hasFact('
            Log        # When    # hasFact('s^                    # hasFact('saw'
            Log        # When    # hasFact('saw', who: self, f^   # `hasFact('saw', who: self, felt: `
            Log        # When    # hasFact('saw', felt: 'A^       # hasFact('saw', felt: 'Angry'
            Log        # When    # hasFact('saw', who: en^        # hasFact('saw', who: enemy
            Log        # Message # it's {findFact('saw').^}       # it's {findFact('saw').who}
            Log        # When    # findFact('saw').who.ar^        # findFact('saw').who.armour
            Script     # Script  # countFacts('saw', w^)          # countFacts('saw', who: )
            Set        # Value   # an^                            # Mood.Angry
            Log        # Message # {{ {health} of {max^}          # {{ {health} of {maxHealth}
            Action     # Speed   # max^                           # {maxHealth}
            Action     # Speed   # {2 * hea^}                     # {2 * health}
            Transition # To      # On, du^                        # On, Off duty
            Script     # Script  # def gap = 1; ga^               # def gap = 1; gap
            Script     # Script  # if (true) enemy.ar^            # if (true) enemy.armour
            Script     # Script  # return Succ^                   # return Success
            """)
    void theBestSuggestionFinishesTheWord(String tag, String field, String marked, String finished) {
        Completion completion = complete(tag, field, marked, false);
        String text = marked.replace("^", "");

        assertThat(text.substring(0, completion.start())
                        + completion.suggestions().get(0).text()
                        + text.substring(completion.end()))
                .isEqualTo(finished);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            Log    # When    # health > ^
            Log    # When    # health > 1.^
            Log    # When    # enemy.name == 'he^
            Log    # When    # cand^
            Log    # Message # {health} hea^
            Action # Speed   # ene^
            Script # Script  # // hea^
            Script # Script  # def hea^
            """)
    void nothingIsSuggestedWhereNoNameFits(String tag, String field, String marked) {
        assertThat(complete(tag, field, marked, false).suggestions()).isEmpty();
    }

    @Test
    void askingListsEverythingWithItsType() {
        assertThat(complete("Log", "When", "^", true).suggestions())
                .extracting(suggestion -> suggestion.word() + " " + suggestion.detail())
                .contains("health Float", "posts Vector[]", "self Target", "canSee (who) → Bool", "Mood enum");
    }

    @Test
    void aWholeNameIsFinishedUnlessItLacksItsBraces() {
        assertThat(complete("Log", "When", "health^", false).isFinished()).isTrue();
        assertThat(complete("Action", "Speed", "health^", false).isFinished()).isFalse();
    }

    @Test
    void anyHalfTypedTextCanBeCompletedAnywhere() {
        Random random = new Random(7);
        List<String> pieces =
                List.of("enemy", ".", "?.", "(", ")", "[", "]", "{", "}", "'", "\\", " ", ",", "==", "1", "/*", "\n");
        for (int i = 0; i < 300; i++) {
            String text = random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            int caret = random.nextInt(text.length() + 1);
            String marked = text.substring(0, caret) + "^" + text.substring(caret);
            Map.of("Set", "Value", "Log", "Message", "Action", "Speed", "Script", "Script", "Transition", "To")
                    .forEach((tag, field) -> {
                        Completion completion = complete(tag, field, marked, true);
                        assertThat(completion.end()).as(marked).isBetween(completion.start(), text.length());
                    });
        }
    }
}
