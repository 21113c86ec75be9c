package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits of several nodes, or several files, at once. */
class SeveralNodesTest {
    private static final String FILE = "ai.wits.xml";
    private static final String TEXT = """
            <Wits>
              <Tree Name="T">
                <Selector Name="top">
                  <Log Name="a"/>
                  <Sequence Name="s">
                    <Log Name="b"/>
                  </Sequence>
                  <Log Name="c"/>
                  <Invert Name="not">
                    <Log Name="d"/>
                  </Invert>
                </Selector>
              </Tree>
            </Wits>
            """;
    private static final Address TREE = Address.ofFile(FILE).child(0);
    private static final Address TOP = TREE.child(0);
    private static final List<Address> A_B_C =
            List.of(TOP.child(0), TOP.child(1).child(0), TOP.child(2));

    private Workspace workspace;
    private NodeEdits edits;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), TEXT);
        workspace = Workspace.open(folder);
        edits = new NodeEdits(Project.check(workspace.documents(), Document.of("palette", "<Wits/>"))
                .declarations());
    }

    private String shape() {
        return shapeOf(workspace.find(TREE).orElseThrow());
    }

    private static String shapeOf(Element element) {
        String inside =
                element.children().stream().map(SeveralNodesTest::shapeOf).collect(Collectors.joining(" "));
        return NodeIds.label(element) + (inside.isEmpty() ? "" : "(" + inside + ")");
    }

    @Test
    void nodesFromDifferentParentsMoveInOrderAndShareASequenceWhereOnlyOneFits() {
        workspace.apply(edits.move(
                A_B_C,
                new InsertionPoint(InsertionPoint.Side.BEFORE, TOP.child(3).child(0))));
        assertThat(shape()).isEqualTo("T(top(s not(Sequence(a b c d))))");
    }

    @Test
    void wrappedNodesStandWhereTheFirstStoodAndTheWrapperIsLookedAtNext() {
        Address wrapper = workspace.apply(edits.wrap(A_B_C, ElementTemplate.of("Repeat")));
        assertThat(shape()).isEqualTo("T(top(Repeat(Sequence(a b c)) s not(d)))");
        assertThat(wrapper).isEqualTo(TOP.child(0));
    }

    @Test
    void nodesThatAreSetAsideShareOneDraft() {
        workspace.apply(edits.setAside(List.of(TOP.child(0))));
        workspace.apply(edits.setAside(List.of(TOP.child(1))));
        assertThat(shape()).isEqualTo("T(top(s(b) not(d)) Draft(a c))");
    }

    @Test
    void editsMadeTogetherAreOneStepAcrossFilesAndARefusalLeavesNoneOfThem() {
        String other = workspace.fileFor("Other");
        Supplier<Address> both = () -> {
            workspace.apply(NodeEdits.delete(TOP.child(0)));
            return workspace.apply(
                    DefinitionEdits.add(other, ElementTemplate.of("Tree").with("Name", "Other")));
        };
        assertThatThrownBy(() -> workspace.together("Both", TOP, () -> {
                    workspace.together("Inner", TOP, both);
                    return workspace.apply(
                            edits.move(List.of(TOP), new InsertionPoint(InsertionPoint.Side.INSIDE, TOP.child(0))));
                }))
                .isInstanceOf(EditRefused.class);
        assertThat(workspace.isDirty()).isFalse();

        workspace.together("Both", TOP, both);
        assertThat(workspace.isDirty(FILE) && workspace.isDirty(other)).isTrue();
        workspace.undo();
        assertThat(workspace.isDirty()).isFalse();
    }

    @Test
    void anElementIsFollowedThroughEditsAroundItAndLostWhenDeleted() {
        Element d = workspace.find(TOP.child(3).child(0)).orElseThrow();
        Element a = workspace.find(TOP.child(0)).orElseThrow();
        workspace.apply(NodeEdits.delete(TOP.child(0)));
        workspace.apply(ValueEdits.set(TREE, "Name", "Renamed"));
        assertThat(workspace.follow(d).map(Address::of)).contains(TOP.child(2).child(0));
        assertThat(workspace.follow(a)).isEmpty();
    }
}
