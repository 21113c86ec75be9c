package dev.wits.workspace.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.Sketch;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.QuickFix;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <Set Variable='{a}'/> | <Set Variable='a'/> | <Set Variable='{b}'/> | <Set Variable='{b}'/>
            <Set Variable='{a}'/> | <Set Variable='b'/> | <Set Variable='a'/>   | <Set Variable='b'/>
            <Set Variable='a'/>   | <Set Variable='b'/> | <Set Variable='{b}'/> | <Set Variable='b'/>
            <Set Variable='{a}'/> | <Set Variable='a'/> | ""                    | ""
            ""                    | <Set Variable='a'/> | <Set Variable='{a}'/> | <Set Variable='a'/>
            <Log Message='{a}'/>  | <Log Message='a'/>  | <Log Message='{b}'/>  |
            """)
    void bracesAroundAVariableThatIsWrittenToAreNoConflict(String base, String ours, String theirs, String expected) {
        Merge merge = Merge.checked(
                withVariables(base), withVariables(ours), withVariables(theirs), Document.of("palette", "<Wits/>"));

        assertThat(merge.isClean()).isEqualTo(expected != null);
        if (expected != null) {
            assertThat(merge.result().text()).isEqualTo(withVariables(expected).text());
        }
    }

    private static Document withVariables(String nodes) {
        return Document.of(
                "file",
                "<Wits><Tree Name='T'><Variable Name='a' Type='Int'/><Variable Name='b' Type='Int'/><Sequence><Breakpoint/>"
                        + nodes.replace("<Set", "<Set Value='1'") + "</Sequence></Tree></Wits>");
    }

    private static Merge mergeNodes(String base, String ours, String theirs) {
        return Merge.of(sequence(base), sequence(ours), sequence(theirs));
    }

    /** A ¶ stands for the end of a line. */
    private static Document sequence(String nodes) {
        return Document.of(
                "file", "<Wits><Tree Name='T'><Sequence>" + nodes.replace('¶', '\n') + "</Sequence></Tree></Wits>");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            equal additions in two places | <A/><B/> | <W/><A/><B/> | <A/><B/><W/> | <W/><A/><B/><W/>
            additions beside what each deleted | <A/><B/> | <B/><N/> | <M/><A/> | <M/><N/>
            two reorderings apart | <A/><B/><C/><D/> | <B/><A/><C/><D/> | <A/><B/><D/><C/> | <B/><A/><D/><C/>
            edits of two equal nodes | <W/><W/> | <W a='1'/><W/> | <W/><W a='2'/> | <W a='1'/><W a='2'/>
            one edit on both sides | <W a='1'/><W/> | <W a='2'/><W/> | <W a='2'/><W/><A/> | <W a='2'/><W/><A/>
            two new comments | <A/> | <!--o--><A/> | <!--t--><A/> | <!--o--><!--t--><A/>
            two deleted comments | <!--a--><!--b--><A/> | <!--a--><A/> | <!--b--><A/> | <A/>
            a repeated comment | <!--a--><A/> | <!--a--><!--o--><A/> | <!--a--><!--a--><A/> | <!--a--><!--o--><!--a--><A/>
            processing instructions | <A/> | <?o x?><A/> | <?t y?><A/> | <?o x?><?t y?><A/>
            a comment in a script | <S>a</S> | <S>b</S> | <S>a<!--t--></S> | <S>b<!--t--></S>
            a comment in CDATA | <S>a</S> | <S><!--o-->a</S> | <S><![CDATA[<!--x-->]]></S> | <S><![CDATA[<!--x-->]]><!--o--></S>
            two Comment elements | <A/> | <A><Comment>o</Comment></A> | <A><Comment>t</Comment></A> | <A><Comment>o</Comment><Comment>t</Comment></A>
            """)
    void bothSidesSurvive(String what, String base, String ours, String theirs, String expected) {
        Merge merge = mergeNodes(base, ours, theirs);

        assertThat(merge.result().text()).isEqualTo(sequence(expected).text());
        assertThat(merge.isClean()).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            one of two equal nodes deleted | <W/><W/> | <W/> | <W a='mine'/><W/>
            a node duplicated | <W/> | <W/><W/> | <W a='mine'/>
            values shifted | <W a='1'/><W a='2'/> | <W a='2'/><W a='3'/> | <W a='1'/><W a='2' b='mine'/>
            another variable in its place | <Set Variable='x'/> | <Set Variable='y'/> | <Set Variable='x' Value='mine'/>
            moved, and deleted | <A/><B/><C/> | <B/><C/> | <B/><C/><A b='mine'/>
            moved into one parent at two places | <A/><P><B/></P> | <P><A/><B/></P> | <P><B/><A/></P><Z a='mine'/>
            a comment behind a deleted node | <A/>¶<B/> | <B/> | <A/> <!--mine-->¶<B/>
            a comment behind a deleted last node | <A/><B/> | <A/> | <A/><B/> <!--mine-->
            a comment between two nodes on a line | <A/><B/> | <B/> | <A/> <!--mine--> <B/>
            a comment reworded behind a deleted node | <A/> <!--old-->¶<B/> | <B/> | <A/> <!--mine-->¶<B/>
            a comment behind a deleted end tag | <P><A/></P>¶<B/> | <B/> | <P><A/></P> <!--mine-->¶<B/>
            a comment behind a deleted start tag | <P>¶<A/></P><B/> | <B/> | <P> <!--mine-->¶<A/></P><B/>
            a comment reworded twice | <!--old--><A/> | <!--new--><A/> | <!--mine--><A/>
            a comment behind, reworded twice | <A/><!--old--> | <A/><!--new--> | <A/><!--mine-->
            a comment in a script, reworded twice | <S>a<!--old--></S> | <S>a<!--new--></S> | <S>a<!--mine--></S>
            an instruction on a deleted node | <A/><B/> | <B/> | <?mine?><A/><B/>
            a known comment on a deleted node | <!--mine--><A/><B/> | <A/> | <!--mine--><A/><!--mine--><B/>
            """)
    void whatIsInDoubtConflictsAndIsKept(String what, String base, String one, String other) {
        for (Merge merge : List.of(mergeNodes(base, one, other), mergeNodes(base, other, one))) {
            assertThat(merge.isClean()).isFalse();
            assertThat(merge.result().text()).contains("mine");
            assertThat(merge.result().problem()).isEmpty();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            moved                  | ¶<B/>¶<P>¶<C/>¶</P>¶<A/>¶         | <A/>
            moved into another     | ¶<B/>¶<P>¶<C/>¶<A/></P>¶          | <A/>
            the next one moved     | ¶<A/>¶<P>¶<C/>¶</P>¶<B/>¶         | <A/>
            the next one deleted   | ¶<A/>¶<P>¶<C/>¶</P>¶              | <A/>
            one added after it     | ¶<A/>¶<N/>¶<B/>¶<P>¶<C/>¶</P>¶    | <A/>
            one added after a last | ¶<A/>¶<B/>¶<P>¶<C/>¶<N/>¶</P>¶    | <C/>
            a new first child      | ¶<A/>¶<B/>¶<P>¶<N/>¶<C/>¶</P>¶    | <P>
            a first child deleted  | ¶<A/>¶<B/>¶<P>¶</P>¶              | <P>
            """)
    void aCommentAtTheEndOfALineStaysWithItsTag(String what, String edited, String tag) {
        String base = "¶<A/>¶<B/>¶<P>¶<C/>¶</P>¶";
        String remarked = base.replace(tag, tag + " <!-- why -->");

        for (Merge merge : List.of(mergeNodes(base, remarked, edited), mergeNodes(base, edited, remarked))) {
            assertThat(merge.isClean()).isTrue();
            assertThat(merge.result().text())
                    .contains(tag + " <!-- why -->")
                    .isEqualToIgnoringWhitespace(
                            sequence(edited.replace(tag, tag + "<!-- why -->")).text());
        }
    }

    @ParameterizedTest
    @CsvSource({"100", "1000"})
    void longValuesAreWholeInTheFileAndTheirDifferenceIsInTheMessage(int length) {
        String same = "x".repeat(length);

        Document merged = merge(BASE.replace("'4'", "'" + same + "one'"), BASE.replace("'4'", "'" + same + "two'"))
                .result();

        assertThat(merged.text()).contains("Ours=\"" + same + "one\" Theirs=\"" + same + "two\"");
        assertThat(conflictsIn(merged).get(0).finding().message()).contains("xone'", "xtwo'");
    }

    @Test
    void positionsInTheLayoutNeverConflictButWordsDo() {
        String base = "<Wits><Layout><Graph Of='T'><Note X='1'>old</Note><Frame Title='F'/></Graph></Layout></Wits>";
        BiFunction<String, String, Merge> merge = (ours, theirs) ->
                Merge.of(Document.of("base", base), Document.of("ours", ours), Document.of("theirs", theirs));

        assertThat(merge.apply(
                        base.replace("'1'", "'2'"), base.replace("'1'", "'3'").replace("old", "new")))
                .matches(Merge::isClean)
                .extracting(clean -> clean.result().text())
                .isEqualTo(base.replace("'1'", "'2'").replace("old", "new"));
        assertThat(merge.apply(base.replace("'F'", "'G'"), base.replace("'F'", "'H'"))
                        .result()
                        .text())
                .contains("Ours=\"G\" Theirs=\"H\"");
        assertThat(merge.apply("<Wits/>", base.replace("old", "new")).result().text())
                .contains(">new<");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, windows-1252, é, windows-1252",
        "windows-1252, UTF-8, é, UTF-8",
        "ISO-8859-1, KOI8-R, Привет, UTF-8",
        "UTF-16, UTF-8, Привет 🙂, UTF-8",
        "UTF-16, UTF-16, Привет 🙂, UTF-16"
    })
    void everyCharacterSurvivesInAFileThatIsAsDeclared(String ours, String theirs, String word, String result) {
        String added = "<!--" + word + "--><Script><![CDATA[" + word + "]]></Script>";

        Merge merge = Merge.of(encoded(ours, "<A/>"), encoded(ours, "<!--ü--><A/>"), encoded(theirs, "<A/>" + added));

        assertThat(merge.result().bytes())
                .asString(Charset.forName(result))
                .isEqualTo(encoded(result, "<!--ü--><A/>" + added).text());
    }

    private static Document encoded(String charset, String nodes) {
        String text = "<?xml version='1.0' encoding='" + charset + "'?>"
                + sequence(nodes).text();
        return Document.read("file", text.getBytes(Charset.forName(charset)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <W a='2'><Conflict Over='a'/></W> | <W a='2'/> | <W a='3'/> | false
            <W a='2'><Conflict Over='a'/></W> | <W a='3'/><A/> | <W a='3'/> | true
            <A/><W><Conflict Over='keeping it'/></W> | <A/> | <A/><W/> | false
            <S>a<Conflict Over='its text'/></S> | <S>a</S> | <S>b</S> | false
            <A/><B/><Conflict Over='its children'/> | <A/><B/> | <B/><A/> | false
            """)
    void aConflictInTheBaseMustHaveBeenSettledAlike(String base, String ours, String theirs, boolean isClean) {
        assertThat(mergeNodes(base, ours, theirs).isClean()).isEqualTo(isClean);
        assertThat(mergeNodes(base, theirs, ours).isClean()).isEqualTo(isClean);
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

        List<QuickFix> fixes = QuickFix.allFor(conflictsIn(merged).get(0), diagnosis);

        assertThat(fixes).extracting(QuickFix::label).containsExactly("Keep ours", "Take theirs");
        assertThat(fixes.get(1).edit().change().apply(merged).document().text()).isEqualTo(BASE.replace("'4'", "'6'"));
    }

    private static List<Diagnosis.Entry> conflictsIn(Document file) {
        return Diagnosis.of(List.of(file), Document.of("palette", "<Wits/>")).entries().stream()
                .filter(entry -> entry.finding().cause() instanceof FindingCause.Unmerged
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

    @Test
    void includesAndExtensionsMergeAndAnEndTagStaysWhereItWas() {
        String base = """
                <Wits>
                  <OptionSet Name="A">
                    <Option Name="Flee"/></OptionSet>
                  <Utility Name="U"><Include Set="A"/></Utility>
                  <Archetype Name="M"><Extend Set="A" With="B"/><Extend Set="A" With="C"/></Archetype>
                </Wits>
                """;
        UnaryOperator<String> ours = text ->
                text.replace("</Utility>", "<Include Set=\"B\"/></Utility>").replace("With=\"C\"", "With=\"D\"");
        UnaryOperator<String> theirs = text ->
                text.replace("\"U\">", "\"U\"><Include Set=\"C\"/>").replace("<Extend Set=\"A\" With=\"B\"/>", "");

        Merge merge = Merge.of(
                Document.of("base", base),
                Document.of("ours", ours.apply(base)),
                Document.of("theirs", theirs.apply(base)));

        assertThat(merge.result().text()).isEqualTo(theirs.apply(ours.apply(base)));
    }
}
