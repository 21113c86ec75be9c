package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.VariableWrite;
import dev.wits.protocol.why.Why;
import org.junit.jupiter.api.Test;

class StuckVariableTest extends RemoteGameTestBase {
    @Test
    void aVariableThatNeverChangesLeadsToTheNodeThatShouldChangeIt() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind">
                  <Sensors>
                    <Set Name="Reset" Variable="health" Value="100"/>
                    <Set Id="feel" Name="Feel" Variable="health" Value="max(health, 20)"/>
                  </Sensors>
                  <Selector Reactive="true">
                    <Wait Id="hide" Name="Hide" When="health &lt; 30" Duration="9s"/>
                    <Wait Name="Rest" Duration="9s"/>
                  </Selector>
                </Tree>""");
        debugger.tick(3);

        Why why = debugger.why("Main#hide");
        assertThat(why.text())
                .endsWith("health was 100, as it was from the start, though Feel has set it to `max(health, 20)`.");
        assertThat(why.write()).isEqualTo(new VariableWrite("Feel", "Main#feel", 1));
    }

    @Test
    void aVariableThatNothingHasSetLeadsToWhatHoldsItsWriterUp() throws Exception {
        attachAtStart("""
                <Tree Name="Main" Blackboard="Mind">
                  <Sensors>
                    <Sequence><Wait Name="Doze" Duration="9s"/><Set Name="Wake" Variable="alert" Value="true"/></Sequence>
                    <Sequence>
                      <WaitFor Id="listen" Name="Listen" When="health &lt; 30" Event="noise"/>
                      <Set Name="Note it" Variable="alert" Value="true"/>
                    </Sequence>
                  </Sensors>
                  <Selector Reactive="true">
                    <Wait Id="look" Name="Look" When="alert" Duration="9s"/>
                    <Wait Name="Rest" Duration="9s"/>
                  </Selector>
                </Tree>""");
        debugger.tick(3);

        Why why = debugger.why("Main#look");
        assertThat(why.text())
                .endsWith("Note it would set `alert`, but Listen was held back by `health < 30`."
                        + " Wake would set `alert`, but Doze is still running.");
        assertThat(why.culprit()).isEqualTo("Main#listen");
    }
}
