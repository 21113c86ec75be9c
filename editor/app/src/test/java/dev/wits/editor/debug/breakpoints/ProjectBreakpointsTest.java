package dev.wits.editor.debug.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Breakpoints keep to nodes that have no {@code Id}. */
class ProjectBreakpointsTest {
    private static final String ONE = "<Wait Duration=\"1s\"/>";
    private static final String TWO = "<Wait Duration=\"2s\"/>";

    private final ProjectBreakpoints breakpoints = new ProjectBreakpoints();
    private final List<Document> first = tree(ONE + TWO + "<Sequence Name=\"Inner\"/>");
    private BreakpointTarget spot;

    private static List<Document> tree(String nodes) {
        return List.of(Document.of(
                "a.wits.xml",
                "<Wits Version=\"1\"><Tree Name=\"T\"><Sequence Name=\"All\">" + nodes + "</Sequence></Tree></Wits>"));
    }

    private void edit(List<Document> documents) {
        breakpoints.follow(
                documents,
                Diagnosis.of(documents, Document.of("sandbox", Sandbox.palette()))
                        .project()
                        .declarations());
    }

    @BeforeEach
    void breakOnTheFirstWait() {
        edit(first);
        spot = breakpoints.spotAt(new ProjectOutline(first).node("T/All/Wait").orElseThrow());
        breakpoints.toggle(spot);
    }

    @Test
    void itFollowsASwapAMoveAndARenamingWhileAGameStillKnowsItsOldKey() {
        edit(tree(TWO + ONE + "<Sequence Name=\"Inner\"/>"));
        assertThat(breakpoints.dotAt("T/All/Wait")).isEqualTo(BreakpointStyle.NONE);
        assertThat(breakpoints.dotAt("T/All/Wait[2]")).isEqualTo(BreakpointStyle.PLAIN);

        edit(tree(TWO + "<Sequence Name=\"Inner\">" + ONE + "</Sequence>"));
        assertThat(breakpoints.dotAt("T/All/Inner/Wait")).isEqualTo(BreakpointStyle.PLAIN);
        assertThat(spot.in(first)).contains(BreakpointSpec.at("T/All/Wait"));

        edit(tree(TWO + "<Sequence Name=\"Inner\"><Wait Name=\"Nap\" Duration=\"1s\"/></Sequence>"));
        assertThat(breakpoints.dotAt("T/All/Inner/Nap")).isEqualTo(BreakpointStyle.PLAIN);
    }

    @Test
    void itWaitsForADeletedNodeAndSettlesOnNoOther() {
        edit(tree(TWO));
        assertThat(breakpoints.dotAt("T/All/Wait")).isEqualTo(BreakpointStyle.NONE);
        assertThat(spot.in(first)).isEmpty();

        edit(tree("<Wait Duration=\"3s\"/>" + TWO));
        assertThat(breakpoints.dotAt("T/All/Wait")).isEqualTo(BreakpointStyle.NONE);

        edit(tree(ONE + TWO));
        assertThat(breakpoints.dotAt("T/All/Wait")).isEqualTo(BreakpointStyle.PLAIN);
    }
}
