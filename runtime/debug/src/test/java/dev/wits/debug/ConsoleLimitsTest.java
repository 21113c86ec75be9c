package dev.wits.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Nothing that is typed into a debugger freezes the game. */
class ConsoleLimitsTest extends RemoteGameTestBase {
    private static final String MAIN = """
            <Tree Name="Main" Blackboard="Mind">
              <Variable Name="word" Type="String"/><Variable Name="numbers" Type="Int[]"/>
              <Wait Id="wait" Duration="0s"/>
            </Tree>""";

    @Test
    void eachRunawayIsRefusedAndTheGameGoesOn() throws Exception {
        attachAtStart(MAIN);
        for (String runaway : List.of(
                "health = 0; (1L..9000000000000L).sum()",
                "health = 0; 'a' * 2000000000",
                "health = 0; ('a' * 60) ==~ /(.*a){20}b/",
                "def n = 9; n **= 999999999",
                "def l = []; 99.times { List m = [l, l]; l = m }; l",
                "def forever = { while (true) {} }; \"${-> forever()}\"")) {
            Report.Answer answer = debugger.evaluate(runaway);
            assertThat(answer.text()).as(runaway).contains("which is the limit");
            assertThat(answer.ok()).isFalse();
        }
        assertThat(debugger.evaluate("sleep(1000000);").text()).contains("scripts have no function 'sleep'");
        assertThat(debugger.set("word", "'" + "a".repeat(100_001) + "'").text()).contains("100,000 characters");
        assertThat(debugger.evaluate("health").text()).isEqualTo("100");

        assertThat(debugger.evaluate("word = 'a' * 60000; numbers = (1..400000).toList(); 1")
                        .ok())
                .isTrue();
        assertThat(debugger.evaluate("numbers").text()).hasSizeLessThan(11_000).endsWith("… (400000 items)");
        assertThat(debugger.evaluate("(numbers + 0) - numbers").text()).isEqualTo("[0]");

        debugger.breakOn(BreakpointSpec.at("Main#wait").logging("{word + word}"));
        debugger.send(new Request.Continue());
        assertThat(debugger.next(Report.Trouble.class).message()).contains("100,000 characters");
        game.awaitProgress();
    }
}
