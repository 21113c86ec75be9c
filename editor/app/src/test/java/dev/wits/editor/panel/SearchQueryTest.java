package dev.wits.editor.panel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchQueryTest {
    private static final List<String> NAMES = List.of(
            "Save", "Save and restart", "Switch theme", "Show as text", "Close other tabs", "Close tab", "TakeCover");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            save       | Save
            THEME      | Switch theme
            theme sw   | Switch theme
            cot        | Close other tabs
            tab close  | Close other tabs
            close tab  | Close tab
            cover      | TakeCover
            take cover | TakeCover
            swtch      | Switch theme
            tehme      | Switch theme
            thene      | Switch theme
            theeme     | Switch theme
            view text  | Show as text
            """)
    void theBestMatchIsWhatWasMeant(String typed, String meant) {
        SearchQuery query = SearchQuery.of(typed);

        assertThat(NAMES.stream()
                        .filter(name -> query.distanceTo(name, "View").isPresent())
                        .min(Comparator.comparingInt(
                                name -> query.distanceTo(name, "View").getAsInt())))
                .contains(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xyz", "save theme", "wt"})
    void otherWordsMatchNothing(String typed) {
        assertThat(NAMES)
                .noneMatch(
                        name -> SearchQuery.of(typed).distanceTo(name, "View").isPresent());
    }

    @Test
    void aLongNameFullOfNearMatchesIsStillJudged() {
        assertThat(SearchQuery.of("a".repeat(30) + "zz").distanceTo("aa ".repeat(60), ""))
                .isEmpty();
    }
}
