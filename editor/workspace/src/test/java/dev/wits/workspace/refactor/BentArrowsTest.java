package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Bends;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.machine.TransitionEdits;
import dev.wits.workspace.merge.Merge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An arrow stays bent for as long as it is there, and leaves nothing behind. */
class BentArrowsTest {
    private static final String LOGIC = """
            <Wits>
              <Machine Name="M">
                <State Name="A"><Transition Event="b" To="B"/><Transition Event="c" To="C"/></State>
                <State Name="B"/>
                <State Name="C" Id="third"/>
              </Machine>
            </Wits>
            """;
    private static final Bends OVER = new Bends(List.of(new Position(12, -96), new Position(240, -96)), 1);
    private static final Bends UNDER = new Bends(List.of(new Position(60, 120)), 0);

    private Bench bench;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        bench = new Bench(folder, LOGIC);
    }

    private Element state(String name) {
        return bench.at("<State Name=\"" + name + "\"");
    }

    private Edit bend(String to, Bends bends) {
        return LayoutEdits.bend(Address.of(state("A")), List.of(Address.of(state(to))), bends);
    }

    private Optional<Bends> bendsOf(String from, String to) {
        return GraphLayout.of(bench.at("<Machine")).bendsOf(state(from), List.of(state(to)));
    }

    private Pastes pastes() {
        return new Pastes(bench.workspace, bench.project().declarations());
    }

    @Test
    void bendingTouchesNoLogicAndIsUndoneOrStraightened() {
        bench.workspace.apply(bend("B", UNDER));
        assertThat(bench.text()).startsWith(LOGIC.replace("</Wits>\n", ""));
        bench.workspace.apply(bend("B", OVER));
        assertThat(bendsOf("A", "B")).contains(OVER);
        assertThat(bendsOf("A", "C")).isEmpty();
        bench.workspace.undo();
        assertThat(bendsOf("A", "B")).contains(UNDER);
        bench.workspace.apply(bend("B", new Bends(List.of(), 0)));
        assertThat(bench.text()).isEqualTo(LOGIC);
    }

    @Test
    void bendsFollowTheNamesOfBothEnds() {
        bench.workspace.apply(bend("B", OVER));
        for (String name : List.of("A", "B")) {
            new Renames(bench.project()).rename(bench.workspace, Address.of(state(name)), name + " new");
        }
        assertThat(bendsOf("A new", "B new")).contains(OVER);
    }

    @Test
    void copiesOfStatesAndOfMachinesHaveThemToo() {
        bench.workspace.apply(bend("C", OVER));
        pastes().duplicate(List.of(state("A"), state("C")));
        assertThat(bendsOf("A2", "C2")).contains(OVER);

        Element copy = bench.workspace
                .find(pastes().duplicate(List.of(bench.at("<Machine"))).get(0))
                .orElseThrow();
        assertThat(GraphLayout.of(copy)
                        .bendsOf(copy.children().get(0), List.of(copy.children().get(2))))
                .contains(OVER);
    }

    @Test
    void theyGoWithTheirArrow() {
        bench.workspace.apply(bend("B", OVER));
        bench.workspace.apply(bend("C", UNDER));
        bench.workspace.apply(StateEdits.delete(List.of(Address.of(state("B")))));
        assertThat(GraphLayout.of(bench.at("<Machine")).arrows())
                .extracting(GraphLayout.Arrow::bends)
                .containsExactly(UNDER);
        bench.workspace.apply(
                TransitionEdits.retarget(Address.of(bench.at("<Transition")), "C", Address.of(state("A"))));
        assertThat(bench.text()).doesNotContain("Layout");
    }

    @Test
    void aMergeKeepsThoseOfBothSidesAndOursWhereTheyDiffer() {
        Document base = bench.workspace.documents().get(0);
        Document ours = bend("B", OVER).madeOf(base);
        Document theirs = bend("C", UNDER).madeOf(bend("B", UNDER).madeOf(base));
        Merge merge = Merge.of(base, ours, theirs);
        assertThat(merge.isClean()).isTrue();
        assertThat(GraphLayout.of(merge.result().root().orElseThrow().children().get(0))
                        .arrows())
                .extracting(GraphLayout.Arrow::bends)
                .containsExactlyInAnyOrder(OVER, UNDER);
    }
}
