package dev.wits.editor.inspector;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.SharedField;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * One field of an element, without a label, for the rows of a table. Its box has the id {@code cell-} and the field's
 * name. A problem outlines it, and is told in its tooltip. It is blank while the element has no such field.
 */
public final class FieldCell extends StackPane {
    private final EditorSession session;
    private final String name;
    private final Predicate<FormField> wanted;
    private Address address;
    private @Nullable FieldControl control;

    public FieldCell(Workbench bench, Address element, String field) {
        this(bench, element, field, null);
    }

    /** The origin, if there is one, tells an argument from one of the element's own attributes of the same name. */
    public FieldCell(Workbench bench, Address element, String field, FormField.@Nullable Origin origin) {
        this.wanted = candidate -> origin == null || candidate.origin() == origin;
        this.session = bench.session();
        this.address = element;
        this.name = field;
        getStyleClass().add("field-cell");
        LazyTooltips.install(this, this::complaints);
    }

    /** Shows the element as it now is. It may be given another element, and then stands for that one's field. */
    public void show(Element element) {
        show(List.of(element));
    }

    /** Shows the field that some elements share. */
    public void show(List<Element> elements) {
        show(elements.get(elements.size() - 1), SharedField.allOf(elements, session.diagnosis()));
    }

    /** Returns whether a field of an element is on show anywhere inside a node. */
    public static boolean isShownIn(Node root, Address element, String field) {
        return FieldControl.find(root, element, field).isPresent();
    }

    void show(Element element, List<SharedField> fields) {
        address = Address.of(element);
        SharedField field = fields.stream()
                .filter(each -> each.field().name().equalsIgnoreCase(name) && wanted.test(each.field()))
                .findFirst()
                .orElse(null);
        if (field == null) {
            control = null;
            getChildren().clear();
            return;
        }
        FieldControl.Variety kind = FieldControl.Variety.of(field.field());
        if (control == null || (control.kind != kind && !control.input().isFocused())) {
            control = FieldControl.of(session, kind);
            getChildren().setAll(control);
        }
        control.show(new FieldControl.Shown(field, address, session.diagnosis().at(address, name)), "cell-");
    }

    /** Takes the keyboard, with all of its text selected. */
    public void startTyping() {
        if (control != null) {
            control.startTyping();
        }
    }

    /** Returns why what was typed has not been taken, or "". */
    public String refusal() {
        return control == null ? "" : control.refusal();
    }

    private String complaints() {
        Stream<String> problems = session.diagnosis().at(address, name).stream().map(Diagnosis.Entry::message);
        return Stream.concat(Stream.of(refusal()), problems)
                .collect(Collectors.joining("\n"))
                .strip();
    }
}
