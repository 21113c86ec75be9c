package dev.wits.importers.scxml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.importers.ImportFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An imported chart's data models and values, and what editors add to it. */
class ScxmlDataTest extends ImportFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            555-1234              | '555-1234'
            1 + 1                 | '1 + 1'
            a&#10;  b             | 'a b'
            'a'                   | '\\'a\\''
            " {a} "               | ' {a} '
            <![CDATA[ -1.5e2 ]]>  | -150
            007                   | '007'
            true                  | true
            """)
    void inlineDataIsJsonOrElseText(String content, String value) {
        importChart("datamodel='ecmascript'", """
                <datamodel><data id="s">%1$s</data><data id="t"/></datamodel>
                <state id="a">
                  <onentry><assign location="t">%1$s</assign></onentry>
                  <transition cond="s === %2$s &amp;&amp; t === s" target="ok"/>
                </state>
                <state id="ok"/>""".formatted(content, value));

        expect("<Tick/><Expect States='ok'/>");
    }

    @Test
    void aScriptOfAssignmentsRunsInOrder() {
        importChart("", """
                <datamodel><data id="n" expr="2"/></datamodel>
                <script>var twice = n * 2; var s</script>
                <state id="a"><onentry><script>
                  // It's; a comment.
                  n *= twice + 1; --n // 9
                  s = 'a;//' + n /* ; */
                  s += "b";
                </script></onentry></state>""");

        expect("<Tick/><Expect That=\"n == 9 &amp;&amp; s == 'a;//9b'\"/>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "datamodel='null'", "datamodel='cplusplus:Model:model.h'"})
    void aChartWithoutDataNeedsNoLanguage(String model) {
        String problems = importChart(model, """
                <state id="a-1">
                  <onentry><log expr="any words"/></onentry><transition cond="In(a-1)" target="b"/>
                </state>
                <state id="b"><transition cond="In('a-1')" target="a-1"/></state>""");

        assertThat(problems).doesNotContain("warning");
        expect("<Tick/><Expect States='b'/>");
    }

    @ParameterizedTest
    @CsvSource({"null, 2:15: warning: <transition>: the null data model", "lua, 1:59: error: <scxml>: the data model"})
    void anExpressionInAnotherDataModelIsReported(String model, String finding) {
        String problems =
                importChart("datamodel='" + model + "'", "<state id='a'><transition event='e' cond='0'/></state>");

        assertThat(problems).contains(finding);
    }

    @Test
    void anEditorsLayoutIsOneWarningAndEachUnknownActionHasItsOwn() {
        String problems = importText("""
                <scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:qt="urn:qt" xmlns:my="urn:my" version="0.9">
                <datamodel><data id="n" expr="1"><qt:editorinfo/></data></datamodel>
                <state id="a"><onentry><qt:editorinfo/>
                <my:beep/><if cond="n"><qt:editorinfo/><raise event="go"><qt:editorinfo/></raise>
                <my:beep/></if></onentry><transition event="go" cond="" type="" target="b"/></state>
                <state id="b"/></scxml><!--VFBGMAdUVHJlZUV4-->""");

        assertThat(problems.lines().filter(line -> line.contains("warning:")))
                .extracting(line -> line.replaceAll(".*source.txt:(\\d+):.*warning: (<\\w+>).*", "$1 $2"))
                .containsExactly("2 <editorinfo>", "4 <beep>", "5 <beep>");
        assertThat(written()).doesNotContain("VFBG");
        expect("<Tick/><Expect States='b'/>");
    }

    @Test
    void oneRunNamesAllThatIsWrong() {
        String problems = importChart("", """
                <datamodel><data id="list" expr="[]"/></datamodel>
                <state id="a" initial="b">
                <invoke/>
                <onentry><raise event="two words"/>
                <send event="e" target="#_parent" delay="soon">
                <param name="p" expr="f()"/></send></onentry>
                <transition cond="x" target="gone"/>
                <state/></state><state id="b"/>""");

        assertThat(problems.lines().filter(line -> line.contains("error:")))
                .extracting(line -> line.replaceAll(".*source.txt:(\\d+):.*", "$1"))
                .containsExactly("2", "3", "4", "5", "6", "6", "7", "8", "8");
    }

    @Test
    void eachStatementOfAScriptThatCannotBeTranslatedIsNamedOnce() {
        String problems = importChart("", """
                <script>var n = 0
                function f() {
                  if (n) { return 1; }
                }
                g(1,
                  2)
                n = h()</script><state/>""");

        assertThat(problems.lines())
                .extracting(line -> line.replaceAll("source.txt:(\\d+):.*", "$1"))
                .containsExactly("3", "6", "8");
    }
}
