package dev.wits.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts a game in a second process for a test, and ends it afterwards. */
@Timeout(120)
abstract class RemoteGameTestBase {
    static final String GUARD = """
            <Tree Name="Main" Blackboard="Mind">
              <Selector Id="priorities" Name="Priorities" Reactive="true">
                <Sequence Id="retreat" Name="Retreat" When="alert &amp;&amp; (health + 1) * 1 &lt; 31">
                  <Action Id="flee" Name="Flee" Type="Work" Label="fleeing"><Comment Author="QA">Too slow?</Comment></Action>
                </Sequence>
                <Sequence Id="patrol" Name="Patrol">
                  <Set Id="alarm" Name="Alarm" Variable="alert" Value="true"/>
                  <Action Id="blink" Name="Blink" Type="Blink" Label="blinking"/>
                  <Wait Id="wait" Duration="0.2s"/>
                  <Set Id="heal" Name="Heal" Variable="health" Value="42"/>
                  <Action Id="walk" Name="Walk" Type="Work" Label="walking"/>
                </Sequence>
              </Selector>
            </Tree>""";

    @TempDir
    Path folder;

    RemoteGame game;

    void attachAtStart(String definitions) throws Exception {
        game = RemoteGame.waiting(folder, definitions, Long.MAX_VALUE);
        game.attach();
    }

    @AfterEach
    void end() {
        if (game != null) {
            game.close();
        }
    }
}
