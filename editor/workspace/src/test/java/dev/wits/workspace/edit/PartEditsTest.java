package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartEditsTest {
    private static final Address DEFINITION = Address.ofFile("a").child(0);

    private static Document file(String definition) {
        return Document.of("a", "<Wits>" + definition + "</Wits>");
    }

    private static List<String> partsAfter(Edit edit, Document file) {
        return DEFINITION.find(edit.change().apply(file).document()).orElseThrow().children().stream()
                .map(part -> (part.tag() + " " + part.value("Name") + part.text()).strip())
                .toList();
    }

    @Test
    void aNewDeclarationGetsAFreeNameAndANewStepKeepsItsOwn() {
        InsertionPoint second = new InsertionPoint(InsertionPoint.Side.AFTER, DEFINITION.child(0));
        Edit variable =
                PartEdits.add("Add", second, ElementTemplate.of("Variable").with("Name", "hp"));
        Edit entity = PartEdits.add("Add", second, ElementTemplate.of("Entity").with("Name", "foe"));

        assertThat(partsAfter(variable, file("<Blackboard><Variable Name='hp'/><Variable Name='hp2'/></Blackboard>")))
                .containsExactly("Variable hp", "Variable hp3", "Variable hp2");
        assertThat(partsAfter(entity, file("<Test><Entity Name='foe'/></Test>")))
                .containsExactly("Entity foe", "Entity foe");
    }

    @Test
    void theFirstStartingValueGoesAfterTheCommentsAndBeforeTheVariants() {
        Document file = file("<Archetype><Comment>Hi</Comment><Variant Name='Hard'/></Archetype>");
        InsertionPoint place = PartEdits.endOfItsKind(DEFINITION.find(file).orElseThrow(), TestSteps.SET);

        assertThat(partsAfter(PartEdits.add("Add", place, ElementTemplate.of("Set")), file))
                .containsExactly("Comment Hi", "Set", "Variant Hard");
    }

    @Test
    void clearingTheFirstCommentRemovesItUnlessOthersFollow() {
        Edit clear = PartEdits.setFirstComment(DEFINITION, "");

        assertThat(partsAfter(PartEdits.setFirstComment(DEFINITION, "a < b"), file("<Enum/>")))
                .containsExactly("Comment a < b");
        assertThat(partsAfter(clear, file("<Enum><Comment>Old</Comment></Enum>")))
                .isEmpty();
        assertThat(partsAfter(clear, file("<Enum><Comment>Why?</Comment><Comment>So.</Comment></Enum>")))
                .containsExactly("Comment", "Comment So.");
    }
}
