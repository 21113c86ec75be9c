package dev.wits.workspace.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.wits.schema.text.Cause;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Fix;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MergeTest {
    private static final String BASE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Wits Version="1">
              <Tree Name="Guard">
                <Variable Name="health" Type="Float"/>
                <Selector>
                  <!-- Staying alive comes first. -->
                  <Action Type="Flee" Speed='4' When="health &lt; 30"/>
                  <Sequence Name="Patrol">
                    <Action Type="Walk"/>
                    <Wait Duration="1s"/>
                  </Sequence>
                  <Script>
                    one()
                    two()
                    three()
                  </Script>
                </Selector>
              </Tree>
              <Layout><Graph Of="Guard"><Box For="a" X="1"/></Graph></Layout>
            </Wits>
            """;
    private static final String WALK = "<Action Type=\"Walk\"/>";
    private static final String WAIT = "<Wait Duration=\"1s\"/>";

    private static Merge merge(String ours, String theirs) {
        return Merge.of(Document.of("base", BASE), Document.of("ours", ours), Document.of("theirs", theirs));
    }

    private static UnaryOperator<String> swap(String old, String now) {
        return text -> {
            assertThat(text).contains(old);
            return text.replace(old, now);
        };
    }

    private static UnaryOperator<String> without(String pattern) {
        return text -> text.replaceFirst("(?s)\n *" + pattern, "");
    }

    static Stream<Arguments> independentEdits() {
        return Stream.of(
                arguments("two attributes of one node", swap("'4'", "'5'"), swap("30", "45")),
                arguments(
                        "an attribute removed, another added",
                        swap(" Speed='4'", ""),
                        swap("30\"", "30\" Name=\"Run\"")),
                arguments("neighbouring lines", swap(WALK, "<Action Type=\"Walk\" To=\"gate\"/>"), swap("1s", "2s")),
                arguments("a rename, and an edit inside", swap("Patrol", "Rounds"), swap("1s", "2s")),
                arguments("a renamed tree, and an edit inside", swap("\"Guard\"", "\"Sentry\""), swap("1s", "2s")),
                arguments(
                        "a deletion beside an addition",
                        without(WALK),
                        swap(WAIT, WAIT + "\n        <Log Message=\"hi\"/>")),
                arguments("two lines of a script", swap("one()", "uno()"), swap("three()", "tres()")),
                arguments("a comment, and its node", swap("alive", "safe"), swap("'4'", "'5'")),
                arguments("a box, and logic", swap("X=\"1\"", "X=\"2\""), swap("Float", "Int")),
                arguments(
                        "a wrap, and an edit of what is wrapped",
                        swap("<Wait ", "<Invert>\n          <Wait ").andThen(swap("s\"/>", "s\"/>\n        </Invert>")),
                        swap("<Wait Duration=\"1s", "<Wait Duration=\"2s")),
                arguments(
                        "a reordering, and an edit",
                        without(WALK).andThen(swap("s\"/>", "s\"/>\n        " + WALK)),
                        swap("1s", "2s")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("independentEdits")
    void independentEditsGiveTheTextThatMakingBothWould(
            String what, Function<String, String> one, Function<String, String> other) {
        String both = one.apply(other.apply(BASE));

        for (Merge merge :
                List.of(merge(one.apply(BASE), other.apply(BASE)), merge(other.apply(BASE), one.apply(BASE)))) {
            assertThat(merge.result().text()).isEqualTo(both);
            assertThat(merge.isClean()).isTrue();
        }
    }

    @Test
    void additionsAtOnePlaceAreBothKeptAndTheSameOneOnce() {
        Merge merge = merge(
                BASE.replace(WAIT, WAIT + "<Log Message=\"ours\"/><Breakpoint/>"),
                BASE.replace(WAIT, WAIT + "<Log Message=\"theirs\"/><Breakpoint/>"));

        assertThat(merge.isClean()).isTrue();
        assertThat(merge.result().text())
                .contains(WAIT + "<Log Message=\"ours\"/><Log Message=\"theirs\"/><Breakpoint/>\n");
    }

    @Test
    void theResultHasOurLineEndings() {
        Merge merge = merge(
                BASE.replace("'4'", "'5'").replace("\n", "\r\n"), BASE.replace(WAIT, WAIT + "\n        <Breakpoint/>"));

        assertThat(merge.result().text())
                .isEqualTo(BASE.replace("'4'", "'5'")
                        .replace(WAIT, WAIT + "\n        <Breakpoint/>")
                        .replace("\n", "\r\n"));
    }

    static Stream<Arguments> clashes() {
        return Stream.of(
                arguments(swap("'4'", "'5'"), swap("'4'", "'6'"), "Over=\"Speed\" Ours=\"5\" Theirs=\"6\""),
                arguments(without("<Sequence.*</Sequence>"), swap("1s", "2s"), "Ours=\"deleted\""),
                arguments(swap(WAIT, WAIT + "<Breakpoint/>"), without("<Sequence.*</Sequence>"), "Theirs=\"deleted\""),
                arguments(swap("two()", "dos()"), swap("two()", "zwei()"), "zwei()"),
                arguments(
                        swap(WAIT, "<Invert>" + WAIT + "</Invert>"),
                        swap(WAIT, "<Once>" + WAIT + "</Once>"),
                        "its place"));
    }

    @ParameterizedTest
    @MethodSource("clashes")
    void aConflictKeepsBothSidesAndIsAnErrorUntilItIsSettled(
            Function<String, String> ours, Function<String, String> theirs, String trace) {
        Merge merge = merge(ours.apply(BASE), theirs.apply(BASE));

        assertThat(merge.isClean()).isFalse();
        assertThat(merge.result().text()).contains(trace, WALK);
        assertThat(conflictsIn(merge.result())).hasSize(1);
    }

    @Test
    void oneClickTakesTheirSide() {
        Document merged =
                merge(BASE.replace("'4'", "'5'"), BASE.replace("'4'", "'6'")).result();
        Diagnosis diagnosis = Diagnosis.of(List.of(merged), Document.of("palette", "<Wits/>"));

        List<Fix> fixes = Fix.allFor(conflictsIn(merged).get(0), diagnosis);

        assertThat(fixes).extracting(Fix::label).containsExactly("Keep ours", "Take theirs");
        assertThat(fixes.get(1).edit().change().apply(merged).document().text()).isEqualTo(BASE.replace("'4'", "'6'"));
    }

    private static List<Diagnosis.Entry> conflictsIn(Document file) {
        return Diagnosis.of(List.of(file), Document.of("palette", "<Wits/>")).entries().stream()
                .filter(entry -> entry.finding().cause() instanceof Cause.Unmerged
                        && entry.finding().isError())
                .toList();
    }

    @Test
    void randomEditsOnBothSidesLoseNothingThatEitherWrote() {
        int clean = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            boolean withIds = seed % 2 == 0;
            Sketch base = Sketch.random(random, withIds);
            String ours = base.edited(random, "ours").xml();
            String theirs = base.edited(random, "theirs").xml();
            Document ancestor = Document.of("base", base.xml());

            Merge merge = Merge.of(ancestor, Document.of("ours", ours), Document.of("theirs", theirs));
            Merge oneSided = Merge.of(ancestor, Document.of("ours", base.xml() + "\n"), Document.of("theirs", theirs));

            assertThat(merge.result().problem()).as("seed " + seed).isEmpty();
            Pattern.compile("(ours|theirs)\\d+\"")
                    .matcher(ours + theirs)
                    .results()
                    .forEach(written -> assertThat(merge.result().text()).contains(written.group()));
            assertThat(oneSided.isClean()).as("seed " + seed).isTrue();
            assertThat(oneSided.result().text()).as("seed " + seed).isEqualTo(theirs + "\n");
            clean += merge.isClean() ? 1 : 0;
        }
        assertThat(clean).isBetween(100, 299);
    }
}
