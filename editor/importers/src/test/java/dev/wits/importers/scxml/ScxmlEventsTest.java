package dev.wits.importers.scxml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.importers.ImportFixture;
import dev.wits.schema.xml.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an imported chart sends, and what it reads of events. */
class ScxmlEventsTest extends ImportFixture {
    @Test
    void aDelayedEventArrivesUnlessItWasCancelled() {
        importChart("xmlns:qt='http://www.qt.io/2015/02/scxml-ext'", """
                <state id="dark">
                  <transition event="press" target="lit"><qt:editorinfo endTargetFactors="20;50"/></transition>
                </state>
                <state id="lit">
                  <onentry><send id="fuse" event="burnt" delay="2s"/></onentry>
                  <onexit><cancel sendid="fuse"/></onexit>
                  <transition event="burnt press" target="dark"/>
                </state>""");

        expect("""
                <Tick/><Send Event="press"/><Advance Duration="1.5s"/><Send Event="press"/><Tick/><Send Event="press"/>
                <Advance Duration="1.5s"/><Expect States="lit"/><Advance Duration="1s"/><Expect States="dark"/>""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delay='1500ms'",
                "delay='.025m'",
                "delay='1.5s' target='#_internal'",
                "delay='1.5s' type='http://www.w3.org/TR/scxml/#SCXMLEventProcessor' delayexpr='' target=''",
                "delay='1.5s' targetexpr=\"'#_scxml_' + _sessionid\"",
                "delayexpr='pause'",
                "delayexpr=\"n * 500 + 'ms'\"",
                "delayexpr=\"n - 1.5 + 's'\"",
                "delayexpr=\"n == 3 ? '1.5s' : '0s'\""
            })
    void everyWayToGiveADelayWaitsAsLong(String delay) {
        importChart("", """
                <datamodel><data id="n" expr="3"/><data id="pause" expr="'9s'"/></datamodel>
                <state id="a">
                  <onentry><assign location="pause" expr="'1.5s'"/><send event="go" %s/></onentry>
                  <transition event="go" target="b"/>
                </state>
                <state id="b"/>""".formatted(delay));

        expect("""
                <Tick/><Tick Duration="1499ms"/><Expect States="a"/><Tick Duration="1ms"/><Expect States="b"/>""");
    }

    @Test
    void eachSendWithAnIdLocationCanBeCancelledByItself() {
        importChart("", """
                <datamodel><data id="first"/><data id="last"/><data id="n" expr="0"/></datamodel>
                <state id="a">
                  <transition event="arm">
                    <assign location="first" expr="last"/><send event="ring" delay="1s" idlocation="last"/>
                  </transition>
                  <transition event="stop"><cancel sendidexpr="first"/></transition>
                  <transition event="ring"><script>n++</script></transition>
                </state>""");

        expect("""
                <Tick/><Send Event="arm"/><Send Event="arm"/><Send Event="arm"/><Send Event="stop"/>
                <Advance Duration="2s"/><Expect That="n == 2"/>""");
    }

    @Test
    void aSendToTheChartComesAfterInternalEventsAndThoseThatWereWaiting() {
        importChart("", """
                <datamodel><data id="order" expr="''"/><data id="next" expr="'e'"/></datamodel>
                <state id="a">
                  <transition event="go">
                    <send event="d"/><send eventexpr="next" delay="0s"/>
                    <send event="a" targetexpr="'#_internal'"/><raise event="b"/>
                    <assign location="next" expr="'f'"/>
                  </transition>
                  <transition event="*"><assign location="order" expr="order + _event.name"/></transition>
                </state>""");

        expect("""
                <Tick/><Send Event="go"/><Send Event="c"/><Tick/><Expect That="order == 'abcde'"/>
                <Send Event="go"/><Tick/><Expect That="order == 'abcdeabdf'"/>""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            namelist="n event">                                  | _event.data.n === 3 &amp;&amp; _event.data.event === 'x'
            ><param name="name" location="n"/>                   | _event.data['name'] === 3 &amp;&amp; _event.name === 'go'
            ><param name="key" expr="' {a} '"/>                  | _event.data.key === ' {a} '
            ><param name="to" expr="n > 2"/>                     | _event.data &amp;&amp; _event.data.to
            ><content expr="n + 1"/>                             | _event.data === 4
            ><content> two   words </content>                    | _event.data === 'two words'
            ><content>{"a": 1.5, "b": "\\u00e9"}</content>        | _event.data.a === 1.5 &amp;&amp; _event.data.b === 'é'
            """)
    void dataArrivesAsItWasWhenItWasSent(String rest, String truth) {
        importChart("", """
                <datamodel><data id="n" expr="3"/><data id="event" expr="'x'"/></datamodel>
                <state id="a">
                  <onentry><send event="go" id="it" delay="1s" %s</send><assign location="n" expr="0"/></onentry>
                  <transition event="go" cond="%s" target="b"/>
                </state>
                <state id="b"/>""".formatted(rest, truth));

        expect("<Tick/><Advance Duration='1s'/><Expect States='b'/>");
    }

    @Test
    void fieldsThatTheGameGivesTakeTheTypesOfTheirUses() {
        String problems = importChart("", """
                <datamodel><data id="health" expr="10"/><data id="by"/><data id="left" expr="''"/></datamodel>
                <state id="well">
                  <onexit><assign location="left" expr="_event.name"/></onexit>
                  <transition event="hit" cond="!_event.data.blocked &amp;&amp; _event.data.part != 'hat'" target="hurt">
                    <assign location="health" expr="health - _event.data.damage"/>
                  </transition>
                </state>
                <state id="hurt"><onentry><assign location="by" expr="_event.data.who"/></onentry></state>""");

        assertThat(problems).contains("6:5: warning: <assign>: this reads the event's parameter 'damage' as a Float");
        expect("""
                <Tick/><Send Event="hit" blocked="true"/><Send Event="hit" part="hat"/><Tick/><Expect States="well"/>
                <Send Event="hit" damage="2.5" who="wolf"/><Tick/>
                <Expect States="hurt" That="health == 7.5 &amp;&amp; by == 'wolf' &amp;&amp; left == 'hit'"/>""");
    }

    @Test
    void anEventThatFiresNothingIsStillTheCurrentOne() {
        importChart("", """
                <state id="a"><transition cond="typeof _event === 'undefined'" target="b"/></state>
                <state id="b"><transition cond="_event &amp;&amp; _event.name === 'knock'" target="c"/></state>
                <state id="c"/>""");

        expect("<Tick/><Expect States='b'/><Send Event='knock'/><Tick/><Expect States='c'/>");
    }

    @Test
    void anEventThatTheProjectDeclaresIsNotDeclaredAgain() {
        neighbours.add(Document.of(
                "events.wits.xml",
                "<Wits><EventType Name='hit'><Parameter Name='damage' Type='Int'/></EventType></Wits>"));

        importChart("", """
                <state id="a"><transition event="hit" cond="_event.data.damage > 2" target="b"/></state>
                <state id="b"/>""");

        expect("<Tick/><Send Event='hit' damage='3'/><Tick/><Expect States='b'/>");
    }
}
