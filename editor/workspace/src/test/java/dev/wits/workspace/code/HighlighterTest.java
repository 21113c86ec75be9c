package dev.wits.workspace.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Sample;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HighlighterTest {
    private static String describe(String text, List<HighlightSpan> stretches) {
        return stretches.stream()
                .filter(stretch -> stretch.role() != HighlightSpan.Role.SYMBOL)
                .map(stretch -> stretch.role().name().toLowerCase(Locale.ROOT) + ":" + stretch.in(text))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            EXPRESSION # min(a, 1.5s) < self?.x   # function:min name:a number:1.5s keyword:self property:x
            EXPRESSION # a == 'it\\'s open        # name:a quoted:'it\\'s open
            VALUE      # north {wall}             # ``
            MESSAGE    # it's {{a}} {'}' + b} c   # brace:{ quoted:'}' name:b brace:}
            SCRIPT     # if (a) Running // 'b     # keyword:if name:a keyword:Running comment:// 'b
            """)
    void codeIsCutIntoStretches(FieldSyntax dialect, String text, String expected) {
        assertThat(describe(text, Highlighter.of(text, dialect))).isEqualTo(expected);
    }

    @Test
    void aMissingQuoteInAFileSpoilsOnlyItsLine() {
        String text = "<A b=\"1 < 2/>\n<!-- <C> --><D><![CDATA[<E>]]>";

        assertThat(describe(text, XmlHighlighter.of(text)))
                .isEqualTo("tag:<A attribute:b quoted:\"1 < 2/> comment:<!-- <C> --> tag:<D tag:>");
    }

    @Test
    void aProblemIsUnderlinedOnItsWordWhileTheTextIsUnchanged() {
        Diagnosis.Entry problem = Sample.ofNode("<Condition That=\"1 &lt; 2 &amp;&amp; helth > 1\"/>")
                .problem();

        assertThat(Underline.of(problem, " 1 < 2 && helth > 1", FieldSyntax.EXPRESSION))
                .contains(new Underline(10, 15, true));
        assertThat(Underline.of(problem, "1 < 2 && helth > 12", FieldSyntax.EXPRESSION))
                .isEmpty();
    }

    @Test
    void whatIsMissingAtTheEndIsUnderlinedOnTheLastSymbol() {
        Diagnosis.Entry problem =
                Sample.ofNode("<Condition That=\"health >= \"/>").problem();

        assertThat(Underline.of(problem, "health >= ", FieldSyntax.EXPRESSION)).contains(new Underline(7, 9, true));
    }
}
