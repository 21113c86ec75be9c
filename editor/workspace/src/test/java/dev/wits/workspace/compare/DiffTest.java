package dev.wits.workspace.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffTest {
    private static final Document PALETTE = Document.of("palette", """
            <Wits><ActionType Name="Look">
              <Parameter Name="Into" Type="String" Direction="Out"/><Parameter Name="Name" Type="String" Direction="Out"/>
              <Parameter Name="For" Type="String"/>
            </ActionType></Wits>""");

    private static List<String> diff(String before, String after) {
        return Diff.between(List.of(file(before)), List.of(file(after)), PALETTE).stream()
                .map(DiffEntry::toString)
                .toList();
    }

    private static Document file(String nodes) {
        return Document.of("file", "<Wits><Tree Name='T'><Sequence Name='S'>" + nodes + "</Sequence></Tree></Wits>");
    }

    @Test
    void spellingAndSpaceAreNoChange() {
        assertThat(diff("<Wait Name='a' Duration='1s'/>", "\n <!-- hm --> <wait duration=\"1s\" name='a'></wait>"))
                .isEmpty();
    }

    @Test
    void eachKindOfChangeIsNamed() {
        assertThat(
                        diff(
                                "<Action Type='A' Speed='1'/><Action Type='B'/><Action Type='C'/><Action Type='D'/><Wait Duration='1s'/>",
                                "<Action Type='D'/><Action Type='A' Speed='2'/><Action Type='C'/><Invert><Wait Duration='1s'/></Invert>"))
                .containsExactly(
                        "moved   T/S/D: to the front",
                        "changed T/S/A: Speed \"1\" → \"2\"",
                        "added   T/S/Invert: Invert",
                        "moved   T/S/Invert/Wait: from T/S",
                        "removed T/S/B: Action Type=\"B\"");
    }

    @Test
    void deletingOneOfTwoLikeNodesMovesNothing() {
        assertThat(diff("<Breakpoint/><Action Type='A'/><Breakpoint/>", "<Action Type='A'/><Breakpoint/>"))
                .containsExactly("removed T/S/Breakpoint: Breakpoint");
    }

    @Test
    void anIdOutlastsAChangeOfKind() {
        assertThat(diff("<Sequence Id='x'/>", "<Selector Id='x'/>"))
                .containsExactly("changed T/S/Selector: Sequence → Selector");
    }

    @Test
    void bracesAreNoChangeAroundAVariableThatIsWrittenTo() {
        String nodes =
                "<Set Variable='%s' Value='1'/><Action Type='Look' Into='%<s' For='%<s'><Argument Name='Name'>%<s</Argument></Action>";

        assertThat(diff(nodes.formatted("{foe}"), nodes.formatted("foe")))
                .containsExactly("changed T/S/Look: For \"{foe}\" → \"foe\"");
    }
}
