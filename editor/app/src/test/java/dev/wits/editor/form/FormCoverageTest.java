package dev.wits.editor.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.WindowTest;
import dev.wits.editor.session.Commands;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import org.junit.jupiter.api.Test;

/** Walks the catalogue, to show that nothing in a definition without a graph needs to be written as XML. */
class FormCoverageTest extends WindowTest {
    /** These have pages of their own, or belong to those pages. */
    private static final List<ElementType> DRAWN = List.of(
            Definitions.TREE,
            Definitions.MACHINE,
            Definitions.UTILITY,
            Definitions.HTN,
            Definitions.GOAP,
            Definitions.TARGET,
            Definitions.CONSIDERATION,
            Definitions.OPTION_SET,
            Definitions.CONSIDERATION_SET,
            Definitions.GOAP_SET,
            Definitions.SCENARIO,
            Parts.LAYOUT);

    /** Its parameter's name is taken by an attribute, so it can only be given as an {@code Argument}. */
    private static final String CLASHING = """
            <Tree Name="Guard"><Parameter Name="Name" Type="String"/><AlwaysSucceed/></Tree>""";

    @Test
    void everyPartCanBeAddedAndEveryAttributeHasABox() throws Exception {
        List<ElementType> kinds = Definitions.WITS.parts().stream()
                .filter(kind -> !DRAWN.contains(kind) && !kind.equals(Parts.COMMENT))
                .toList();
        String empties = kinds.stream().map(kind -> "<" + kind.name() + "/>").collect(Collectors.joining("\n"));
        Files.writeString(folder.resolve("all.wits.xml"), "<Wits>" + empties + "</Wits>");
        robot.open(folder);

        for (int i = 0; i < kinds.size(); i++) {
            Address definition = Address.ofFile("all.wits.xml").child(i);
            robot.interact(() -> robot.bench().navigator().open(definition, List.of()));
            reach(kinds.get(i), definition, robot.read(() -> page().node()));
        }
    }

    @Test
    void anArgumentWhoseNameClashesHasABoxOfItsOwn() throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.wits.xml"),
                "<Wits><Archetype Name='Grunt' Behavior='Guard'/>" + CLASHING + "</Wits>");
        robot.open(folder);
        robot.interact(() ->
                robot.bench().navigator().open(Address.ofFile("a.wits.xml").child(0), List.of()));

        robot.fill(".setting #cell-Name", "Bo");

        assertThat(robot.saved(file)).contains("Name='Grunt'").containsPattern("<Argument Name=.Name.>Bo</Argument>");
    }

    private FormPage page() {
        return robot.bench().page(FormPage.class).orElseThrow();
    }

    private void reach(ElementType kind, Address address, Node form) {
        robot.settle();
        for (AttributeType attribute : kind.attributes()) {
            // The editor looks after ids.
            assertThat(attribute.name().equals("Id") || robot.read(() -> hasBox(form, attribute.name())))
                    .as("%s has a box for %s", kind, attribute.name())
                    .isTrue();
        }
        for (ElementType part : kind.parts()) {
            robot.interact(() -> robot.bench().session().select(address));
            if (part.equals(Parts.COMMENT)) {
                assertThat(robot.read(() -> robot.bench().commands().in(Commands.Slot.ANNOTATE).stream()
                                .anyMatch(command -> command.label().equals("Add comment") && command.isPossible())))
                        .as("%s takes comments", kind)
                        .isTrue();
            } else if (!part.equals(Parts.ARGUMENT)) {
                PartRow row = robot.read(() -> addAndOpen(part));
                assertThat(row.element().type()).contains(part);
                assertThat(row.element().parent().map(Address::of)).contains(address);
                reach(part, row.address(), row);
            }
        }
    }

    private PartRow addAndOpen(ElementType part) {
        page().add(page().palette().stream()
                .filter(entry -> entry.type().equals(part))
                .findFirst()
                .orElseThrow());
        PartRow row = page().selectedRow().orElseThrow();
        if (!row.lookup(".row-details").isVisible()
                && row.lookup(".open") instanceof Button opener
                && opener.isVisible()) {
            opener.fire();
        }
        if (row.lookup(".hyperlink") instanceof Hyperlink more) {
            more.fire();
        }
        return row;
    }

    private static boolean hasBox(Node form, String attribute) {
        return form.lookup("#cell-" + attribute) != null || form.lookup("#field-" + attribute) != null;
    }
}
