package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.PartEdits;
import dev.wits.workspace.edit.TextEdits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an editor must leave as it found it. */
class KeepingFilesTest {
    private static final String TEXT = """
            <?xml version='1.0'?>
            <!-- Written by hand. -->
            <Wits xmlns:x="urn:other">
              <Tree Name="Patrol"   x:colour='red'>
                <!-- the body -->
                <Sequence><Wait Duration="1s" /><x:note>theirs</x:note></Sequence>
              </Tree>
              <Tree Name="Guard"><Run Behavior="Patrol"/></Tree>
            </Wits>""";

    @TempDir
    Path folder;

    private Path file;
    private Workspace workspace;
    private final Address patrol = Address.ofFile("ai.wits.xml").child(0);

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(folder.resolve("ai.wits.xml"), TEXT);
        workspace = Workspace.open(folder);
    }

    @Test
    void aFileWithCommentsAndForeignAttributesIsSavedAsTheSameBytes() throws IOException {
        Files.delete(file);

        assertThat(workspace.overwrite(patrol.file())).isEmpty();

        assertThat(file).hasBinaryContent(TEXT.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aFileWithAStrayByteCannotBeEditedAndKeepsEveryByte() throws IOException {
        byte[] damaged = TEXT.replace("hand", "café").getBytes(StandardCharsets.ISO_8859_1);
        Files.write(file, damaged);
        workspace.refresh();
        String typed = TextEdits.shown(workspace.documents().get(0)).replace("Guard", "Sentry");

        assertThatThrownBy(() -> workspace.type(this, TextEdits.retype(patrol.file(), typed)))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("At line 2, this file is not valid UTF-8");

        assertThat(workspace.overwrite(patrol.file())).isEmpty();
        assertThat(file).hasBinaryContent(damaged);
    }

    @Test
    void addingAParameterToABehaviourInUseLeavesItsBodyAndCallersIntact() throws IOException {
        InsertionPoint place = new InsertionPoint(InsertionPoint.Side.BEFORE, patrol.child(0));
        workspace.apply(PartEdits.add(
                "Add parameter",
                place,
                ElementTemplate.of("Parameter").with("Name", "Pace").with("Type", "Float")));
        workspace.save();

        assertThat(Files.readString(file))
                .isEqualTo(
                        TEXT.replace("<!-- the body", "<Parameter Name=\"Pace\" Type=\"Float\"/>\n    <!-- the body"));
        assertThat(Project.check(workspace.documents(), Document.of("palette", "<Wits/>"))
                        .problems())
                .isEmpty();
    }
}
