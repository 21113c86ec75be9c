package dev.wits.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

/** A small project in a window, for tests to extend. */
public abstract class GuardProject extends WindowTest {
    protected static final String GUARD = """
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

    protected Path file;

    protected void open(String text) throws Exception {
        file = Files.writeString(folder.resolve("guard.wits.xml"), text);
        robot.open(folder, project -> List.of(folder.resolve("no-such-game").toString()));
    }

    protected String saved() throws IOException {
        robot.shortcut(KeyCode.S);
        robot.awaitText("Saved.");
        return Files.readString(file);
    }

    protected void awaitHighlightedSuggestion() {
        robot.await(
                "a suggestion is highlighted",
                () -> robot.lookup("#suggestions")
                        .tryQueryAs(ListView.class)
                        .filter(list -> !list.getSelectionModel().isEmpty())
                        .isPresent());
    }
}
