package dev.wits.editor.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.Icon;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProjectRowsTest {
    private final List<Document> files = List.of(Document.of("a.wits.xml", """
                    <Wits Version="1">
                      <Test Name="sleeps" Behavior="Nobody"/>
                      <Tree Name="Patrol"><Wait Duration="1s"/></Tree>
                      <Blackboard Name="Soldier"/>
                      <Tree Name="Guard"><Wait Duration="soon"/></Tree>
                    </Wits>"""));
    private final ProjectRows rows = new ProjectRows();

    private List<String> shown(List<Document> documents, String typed) {
        Diagnosis diagnosis = Diagnosis.of(documents, Document.of("palette", "<Wits/>"));
        return rows
                .rowsOf(ProjectRows.itemsOf(new ProjectOutline(documents), diagnosis), SearchQuery.of(typed))
                .stream()
                .map(row -> (row instanceof ProjectRows.Item item
                                ? item.label()
                                : ((ProjectRows.Heading) row).title() + ":")
                        + (row.mark().equals(Optional.of(Icon.ERROR)) ? "!" : ""))
                .toList();
    }

    @Test
    void definitionsAreGroupedAndAFoldedGroupShowsItsMembersProblems() {
        assertThat(shown(files, ""))
                .containsExactly("Trees:", "Guard!", "Patrol", "Blackboards:", "Soldier", "Tests:!");

        rows.toggle("Trees");
        rows.toggle("Tests");

        assertThat(shown(files, "")).containsExactly("Trees:!", "Blackboards:", "Soldier", "Tests:", "sleeps!");
    }

    @Test
    void theFilterLooksInsideFoldedGroups() {
        assertThat(shown(files, "slee")).containsExactly("Tests:", "sleeps!");
    }

    @Test
    void aFileThatIsNotWellFormedIsListedItself() {
        assertThat(shown(List.of(Document.of("b.wits.xml", "<Wits>")), ""))
                .containsExactly("Files to mend:", "b.wits.xml!");
    }
}
