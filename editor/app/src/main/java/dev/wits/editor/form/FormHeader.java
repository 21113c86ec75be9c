package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.inspector.ProblemNote;
import dev.wits.editor.refactor.Refactorings;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The top of a form: what kind of thing it is, its name, what it is for, and the problems that no field shows. */
public final class FormHeader extends Band {
    private final EditorSession session;
    private final FieldCell name;
    private final ProblemNote help;
    private final Label text = Widgets.paragraph("", "description");

    public FormHeader(Workbench bench, Element definition) {
        session = bench.session();
        help = new ProblemNote(session);
        name = Widgets.styled(new FieldCell(bench, Address.of(definition), "Name"), "form-name");
        ElementType type = definition.type().orElse(null);
        VBox titles = new VBox(
                Widgets.styled(
                        Widgets.heading(DisplayText.of(type == null ? definition.tag() : type.name())), "form-kind"),
                name);
        titles.setAlignment(Pos.CENTER_LEFT);
        HBox top = Widgets.styled(
                new HBox(
                        Widgets.styled(new StackPane(Widgets.icon(Icon.of(type))), "form-badge"),
                        Widgets.stretched(titles)),
                "masthead-line");

        Button delete = Widgets.tool(
                "delete-definition",
                MaterialDesignT.TRASH_CAN_OUTLINE,
                "Delete all of this",
                () -> bench.page(FormPage.class).ifPresent(page -> Refactorings.delete(bench, page.element())));

        top.getChildren().add(delete);
        getStyleClass().add("masthead");
        getChildren().addAll(top, help, text);
    }

    @Override
    public void show(Element definition) {
        name.show(definition);
        List<FormField> fields = FormField.allOf(definition, session.diagnosis());
        Widgets.setShown(name, fields.stream().anyMatch(field -> field.name().equalsIgnoreCase("Name")));
        List<Diagnosis.Entry> unplaced = session.diagnosis().at(Address.of(definition)).stream()
                .filter(problem -> problem.field().equalsIgnoreCase("Name")
                        || fields.stream().noneMatch(field -> field.name().equalsIgnoreCase(problem.field())))
                .toList();
        String unknown = "Wits does not know this element. It is kept when you save.";
        String about = definition.type().map(ElementType::help).orElse(unknown);
        help.showOrHelp(name.refusal(), unplaced, about);
        Widgets.say(text, definition.text());
    }
}
