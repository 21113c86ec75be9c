package dev.wits.editor.debug.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.refactor.ClipboardWriter;
import dev.wits.workspace.refactor.Pastes;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Breakpoints through the editor's own renames, cuts and pastes, and their undoing. */
class LastingBreakpointsTest {
    private static final String GUARD = """
            <Wits Version="1">
              <Enum Name="Mood" Values="Calm, Cross"/>
              <Blackboard Name="Mind"><Variable Name="health" Type="Float"/><Variable Name="mood" Type="Mood"/></Blackboard>
              <Tree Name="Guard" Blackboard="Mind">
                <Variable Name="post" Type="Int"/>
                <Sequence Id="all">
                  <Sequence Id="rest" Name="Rest"><Wait Duration="1s"/><Wait Duration="1s"/></Sequence>
                  <Wait Id="nap" Duration="2s"/>
                  <Wait Id="twin" Duration="2s"/>
                </Sequence>
              </Tree>
              <Tree Name="Other"><Variable Name="health" Type="Float"/><Sequence Id="more"><Log Message="Hi"/></Sequence></Tree>
              <Machine Name="Sentry"><State Id="idle" Name="Idle"/></Machine>
              <Scenario Name="Yard"><Entity Name="ann" Behavior="Guard"/></Scenario>
            </Wits>
            """;

    private final ProjectBreakpoints breakpoints = new ProjectBreakpoints();

    @TempDir
    Path folder;

    private Workspace workspace;
    private Declarations declarations;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("guard.wits.xml"), GUARD);
        workspace = Workspace.open(folder);
        follow();
    }

    private void follow() {
        declarations = Project.check(workspace.documents(), Document.of("palette", "<Wits/>"))
                .declarations();
        breakpoints.follow(workspace.documents(), declarations);
    }

    private Element node(String key) {
        return new ProjectOutline(workspace.documents()).node(key).orElseThrow();
    }

    private BreakpointTarget breakAt(Element element, BreakpointOptions options) {
        BreakpointTarget spot = breakpoints.spotAt(element);
        breakpoints.set(spot, options);
        return spot;
    }

    private void rename(String name, String to) {
        Renames renames = new Renames(workspace.documents(), declarations);
        renames.rename(workspace, renames.references().named(name).get(0), to);
        follow();
    }

    private void undo() {
        workspace.undo();
        follow();
    }

    private void cutAndPaste(Element element, String into) {
        String clipboard = ClipboardWriter.copy(List.of(element));
        workspace.apply(NodeEdits.delete(Address.of(element)));
        follow();
        new Pastes(workspace, declarations).paste(clipboard, Address.of(node(into)));
        follow();
    }

    @Test
    void everyNameInThemFollowsARenameWhileAGameStillHearsTheOldOnes() {
        List<Document> running = workspace.documents();
        BreakpointOptions old = BreakpointOptions.PLAIN
                .withCondition("health < 3 && mood == 'Cross' && !inState('Idle')")
                .withLog("health is {health}")
                .withAgent("ann");
        BreakpointTarget nap = breakAt(node("Guard#nap"), old);
        BreakpointTarget elsewhere = breakAt(node("Other#more"), BreakpointOptions.PLAIN.withCondition("health > 1"));
        breakpoints.toggle(new BreakpointTarget.OnVariable("Guard.post"));
        breakpoints.toggle(new BreakpointTarget.OnVariable("mood"));
        List<List<String>> renames = List.of(
                List.of("Mind.health", "life"),
                List.of("mood", "temper"),
                List.of("Cross", "Angry"),
                List.of("Idle", "Bored"),
                List.of("ann", "bea"),
                List.of("post", "stop"),
                List.of("Guard", "Warden"));

        renames.forEach(pair -> rename(pair.get(0), pair.get(1)));

        BreakpointOptions renamed = breakpoints.at(nap).orElseThrow();
        assertThat(renamed.phrases())
                .containsExactly(
                        "if life < 3 && temper == 'Angry' && !inState('Bored')",
                        "only bea",
                        "logs \"health is {life}\"");
        assertThat(breakpoints.flawOf(nap)).isEmpty();
        assertThat(breakpoints.at(elsewhere).orElseThrow().condition()).isEqualTo("health > 1");
        assertThat(breakpoints.all().keySet()).map(BreakpointTarget::place).contains("Warden.stop", "temper");
        assertThat(nap.in(workspace.documents())).contains(BreakpointSpec.at("Warden#nap"));
        assertThat(nap.in(running)).contains(BreakpointSpec.at("Guard#nap"));
        assertThat(breakpoints.namesIn(running).of(renamed, nap)).isEqualTo(old);

        renames.forEach(pair -> undo());

        assertThat(breakpoints.at(nap)).contains(old);
        assertThat(breakpoints.all().keySet()).map(BreakpointTarget::place).contains("Guard.post", "mood");
    }

    @Test
    void theyGoWithWhatIsCutAndPastedAndComeBackWithUndo() {
        BreakpointTarget inner = breakAt(node("Guard#rest").children().get(1), BreakpointOptions.PLAIN);
        BreakpointTarget nap = breakAt(node("Guard#nap"), BreakpointOptions.PLAIN);

        cutAndPaste(node("Guard#rest"), "Other#more");
        cutAndPaste(node("Guard#nap"), "Other#more");

        List<Element> pasted = node("Other#more").children();
        assertThat(breakpoints.spotAt(pasted.get(1).children().get(1))).isEqualTo(inner);
        assertThat(breakpoints.spotAt(pasted.get(2))).isEqualTo(nap);

        undo();
        assertThat(nap.in(workspace.documents())).isEmpty();
        undo();
        undo();
        undo();

        assertThat(breakpoints.spotAt(node("Guard#rest").children().get(1))).isEqualTo(inner);
        assertThat(breakpoints.spotAt(node("Guard#nap"))).isEqualTo(nap);
    }

    @Test
    void theyStayOnANodeWhoseNameAndFileChangeAndAreNotCopied() throws IOException {
        BreakpointTarget rest = breakAt(node("Guard#rest"), BreakpointOptions.PLAIN);

        new Pastes(workspace, declarations).duplicate(List.of(node("Guard#rest")));
        follow();
        workspace.apply(ValueEdits.set(Address.of(node("Guard#rest")), "Name", "Doze"));
        follow();
        workspace.save();
        Files.move(folder.resolve("guard.wits.xml"), folder.resolve("warden.wits.xml"));
        workspace.refresh();
        follow();

        assertThat(breakpoints.all()).containsOnlyKeys(rest);
        assertThat(breakpoints.spotAt(node("Guard#rest"))).isEqualTo(rest);
        assertThat(rest.place()).endsWith("Doze");
    }
}
