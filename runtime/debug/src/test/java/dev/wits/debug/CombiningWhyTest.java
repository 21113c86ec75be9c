package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.why.Why;
import org.junit.jupiter.api.Test;

class CombiningWhyTest extends RemoteGameTestBase {
    @Test
    void itGoesIntoConsiderationsThatCombineAndTheTargetsOfAFirst() throws Exception {
        attachAtStart("""
                <Consideration Name="Calm" Blackboard="Mind" Type="Not"><Consideration Id="loud" Name="Loud" Type="Value" Of="0.75"/></Consideration>
                <Utility Name="Main" Blackboard="Mind" Momentum="1">
                  <Option Id="rest" Name="Rest">
                    <Consideration Type="All">
                      <Consideration Name="Safe" Type="Value" Of="0.9"/><Consideration Name="Quiet" Type="Reference" ConsiderationName="Calm"/>
                    </Consideration>
                    <Do><Action Type="Work"/></Do>
                  </Option>
                  <Option Id="hide" Name="Hide">
                    <Consideration Type="Not"><Consideration Id="far" Name="Far" Type="Value" Of="enemy.position.x"/></Consideration>
                    <Do><Action Type="Work"/></Do>
                  </Option>
                  <Option Name="Roam">
                    <Target Id="goal" Type="First">
                      <Target Name="Foes" Type="EntityPicker"><Filters><Filter Type="Tag" Tag="foe"/></Filters></Target>
                      <Target Type="Self"/><Target Type="Camera"/>
                    </Target>
                    <Do><Action Type="Work"/></Do>
                  </Option>
                </Utility>""");
        debugger.tick(2);
        Why why = debugger.why("Main#rest");
        assertThat(why.sentences())
                .endsWith(
                        "It lost most by All, which measured 0.25 and scored 0.25.",
                        "In All, Safe measured 0.9 and scored 0.9; Quiet measured 0.25 and scored 0.25.",
                        "In Quiet, Loud measured 0.75 and scored 0.75.");
        assertThat(why.culprit()).isEqualTo("Calm#loud");
        assertThat(debugger.why("Main#hide").text()).contains("It scored 0,", "In Not, Far had a fault");
        assertThat(debugger.why("Main#hide").culprit()).isEqualTo("Main#far");
        assertThat(debugger.why("Main#goal").sentences())
                .containsExactly(
                        "Target 1, Foes, found nothing.",
                        "Of 1 candidate, none would do.",
                        "The filter Tag ruled out 1.",
                        "Target 2, Self, found something.");
    }
}
