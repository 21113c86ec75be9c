package dev.wits.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A small project in a window, for tests to extend. */
abstract class GuardProject {
    static final String GUARD = """
            <Wits Version="1">
              <Blackboard Name="Soldier">
                <Variable Name="health" Type="Float" Default="100"/>
              </Blackboard>
              <Tree Name="Guard" Blackboard="Soldier">
                <Selector Name="Priorities">
                  <Sequence Name="Rest">
                    <Wait Name="Nap" Duration="1s"/>
                  </Sequence>
                  <Run Name="Walk" Behavior="Patrol"/>
                </Selector>
              </Tree>
              <Tree Name="Patrol">
                <Wait Name="Stroll" Duration="2s"/>
              </Tree>
            </Wits>
            """;

    final EditorRobot robot = new EditorRobot();

    @TempDir
    Path folder;

    Path file;

    void open(String text) throws Exception {
        file = Files.writeString(folder.resolve("guard.wits.xml"), text);
        robot.open(folder, project -> List.of(folder.resolve("no-such-game").toString()));
    }

    @AfterEach
    void close() throws Throwable {
        robot.close();
    }

    String saved() throws IOException {
        robot.shortcut(KeyCode.S);
        robot.awaitText("Saved.");
        return Files.readString(file);
    }
}
