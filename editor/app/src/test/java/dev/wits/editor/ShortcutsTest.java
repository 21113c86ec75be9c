package dev.wits.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The keys that the menus promise. */
class ShortcutsTest extends GuardProject {

    @Test
    void onNoKindOfPageDoTwoCommandsShareAKey() throws Exception {
        open(GUARD.replace("</Wits>", """
                <Machine Name="M"><State Name="S"/></Machine>
                <Utility Name="U"><Option Name="O"/></Utility>
                <Target Name="T" Type="EntityPicker"/>
                <Archetype Name="A" Behavior="Guard"/>
                <Scenario Name="Yard"/>
                <Test Name="t" Behavior="Guard"><Tick/></Test>
                </Wits>"""));
        for (Element definition :
                robot.read(() -> robot.bench().session().outline().definitions())) {
            robot.interact(() -> robot.bench().navigator().reveal(Address.of(definition)));
            robot.settle();
            assertThat(robot.read(this::keysInTheMenus))
                    .as(definition.tag())
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    private List<String> keysInTheMenus() {
        return Stream.of(Commands.Slot.values())
                .flatMap(slot -> robot.bench().commands().in(slot).stream())
                .map(Command::keys)
                .filter(keys -> !keys.isEmpty())
                .toList();
    }
}
