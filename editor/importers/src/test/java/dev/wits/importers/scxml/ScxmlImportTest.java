package dev.wits.importers.scxml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.importers.ImportFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScxmlImportTest extends ImportFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "100000 * 100000 === 1e10 && 2147483647 + 1 === 2147483648 && -(-2147483648) > 0",
                "7 / 2 === 3.5 && -7 % 2 === -1 && 5.5 % 2 === 1.5 && 0x10 === 16 && .5 === 5e-1",
                "n - (1 - 1) === 3 && 2 * (n + 1) === 8 && 2 ** 3 ** 2 === 512 && - -n === +n",
                "n && s && yes && !0 && !''",
                "(0 || n) === 3 && (n && 5) === 5 && ('' || s) === 'a'",
                "yes == 1 && yes !== 1 && !(s === 3) && yes + yes === 2 && 3 > 2 > 0",
                "s + 3 === 'a3' && 1 + s + 2 === '1a2' && s + yes == 'atrue' && s < 'b' && 'it\\'s' != s",
                "s + n === 'a3' && n / 2 + s === '1.5a' && s + -n * 1e10 === 'a-30000000000'",
                "(n > 2 ? 'big' : 'small') === 'big' && (yes ? n : s)",
                "Math.pow(n, 3) === 27 && Math.sqrt(16) === 4 && Math.abs(-n) === 3 && Math.PI > 3.14",
                "Math.max(1, n, 2) === 3 && Math.min(4, n) === 3 && Math.sign(-n) === -1 && Math.exp(0) === 1",
                "Math.floor(2.3) === 2 && Math.floor(-2.3) === -3 && Math.ceil(2.3) === 3 && Math.trunc(-2.7) === -2",
                "Math.round(2.5) === 3 && Math.round(-2.5) === -2 && Math.floor(n) === 3 && Math.ceil(-n) === -3",
                "typeof n === 'number' && typeof unset === 'undefined' && unset == undefined && n !== undefined",
                "twice === 6 /* worked out at the start */ && In('a') && !In('b');"
            })
    void expressionsMeanWhatTheyDoInEcmaScript(String truth) {
        String escaped = truth.replace("&", "&amp;").replace("<", "&lt;");
        importChart("", """
                <datamodel>
                  <data id="n" expr="3"/><data id="s">a</data><data id="yes" expr="true"/>
                  <data id="unset"/><data id="twice" expr="n * 2"/>
                </datamodel>
                <state id="a"><transition cond="%s" target="b"/></state>
                <state id="b"/>""".formatted(escaped));

        expect("<Tick/><Expect States='b'/>");
    }

    @Test
    void anIfThatChoosesNothingDoesNotStopItsBranch() {
        importChart("", """
                <datamodel><data id="path"/></datamodel>
                <state id="a">
                  <onentry>
                    <if cond="false"><elseif cond="1"/>
                      <assign location="path" expr="'1'"/>
                      <if cond="false"><assign location="path" expr="'wrong'"/></if>
                      <log label="{so far}" expr="path"/>
                      <assign location="path" expr="path + 2"/>
                      <send event="go.on" target="#_internal"/>
                    <else/><assign location="path" expr="'wrong'"/></if>
                  </onentry>
                  <transition event="stop go." target="b"/>
                </state>
                <state id="b"/>""");

        expect("<Tick/><Expect States='b' That=\"path == '12'\"/>");
    }

    @Test
    void initialAndHistoryTransitionsRunTheirActionsAfterTheStatesOwn() {
        importChart("", """
                <datamodel><data id="n" expr="0"/></datamodel>
                <initial><transition target="outer"><assign location="n" expr="1"/></transition></initial>
                <state id="never"/>
                <state id="outer">
                  <initial><transition target="h"><assign location="n" expr="n * 10 + 3"/></transition></initial>
                  <onentry><assign location="n" expr="n * 10 + 2"/></onentry>
                  <history id="h"><transition target="p"><assign location="n" expr="n * 10 + 4"/></transition></history>
                  <state/>
                  <parallel id="p"><state/><state/></parallel>
                </state>""");

        expect("<Tick/><Expect States='State10, State10_2' That='n == 1234'/>");
    }

    @Test
    void lateDataIsBoundOnTheFirstEntryAlone() {
        importChart("binding='late'", """
                <state id="a"><transition event="go" cond="n === undefined" target="b"/></state>
                <state id="b">
                  <onentry><assign location="n" expr="n + 1"/></onentry>
                  <datamodel><data id="n" expr="5"/></datamodel>
                  <transition event="go" cond="n !== undefined" target="b"/>
                </state>""");

        expect("""
                <Tick/><Expect That='n == 0'/><Send Event='go'/><Tick/><Expect That='n == 6'/>
                <Send Event='go'/><Tick/><Expect That='n == 7'/>""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <onexit><script>n = 2; System.exit(1)</script></onexit>   | 3:24: error: <script>: only assignments
            <onexit><script>n = 2; n = f(n)</script></onexit>         | 3:28: error: <script>: a call of 'f'
            <invoke src="x"/>                                         | 3:1: error: <invoke>: this cannot be translated
            <onexit><foreach/></onexit>                               | 3:9: error: <foreach>: this cannot
            <onexit><send event="e" delay="100"/></onexit>            | 3:32: error: <send>: the delay '100' cannot
            <onexit><send event="e" delayexpr="n"/></onexit>          | 3:36: error: <send>: this is a number
            <onexit><send eventexpr="'e' + n"/></onexit>              | 3:26: error: <send>: text that is put
            <onexit><send event="e" eventexpr="'e'"/></onexit>        | 3:25: error: <send>: eventexpr and event
            <onexit><cancel/></onexit>                                | 3:9: error: <cancel>: it names nothing
            <onexit><send event="e" target="#_parent"/></onexit>      | 3:33: error: <send>: the target '#_parent'
            <onexit><send event="e" type="basichttp"/></onexit>       | 3:31: error: <send>: the type 'basichttp'
            <datamodel><data id="x"><a xmlns="u:x"/></data></datamodel> | 3:25: error: <a>: XML as a value
            <datamodel><data id="x">{"a": 1}</data></datamodel>       | 3:25: error: <data>: '{' cannot
            <onexit><raise event="a b"/></onexit>                     | 3:9: error: <raise>: once it is translated
            <onexit><assign location="n" expr="'a'"/></onexit>        | 3:36: error: <assign>: 'n' is a number
            <onexit><assign location="n.x" expr="1"/></onexit>        | 3:27: error: <assign>: no <data>
            <onexit><log expr="launch()"/></onexit>                   | 3:20: error: <log>:
            <transition taget="a"/>                                   | 3:13: error: <transition>: taget cannot
            <transition target="gone"/>                               | 3:21: error: <transition>: no state has the id
            <transition cond="n &lt; 1 ^ 2"/>                         | 3:28: error: <transition>: '^' cannot
            <transition cond="++n == 2"/>                             | 3:19: error: <transition>: '++' cannot
            <transition cond="'1' * n"/>                              | 3:23: error: <transition>: text that is used
            <transition cond="_event.origin"/>                        | 3:25: error: <transition>: of an event
            <transition cond="Math.random()"/>                        | 3:19: error: <transition>: Math.random
            <datamodel><data id="list" expr="[1]"/></datamodel>       | 3:34: error: <data>: '[' cannot
            <state id="a"/>                                           | 3:1: error: <state>: another state has the id
            <initial/>                                                | 3:1: error: <initial>: this takes one
            """)
    void whatCannotBeTranslatedIsALocatedErrorAndNothingIsWritten(String content, String error) {
        String problems = importChart(
                "", "<datamodel><data id='n' expr='1'/></datamodel><state id='a'>\n" + content + "</state>");

        assertRefused(problems, "source.txt:" + error);
    }

    @Test
    void expressionsThatWouldExhaustMemoryOrTheStackNameTheLimit() {
        for (String expression : List.of("(".repeat(9000) + "1", "Math.floor(".repeat(40) + "1" + ")".repeat(40))) {
            assertThat(importChart("", "<state><transition cond='" + expression + "'/></state>"))
                    .contains("which is the limit");
        }
    }

    @Test
    void commentsAreKeptAndWhatIsLeftOutIsAWarning() {
        String problems = importChart("name='Door' xmlns:ui='urn:ui'", """
                <!-- Shut at first. -->
                <state id="shut" ui:x="4"><onentry><log expr="_event.origin"/></onentry></state>""");

        assertThat(problems).contains("3:1: warning: <state>: ui:x", "warning: <log>: Wits cannot work out");
        assertThat(written()).containsIgnoringWhitespaces("<!-- Shut at first. --><State Name=\"shut\">");
    }
}
