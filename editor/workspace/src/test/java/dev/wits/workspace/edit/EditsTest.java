package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.InsertionPoint.Side;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each edit does to a file's text. */
class EditsTest {
    private static final String FILE = "ai.wits.xml";
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="Say"><Parameter Name="Name" Type="String"/><Parameter Name="Volume" Type="Float"/></ActionType>
              <ControlType Name="Boost" Children="One"/>
            </Wits>""");
    private static final String GUARD = """
            <?xml version='1.0'?>
            <wits xmlns:x='urn:other'>
            \t<tree name='Guard' x:colour='red'>
            \t\t<sequence name='all'   mystery='kept'>
            \t\t\t<!-- first, rest -->
            \t\t\t<wait name='rest' duration='1s' /> <!-- not long -->
            \t\t\t<x:note>theirs</x:note>
            \t\t\t<invert name='not'>
            \t\t\t\t<action name='say' type='Say'/>
            \t\t\t</invert>
            \t\t</sequence>
            \t</tree>
            </wits>
            """;

    @TempDir
    Path folder;

    private Workspace workspace;
    private NodeEdits nodes;

    @BeforeEach
    void openGuard() throws IOException {
        open(GUARD);
    }

    private void open(String text) throws IOException {
        Files.writeString(folder.resolve(FILE), text);
        workspace = Workspace.open(folder);
        nodes = new NodeEdits(Project.check(workspace.documents(), PALETTE).declarations());
    }

    private String text() {
        return workspace.document(FILE).orElseThrow().text();
    }

    /** Returns the text with each generated id blanked. */
    private String shape() {
        return text().replaceAll(" Id=(.)\\w{5}\\1", " Id");
    }

    private Address at(String name) {
        Matcher found = Pattern.compile("(?i)name=." + name + "['\"]").matcher(text());
        assertThat(found.find()).isTrue();
        return Address.of(
                workspace.document(FILE).orElseThrow().elementAt(found.start()).orElseThrow());
    }

    @Test
    void settingAValueChangesOneLineAndKeepsItsCaseAndQuotes() {
        workspace.apply(ValueEdits.set(at("rest"), "Duration", "2s"));
        assertThat(text()).isEqualTo(GUARD.replace("duration='1s'", "duration='2s'"));
    }

    @Test
    void aNewAttributeIsEscapedInTheFilesQuotes() {
        workspace.apply(ValueEdits.set(at("rest"), "When", "a < 'b' && c"));
        assertThat(text()).isEqualTo(GUARD.replace("'1s' />", "'1s' When='a &lt; &apos;b&apos; &amp;&amp; c' />"));
    }

    @Test
    void anEmptyValueRemovesItsAttribute() {
        workspace.apply(ValueEdits.set(at("rest"), "Duration", ""));
        assertThat(text()).isEqualTo(GUARD.replace(" duration='1s'", ""));
    }

    @Test
    void addingANodeAddsOneLineAndSelectsIt() {
        Address added =
                workspace.apply(nodes.add(ElementTemplate.of("Log"), new InsertionPoint(Side.AFTER, at("rest"))));
        assertThat(shape()).isEqualTo(GUARD.replace("long -->\n", "long -->\n\t\t\t<Log Id/>\n"));
        assertThat(workspace.find(added).orElseThrow().tag()).isEqualTo("Log");
    }

    @Test
    void aNodeAddedBeforeAnotherLeavesItItsRemark() {
        workspace.apply(nodes.add(ElementTemplate.of("Log"), new InsertionPoint(Side.BEFORE, at("rest"))));
        assertThat(shape()).isEqualTo(GUARD.replace("\t\t\t<!-- first", "\t\t\t<Log Id/>\n\t\t\t<!-- first"));
    }

    @Test
    void eachNewNodeHasAnIdOfItsOwn() {
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < 50; i++) {
            Address added =
                    workspace.apply(nodes.add(ElementTemplate.of("Log"), new InsertionPoint(Side.INSIDE, at("all"))));
            ids.add(workspace.find(added).orElseThrow().value("Id"));
        }
        assertThat(ids).hasSize(50).doesNotContain("");
    }

    @Test
    void aNodePutBesideADecoratorsOnlyChildJoinsItInASequence() {
        workspace.apply(nodes.add(
                ElementTemplate.of("Log"),
                nodes.placeAt(workspace.find(at("say")).orElseThrow())));
        assertThat(shape()).contains("""
                \t\t\t\t<Sequence Id>
                \t\t\t\t\t<action name='say' type='Say'/>
                \t\t\t\t\t<Log Id/>
                \t\t\t\t</Sequence>
                \t\t\t</invert>
                """);
    }

    @Test
    void aGamesDecoratorHasRoomForOneNode() throws IOException {
        open("<Wits><Tree><Control Name='a' Type='Boost'><Control Name='b' Type='Boost'/></Control></Tree></Wits>");
        assertThat(nodes.hasRoom(workspace.find(at("a")).orElseThrow())).isFalse();
        assertThat(nodes.hasRoom(workspace.find(at("b")).orElseThrow())).isTrue();
    }

    @Test
    void deletingANodeRemovesItsLinesAlone() {
        workspace.apply(NodeEdits.delete(at("not")));
        assertThat(text()).isEqualTo(GUARD.replaceAll("(?s)\t\t\t<invert.*</invert>\n", ""));
    }

    @Test
    void deletingANodeLeavesXmlComments() {
        workspace.apply(NodeEdits.delete(at("rest")));
        assertThat(text()).contains("\t\t\t<!-- first, rest -->\n\t\t\t<!-- not long -->\n");
    }

    @Test
    void aMovedNodeTakesItsRemarksAndItsNewIndentation() {
        workspace.apply(NodeEdits.delete(at("say")));
        Address moved = workspace.apply(nodes.move(List.of(at("rest")), new InsertionPoint(Side.INSIDE, at("not"))));
        assertThat(text()).contains("""
                mystery='kept'>
                \t\t\t<x:note>theirs</x:note>
                \t\t\t<invert name='not'>
                \t\t\t\t<!-- first, rest -->
                \t\t\t\t<wait name='rest' duration='1s' /> <!-- not long -->
                \t\t\t</invert>
                """);
        assertThat(moved).isEqualTo(at("rest"));
    }

    @Test
    void aNodeCannotMoveIntoItselfOrIntoALeaf() {
        Edit intoItself = nodes.move(List.of(at("all")), new InsertionPoint(Side.AFTER, at("say")));
        Edit intoLeaf = nodes.move(List.of(at("say")), new InsertionPoint(Side.INSIDE, at("rest")));
        assertThatThrownBy(() -> workspace.apply(intoItself)).hasMessage("A node cannot go inside itself.");
        assertThatThrownBy(() -> workspace.apply(intoLeaf)).hasMessage("rest has no room for another node.");
        assertThat(text()).isEqualTo(GUARD);
        assertThat(workspace.undoLabel()).isEmpty();
    }

    @Test
    void aMoveThatWouldBreakTheFileIsRefused() throws IOException {
        open(
                "<Wits><Tree><Sequence><Invert name='a' xmlns:y='u'><Log name='b' y:z='1'/></Invert></Sequence></Tree></Wits>");
        Edit outOfItsNamespace = nodes.move(List.of(at("b")), new InsertionPoint(Side.AFTER, at("a")));
        assertThatThrownBy(() -> workspace.apply(outOfItsNamespace)).isInstanceOf(EditRefused.class);
        assertThat(workspace.isDirty()).isFalse();
    }

    @Test
    void wrappingIndentsTagsButNotTheTextOfAComment() {
        Address comment = workspace.apply(ValueEdits.addComment(at("not"), "one\n\t\t\t\ttwo"));
        String before = workspace.find(comment).orElseThrow().text();
        workspace.apply(NodeEdits.wrap(at("not"), ElementTemplate.of("Repeat")));
        assertThat(shape()).contains("\t\t\t<Repeat Id>\n\t\t\t\t<invert", "\t\t\t\t</invert>\n\t\t\t</Repeat>\n");
        assertThat(workspace.find(at("not").child(0)).orElseThrow().text()).isEqualTo(before);
    }

    @Test
    void aClashingParameterBecomesAnArgumentAndGoesAgainWithoutTrace() {
        Address say = at("say");
        workspace.apply(ValueEdits.setArgument(say, "Name", "Bo"));
        workspace.apply(ValueEdits.setArgument(say, "Name", "Bo & Jo"));
        assertThat(text())
                .contains("type='Say'>\n\t\t\t\t\t<Argument Name='Name'>Bo &amp; Jo</Argument>\n\t\t\t\t</action>");
        workspace.apply(ValueEdits.setArgument(say, "Name", ""));
        workspace.apply(ValueEdits.setArgument(say, "Volume", "3"));
        assertThat(text()).isEqualTo(GUARD.replace("type='Say'", "type='Say' Volume='3'"));
    }

    @Test
    void anOnExitHoldsNodesWithoutUsingUpADecoratorsRoom() {
        Address onExit = workspace.apply(NodeEdits.addPart(at("not"), Parts.ON_EXIT));
        workspace.apply(nodes.add(ElementTemplate.of("Log"), new InsertionPoint(Side.INSIDE, onExit)));
        assertThat(shape()).contains("'Say'/>\n\t\t\t\t<OnExit>\n\t\t\t\t\t<Log Id/>\n\t\t\t\t</OnExit>\n");
    }

    @Test
    void aVariableGoesAboveTheNodes() {
        workspace.apply(DefinitionEdits.addVariable(at("Guard"), "ammo", "Int"));
        assertThat(text())
                .isEqualTo(GUARD.replace("\t\t<sequence", "\t\t<Variable Name='ammo' Type='Int'/>\n\t\t<sequence"));
    }

    @Test
    void aNewTreeGoesBeforeTheLayoutInTheFilesNamespace() throws IOException {
        open("<w:Wits xmlns:w=\"u\">\n    <w:Layout/>\n</w:Wits>");
        workspace.apply(DefinitionEdits.add(
                FILE, ElementTemplate.of("Tree").with("Name", "Idle").with("Blackboard", "Soldier")));
        assertThat(text()).contains("\n    <w:Tree Name=\"Idle\" Blackboard=\"Soldier\"/>\n    <w:Layout/>\n");
    }

    @Test
    void aTypedWordIsOneStepAndItsAttributeStaysInPlace() {
        Address rest = at("rest");
        for (String typed : List.of("res", "", "n", "nap")) {
            workspace.type("field", ValueEdits.set(rest, "Name", typed));
        }
        assertThat(text()).isEqualTo(GUARD.replace("name='rest'", "name='nap'"));
        assertThat(workspace.undo()).contains(rest);
        assertThat(text()).isEqualTo(GUARD);
        assertThat(workspace.isDirty()).isFalse();
    }

    @Test
    void aWordTypedIntoSeveralFilesIsOneStep() {
        Address rest = at("rest");
        Address other = workspace.apply(DefinitionEdits.add(
                workspace.fileFor("Other"), ElementTemplate.of("Tree").with("Name", "Other")));
        assertThat(other.file()).isNotEqualTo(rest.file());

        for (String typed : List.of("n", "na", "nap")) {
            workspace.type("field", List.of(ValueEdits.set(rest, "Name", typed), ValueEdits.set(other, "Name", typed)));
        }

        assertThat(text()).isEqualTo(GUARD.replace("name='rest'", "name='nap'"));
        assertThat(workspace.find(other).orElseThrow().value("Name")).isEqualTo("nap");
        workspace.undo();
        assertThat(text()).isEqualTo(GUARD);
        assertThat(workspace.find(other).orElseThrow().value("Name")).isEqualTo("Other");
    }

    @Test
    void typingThatChangesNothingDoesNotSwallowAnEarlierEdit() {
        Address rest = at("rest");
        workspace.apply(ValueEdits.set(rest, "Duration", "9s"));
        for (String typed : List.of("rest", "rests", "rest", "res")) {
            workspace.type("field", ValueEdits.set(rest, "Name", typed));
        }
        assertThat(text()).contains("name='res' duration='9s'");
    }

    @Test
    void aBrokenFileIsMendedAsTextAndKeepsItsLineEndings() throws IOException {
        open("<Wits>\r\n  <Tree Name=\"A\">\r\n</Wits>\r\n");
        String shown = TextEdits.shown(workspace.document(FILE).orElseThrow());
        workspace.apply(TextEdits.retype(FILE, shown.replace("\">\n", "\">\n  </Tree>\n")));
        assertThat(text()).isEqualTo("<Wits>\r\n  <Tree Name=\"A\">\r\n  </Tree>\r\n</Wits>\r\n");
    }

    @Test
    void problemsAreTracedToTheirFields() {
        workspace.apply(ValueEdits.set(at("rest"), "Duration", "soon"));
        Diagnosis diagnosis = Diagnosis.of(workspace.documents(), PALETTE);
        assertThat(diagnosis.at(at("rest"))).extracting(Diagnosis.Entry::field).containsExactly("duration");
        assertThat(FormField.allOf(workspace.find(at("all")).orElseThrow(), diagnosis))
                .filteredOn(field -> field.origin() == FormField.Origin.UNKNOWN)
                .extracting(FormField::value)
                .containsExactly("kept");
    }
}
