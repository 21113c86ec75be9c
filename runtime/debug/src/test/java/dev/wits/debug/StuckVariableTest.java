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
}
