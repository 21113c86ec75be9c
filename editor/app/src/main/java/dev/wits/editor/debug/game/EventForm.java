package dev.wits.editor.debug.game;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.PropertyRow;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Namespace;
import dev.wits.protocol.message.Request;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.workspace.form.FormField;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;

/** Sends the followed agent an event, with a field for each parameter that the event declares. */
final class EventForm extends VBox {
    private final EditorSession session;
    private final Debugger debugger;
    private final BiConsumer<String, LongFunction<Request>> ask;
    private final ComboBox<String> name = Widgets.stretched(new ComboBox<>());
    private final PropertySheet sheet = PropertyRow.sheet();
    private final Label hint = Widgets.paragraph("Choose or type an event to send to the followed agent.", "hint");
    private final Map<String, GameCodeBox> fields = new LinkedHashMap<>();
    /** What was typed for each parameter, which outlasts a slip in the event's name. */
    private final Map<String, String> typed = new HashMap<>();

    private List<String> shownParameters = List.of();

    /** It hands {@code ask} each request, and its wording for people. */
    EventForm(EditorSession session, Debugger debugger, BiConsumer<String, LongFunction<Request>> ask) {
        this.session = session;
        this.debugger = debugger;
        this.ask = ask;
        name.setId("event-name");
        name.setEditable(true);
        name.setPromptText("Event");
        name.setMinWidth(0);
        name.setOnShowing(event -> listEvents());
        name.getEditor().textProperty().addListener((property, before, now) -> showParameters());
        name.addEventFilter(
                KeyEvent.KEY_PRESSED,
                new KeyBindings().on(KeyCode.ENTER, this::send).onlyIf(key -> !name.isShowing()));
        Button send = Widgets.button("send-event", "Send", this::send);
        send.disableProperty()
                .bind(name.getEditor().textProperty().map(String::isBlank).orElse(true));

        getStyleClass().add("event-form");
        getChildren().addAll(Widgets.row("line", name, send), hint, sheet);
        session.watch(this::showParameters);
    }

    void focus() {
        name.requestFocus();
    }

    private String event() {
        return Objects.toString(name.getEditor().getText(), "").strip();
    }

    /** They are those that a {@code WaitFor} is offered: the declared ones, and any that the project uses. */
    private void listEvents() {
        List<String> events =
                FormField.named("Event", FormField.allOf(GameCodeBox.NOWHERE, session.diagnosis())).stream()
                        .flatMap(field -> field.choices().stream())
                        .distinct()
                        .toList();
        if (!events.equals(name.getItems())) {
            String text = event();
            name.getItems().setAll(events);
            name.getEditor().setText(text);
        }
    }

    private void showParameters() {
        List<Parameter> parameters = session.declarations()
                .type(Namespace.EVENT, event())
                .map(TypeDeclaration::parameters)
                .orElse(List.of());
        List<String> wanted = parameters.stream()
                .map(parameter -> parameter.name() + promptOf(parameter))
                .toList();
        if (wanted.equals(shownParameters)) {
            return;
        }
        shownParameters = wanted;
        fields.values().forEach(field -> field.box.dispose());
        fields.clear();
        sheet.getItems().setAll(parameters.stream().map(this::rowFor).toList());
        Widgets.setShown(hint, parameters.isEmpty());
    }

    private static String promptOf(Parameter parameter) {
        String usual = parameter.attribute().defaultText();
        return parameter.type().name() + (usual.isEmpty() ? "" : ", or else " + usual);
    }

    private PropertyRow rowFor(Parameter parameter) {
        GameCodeBox field =
                GameCodeBox.expression(session, debugger, parameter.type().name());
        field.box.setId("event-" + parameter.name() + "-value");
        field.box.setPrompt(promptOf(parameter));
        field.box.show(typed.getOrDefault(parameter.name(), ""));
        field.box.setOnTyped(text -> typed.put(parameter.name(), text));
        field.box.setPrefWidth(80);
        field.onKey("Enter", this::send);
        fields.put(parameter.name(), field);
        return new PropertyRow(parameter.name(), parameter.attribute().help(), field.box);
    }

    private void send() {
        String event = event();
        if (event.isEmpty()) {
            return;
        }
        Map<String, String> data = new LinkedHashMap<>();
        fields.forEach(
                (parameter, field) -> data.put(parameter, field.box.text().strip()));
        data.values().removeIf(String::isEmpty);
        String arguments = data.entrySet().stream()
                .map(given -> given.getKey() + " = " + given.getValue())
                .collect(Collectors.joining(", "));
        ask.accept(
                "send " + event + (data.isEmpty() ? "" : " with " + arguments),
                id -> new Request.SendEvent(id, event, data));
    }
}
