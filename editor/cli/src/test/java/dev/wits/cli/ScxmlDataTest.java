package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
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
    void inlineDataIsJsonOrElseText(String content, String value) throws IOException {
        passes(importChart("datamodel='ecmascript'", """
                <datamodel><data id="s">%1$s</data><data id="t"/></datamodel>
                <state id="a">
                  <onentry><assign location="t">%1$s</assign></onentry>
                  <transition cond="s === %2$s &amp;&amp; t === s" target="ok"/>
                </state>
                <state id="ok"/>""".formatted(content, value)), "<Expect States='ok'/>");
    }

    @Test
    void aScriptOfAssignmentsRunsInOrder() throws IOException {
        passes(importChart("", """
                <datamodel><data id="n" expr="2"/></datamodel>
                <script>var twice = n * 2; var s</script>
                <state id="a"><onentry><script>
                  // It's; a comment.
                  n *= twice + 1; --n // 9
                  s = 'a;//' + n /* ; */
                  s += "b";
                </script></onentry></state>"""), "<Expect That=\"n == 9 &amp;&amp; s == 'a;//9b'\"/>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "datamodel='null'", "datamodel='cplusplus:Model:model.h'"})
    void aChartWithoutDataNeedsNoLanguage(String model) throws IOException {
        Wits imported = importChart(model, """
                <state id="a-1">
                  <onentry><log expr="any words"/></onentry><transition cond="In(a-1)" target="b"/>
                </state>
                <state id="b"><transition cond="In('a-1')" target="a-1"/></state>""");

        assertThat(imported.out()).doesNotContain("warning");
        passes(imported, "<Expect States='b'/>");
    }

    @ParameterizedTest
    @CsvSource({"null, 2:15: warning: <transition>: the null data model", "lua, 1:59: error: <scxml>: the data model"})
    void anExpressionInAnotherDataModelIsReported(String model, String finding) throws IOException {
        Wits imported =
                importChart("datamodel='" + model + "'", "<state id='a'><transition event='e' cond='0'/></state>");

        assertThat(imported.out()).contains(finding);
    }

    @Test
    void anEditorsLayoutIsOneWarningAndEachUnknownActionHasItsOwn() throws IOException {
        Wits imported = importFile("""
                <scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:qt="urn:qt" xmlns:my="urn:my" version="0.9">
                <datamodel><data id="n" expr="1"><qt:editorinfo/></data></datamodel>
                <state id="a"><onentry><qt:editorinfo/>
                <my:beep/><if cond="n"><qt:editorinfo/><raise event="go"><qt:editorinfo/></raise>
                <my:beep/></if></onentry><transition event="go" cond="" type="" target="b"/></state>
                <state id="b"/></scxml><!--VFBGMAdUVHJlZUV4-->""", "");

        assertThat(imported.out().lines().filter(line -> line.contains("warning:")))
                .extracting(line -> line.replaceAll(".*chart.txt:(\\d+):.*warning: (<\\w+>).*", "$1 $2"))
                .containsExactly("2 <editorinfo>", "4 <beep>", "5 <beep>");
        assertThat(Files.readString(project().resolve("chart.wits.xml"))).doesNotContain("VFBG");
        passes(imported, "<Expect States='b'/>");
    }

    @Test
    void oneRunNamesAllThatIsWrong() throws IOException {
        Wits imported = importChart("", """
                <datamodel><data id="list" expr="[]"/></datamodel>
                <state id="a" initial="b">
                <invoke/>
                <onentry><raise event="two words"/>
                <send event="e" target="#_parent" delay="soon">
                <param name="p" expr="f()"/></send></onentry>
                <transition cond="x" target="gone"/>
                <state/></state><state id="b"/>""");

        assertThat(imported.out().lines().filter(line -> line.contains("error:")))
                .extracting(line -> line.replaceAll(".*chart.txt:(\\d+):.*", "$1"))
                .containsExactly("2", "3", "4", "5", "6", "6", "7", "8", "8");
    }
}
