package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.GraphLayout;
import dev.wits.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Positions, frames and notes stay in the block at the end of a file. */
class LayoutEditsTest {
    private static final String FILE = "ai.wits.xml";
    private static final String LOGIC = """
            <Wits>
              <Tree Name="Guard">
                <Sequence Id="all">
                  <Log Id="one" Message="1"/>
                  <Log Message="2"/>
                </Sequence>
              </Tree>
            </Wits>
            """;
    private static final Address TREE = Address.ofFile(FILE).child(0);
    private static final Address FIRST = TREE.child(0).child(0);
    private static final Address SECOND = TREE.child(0).child(1);

    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), LOGIC);
        workspace = Workspace.open(folder);
    }

    private String text() {
        return workspace.document(FILE).orElseThrow().text();
    }

    private GraphLayout layout() {
        return GraphLayout.of(workspace.find(TREE).orElseThrow());
    }

    @Test
    void movingABoxNeverTouchesLogicAndMovingItAgainChangesOneLine() {
        workspace.apply(LayoutEdits.place(FIRST, 10.4, -20));
        String placed = text();
        assertThat(placed).startsWith(LOGIC.replace("</Wits>\n", ""));
        assertThat(layout().boxes()).containsExactly(Map.entry("one", new GraphLayout.Position(10, -20)));

        workspace.apply(LayoutEdits.place(FIRST, 30, 40));
        assertThat(text()).isEqualTo(placed.replace("X=\"10\" Y=\"-20\"", "X=\"30\" Y=\"40\""));

        workspace.apply(LayoutEdits.forgetPlaces(TREE));
        assertThat(text()).isEqualTo(LOGIC);
    }

    @Test
    void aFrameGivesIdsToWhatItHoldsAndIsOneStepToUndo() {
        workspace.apply(LayoutEdits.addFrame(List.of(FIRST, SECOND), "Say <both>"));
        String given = workspace.find(SECOND).orElseThrow().value("Id");
        assertThat(given).isNotEmpty();
        assertThat(layout().frames()).singleElement().satisfies(frame -> {
            assertThat(frame.title()).isEqualTo("Say <both>");
            assertThat(frame.around()).containsExactly("one", given);
        });
        workspace.undo();
        assertThat(text()).isEqualTo(LOGIC);
    }

    @Test
    void aNoteIsMovedRewrittenAndDeletedWithoutATrace() {
        workspace.apply(LayoutEdits.addNote(FIRST, 5, 6, "Note"));
        Address note = Address.of(layout().notes().get(0).element());
        workspace.apply(LayoutEdits.moveNote(TREE, note, 50, 60));
        workspace.apply(LayoutEdits.reword(TREE, note, "a < b\nand c"));
        assertThat(layout().notes()).singleElement().satisfies(found -> {
            assertThat(found.text()).isEqualTo("a < b\nand c");
            assertThat(found.near()).isEqualTo("one");
            assertThat(found.position()).isEqualTo(new GraphLayout.Position(50, 60));
        });
        workspace.apply(LayoutEdits.delete(TREE, note));
        assertThat(text()).isEqualTo(LOGIC);
    }

    @Test
    void positionsThatCannotBeReadCountAsLeftOut() {
        workspace.apply(TextEdits.retype(FILE, LOGIC.replace("</Wits>", """
                <Layout><Graph Of="Guard">
                  <Box For="one" X="1,5" Y="2"/><Box For="all" X="NaN" Y="1e999"/><Box For="two" X="3" Y="4"/><Odd/>
                </Graph></Layout></Wits>""")));
        assertThat(layout().boxes()).containsOnlyKeys("two");
    }
}
