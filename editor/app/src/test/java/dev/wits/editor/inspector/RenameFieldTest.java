package dev.wits.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.WindowTest;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RenameFieldTest extends WindowTest {
    private static final String TEXT = """
            <Wits>
              <Enum Name="Mood" Values="%1$s, Cross"/>
              <Scenario Name="Yard">
                <Entity Name="%2$s" X="1" Y="1"/>
                <Marker Name="%3$s" X="3" Y="3"/>
                <Marker Name="%4$s" X="6" Y="3"/>
              </Scenario>
              <Tree Name="Guard">
                <Variable Name="mood" Type="Mood" Default="%1$s"/>
                <Action Type="FollowRoute" Route="%3$s" When="entity('%2$s') != null"/>
              </Tree>
            </Wits>
            """;

    private void show(int definition) {
        robot.interact(() ->
                robot.bench().navigator().open(Address.ofFile("a.wits.xml").child(definition), List.of()));
        robot.settle();
    }

    @Test
    void valuesEntitiesAndRoutesTakeTheirUsesAlongAndOneMarkerCanLeaveItsRoute() throws Exception {
        Path file = Files.writeString(folder.resolve("a.wits.xml"), TEXT.formatted("Calm", "boss", "wall", "wall"));
        robot.open(folder);

        show(0);
        // On the way the name is that of the other value.
        robot.fill("#cell-Values", "Crossed");
        show(1);
        robot.clickOn(robot.card("boss"));
        robot.fill("#field-Name", "chief");
        robot.clickOn(robot.card("wall 2"));
        robot.clickOn("Rename route…");
        robot.fill("#new-name", "fence");
        robot.push(KeyCode.ENTER);
        robot.settle();
        assertThat(robot.saved(file)).isEqualTo(TEXT.formatted("Crossed", "chief", "fence", "fence"));

        robot.fill("#field-Name", "gate");
        assertThat(robot.saved(file)).isEqualTo(TEXT.formatted("Crossed", "chief", "fence", "gate"));
    }
}
