package dev.wits.editor.form;

import dev.wits.editor.code.PlainBox;
import dev.wits.editor.inspector.ProblemNote;
import dev.wits.editor.inspector.RenameField;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The values of an enum, a row each. In the file they are one attribute, so they are no parts and cannot be selected. */
final class EnumValues extends Band {
    static final String ATTRIBUTE = "Values";

    private final EditorSession session;
    private final Address address;
    private final VBox body = Widgets.column("part-rows");
    private final List<Row> rows = new ArrayList<>();
    private final ProblemNote problems;
    private List<String> values = List.of();

    EnumValues(EditorSession session, Address address) {
        this.session = session;
        this.address = address;
        problems = new ProblemNote(session);
        Button add = FormWidgets.addButton("value");
        add.setOnAction(event -> addAfter(values.size() - 1));
        getStyleClass().add("part-list");
        getChildren().addAll(body, problems, add);
    }

    @Override
    public void show(Element element) {
        // Empty ones are kept, so that a row stays while its text is being replaced.
        values = Stream.of(element.value(ATTRIBUTE).split(",", -1))
                .map(String::strip)
                .toList();
        while (rows.size() < values.size()) {
            rows.add(new Row(rows.size()));
        }
        rows.subList(values.size(), rows.size()).clear();
        rows.forEach(Row::show);
        Widgets.arrange(body, rows);
        problems.show("", session.diagnosis().at(address, ATTRIBUTE), "");
    }

    private Edit edit(Consumer<List<String>> change) {
        List<String> changed = new ArrayList<>(values);
        change.accept(changed);
        return ValueEdits.set(address, ATTRIBUTE, String.join(", ", changed).strip());
    }

    private void addAfter(int index) {
        String name = FreshNames.numbered("Value", values.size() + 1, free -> !values.contains(free));
        boolean reuse = values.get(index).isEmpty();
        if (reuse || session.apply(edit(list -> list.add(index + 1, name))).isPresent()) {
            rows.get(reuse ? index : index + 1).startTyping();
        }
    }

    private void move(int from, int to) {
        if (to >= 0 && to < values.size() && to != from) {
            session.apply(edit(list -> list.add(to, list.remove(from))));
            rows.get(to).startTyping();
        }
    }

    private final class Row extends VBox {
        private final int index;
        private final PlainBox text = new PlainBox();
        private final TextField box = Widgets.styled(text.node(), "code");
        private boolean typing;
        private boolean writing;
        private Optional<RenameField> renaming = Optional.empty();

        Row(int index) {
            this.index = index;
            box.setId("cell-" + ATTRIBUTE);
            box.setPromptText("A name, such as Calm");
            text.setOnTyped(this::type);
            box.focusedProperty().addListener(unused -> endTyping());
            box.addEventFilter(
                    KeyEvent.KEY_PRESSED,
                    new KeyBindings()
                            .on(KeyCode.UP, () -> move(index, index - 1))
                            .on(KeyCode.DOWN, () -> move(index, index + 1))
                            .onlyIf(KeyEvent::isAltDown));
            box.addEventFilter(KeyEvent.KEY_TYPED, event -> {
                if (event.getCharacter().equals(",")) {
                    event.consume();
                    addAfter(index);
                }
            });
            Node grip = FormWidgets.grip();
            grip.setOnDragDetected(event -> startFullDrag());
            setOnMouseDragEntered(event -> Widgets.setState(this, "selected", event.getGestureSource() instanceof Row));
            setOnMouseDragExited(event -> Widgets.setState(this, "selected", false));
            setOnMouseDragReleased(event -> {
                if (event.getGestureSource() instanceof Row dragged) {
                    move(dragged.index, index);
                }
            });
            Label note = Widgets.label(index == 0 ? "the default" : "", "hint");
            HBox cells = Widgets.row("table-cells", FormWidgets.column(box, 20), FormWidgets.column(note, 30));
            Button delete = FormWidgets.rowButton(
                    "delete",
                    MaterialDesignT.TRASH_CAN_OUTLINE,
                    "Delete",
                    () -> session.apply(edit(list -> list.remove(index))));
            getStyleClass().add("part-row");
            getChildren()
                    .add(Widgets.row("row-line", grip, Widgets.stretched(cells), Widgets.row("row-tools", delete)));
        }

        /** A value that is in use takes its uses along. */
        private void type(String name) {
            if (!typing || renaming.filter(begun -> !begun.isCurrent()).isPresent()) {
                renaming = RenameField.ofValue(session, address, values.get(index));
            }
            typing = true;
            writing = true;
            try {
                renaming.ifPresentOrElse(
                        begun -> begun.type(name),
                        () -> session.type(box, edit(list -> list.set(index, name.strip()))));
            } finally {
                writing = false;
            }
        }

        private void endTyping() {
            session.workspace().endTyping();
            typing = false;
            renaming.map(RenameField::objection)
                    .filter(objection -> !objection.isEmpty())
                    .ifPresent(objection -> Platform.runLater(() -> session.say("Not renamed. " + objection)));
            renaming = Optional.empty();
            if (index < values.size()) {
                show();
            }
        }

        void show() {
            // A name that is refused stays in the box while it is being typed.
            if (writing || renaming.filter(RenameField::isCurrent).isPresent()) {
                return;
            }
            if (!values.get(index).equals(box.getText().strip())) {
                typing = false;
                text.show(values.get(index));
            }
        }

        void startTyping() {
            box.requestFocus();
            box.selectAll();
        }
    }
}
