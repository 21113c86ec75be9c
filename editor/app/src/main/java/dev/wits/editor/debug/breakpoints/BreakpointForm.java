package dev.wits.editor.debug.breakpoints;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.code.PlainBox;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.code.TextBox;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.BreakpointSpec.On;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.form.FormField;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The terms of one breakpoint. Where there is none it shows only "Break if", and typing there makes one. */
final class BreakpointForm extends VBox {
    private final EditorSession session;
    private final ProjectBreakpoints breakpoints;
    private final BreakpointOptionRow condition;
    private final BreakpointOptionRow hits;
    private final BreakpointOptionRow agent;
    private final BreakpointOptionRow log;
    private final Map<On, CheckBox> moments = new EnumMap<>(On.class);
    private final Node momentRow;
    private final VBox rest;
    private @Nullable BreakpointTarget spot;

    /** A breakpoint that typing a condition has made goes again when that is rubbed out. */
    private boolean madeByTyping;

    private boolean typing;

    /** Each box has an id that begins with the prefix. */
    BreakpointForm(EditorSession session, ProjectBreakpoints breakpoints, Debugger debugger, String prefix) {
        super(7);
        this.session = session;
        this.breakpoints = breakpoints;
        condition = row("Break if", prefix + "if", "", Form.EXPRESSION, ValueType.BOOL, List::of);
        hits = row("From hit", prefix + "hits", "1", Form.TEXT, ValueType.INT, List::of);
        agent = row(
                "Only agent",
                prefix + "agent",
                "any; or a name, or guard-*",
                Form.TEXT,
                ValueType.STRING,
                () -> namesIn(debugger));
        log = row("Log instead", prefix + "log", "text with {values}", Form.MESSAGE, ValueType.STRING, List::of);
        condition.box.setOnTyped(this::typeCondition);
        hits.box.setOnTyped(this::typeHits);
        agent.box.setOnTyped(text -> type(terms -> terms.withAgent(text)));
        log.box.setOnTyped(text -> type(terms -> terms.withLog(text)));
        momentRow = Widgets.column("field-row", BreakpointOptionRow.line("Break on", momentBoxes(prefix)));
        rest = new VBox(7, momentRow, hits, agent, log);
        getStyleClass().add("breakpoint-form");
        getChildren().addAll(condition, rest);
    }

    private BreakpointOptionRow row(
            String label, String id, String prompt, Form form, ValueType type, Supplier<List<String>> choices) {
        FieldSyntax dialect = form == Form.MESSAGE ? FieldSyntax.MESSAGE : FieldSyntax.EXPRESSION;
        TextBox box =
                form == Form.TEXT ? new PlainBox() : GrowingBox.code(GrowingBox.Purpose.EXPRESSION, () -> dialect);
        return new BreakpointOptionRow(label, id, prompt, box, () -> completer(form, type, choices.get()));
    }

    private static List<String> namesIn(Debugger debugger) {
        return debugger.game().stream()
                .flatMap(game -> game.agents().stream())
                .map(AgentInfo::name)
                .toList();
    }

    private FlowPane momentBoxes(String prefix) {
        FlowPane boxes = Widgets.styled(new FlowPane(), "moments");
        for (On moment : On.values()) {
            String name = moment.name().toLowerCase(Locale.ROOT);
            CheckBox box = new CheckBox(name);
            box.setId(prefix + "on-" + name);
            box.setOnAction(event -> toggle(moment));
            moments.put(moment, box);
            boxes.getChildren().add(box);
        }
        boxes.setPrefWrapLength(160);
        return boxes;
    }

    private Completer completer(Form form, ValueType type, List<String> choices) {
        Element home = requireNonNull(spot).homes(session.declarations()).stream()
                .findFirst()
                .or(() -> session.outline().definitions().stream().findFirst())
                .orElseThrow();
        FormField field =
                new FormField(AttributeType.of("Breakpoint", form, type, ""), FormField.Origin.CATALOGUE, "", choices);
        return new Completer(home, field, session.declarations());
    }

    void show(BreakpointTarget wanted) {
        if (!wanted.equals(spot)) {
            spot = wanted;
            madeByTyping = false;
            hits.complain("");
            hits.show(hitsOf(terms()));
        }
        refresh();
    }

    private void refresh() {
        BreakpointTarget shown = spot;
        if (shown == null) {
            return;
        }
        BreakpointOptions terms = terms();
        boolean exists = breakpoints.at(shown).isPresent();
        if (!typing) {
            condition.show(terms.condition());
            agent.show(terms.agent());
            log.show(terms.log());
            if (!exists) {
                hits.complain("");
                hits.show("");
            }
            // A box cannot be restyled in the middle of its own change.
            underline();
        }
        condition.box.setPrompt(exists ? "always" : "never");
        Widgets.setShown(rest, exists);
        List<On> possible = shown instanceof BreakpointTarget.OnElement on
                ? on.anchor().element().map(StopLocations::momentsOf).orElse(List.of())
                : List.of();
        Widgets.setShown(momentRow, possible.size() > 1);
        moments.forEach((moment, box) -> {
            Widgets.setShown(box, possible.contains(moment));
            box.setSelected(terms.moments().contains(moment));
        });
    }

    private void underline() {
        BreakpointTarget shown = requireNonNull(spot);
        Declarations known = session.declarations();
        condition.complain(shown.flawIn(condition.box.text(), FieldSyntax.EXPRESSION, known), FieldSyntax.EXPRESSION);
        log.complain(shown.flawIn(log.box.text(), FieldSyntax.MESSAGE, known), FieldSyntax.MESSAGE);
    }

    private static String hitsOf(BreakpointOptions terms) {
        return terms.hits() > 1 ? String.valueOf(terms.hits()) : "";
    }

    private BreakpointOptions terms() {
        return breakpoints.at(requireNonNull(spot)).orElse(BreakpointOptions.PLAIN);
    }

    /** Puts the caret in "Break if". */
    void startTyping() {
        condition.box.node().requestFocus();
        condition.box.selectAll();
        Platform.runLater(() -> Scrolling.reveal(this));
    }

    private void typeCondition(String text) {
        BreakpointTarget shown = requireNonNull(spot);
        madeByTyping |= breakpoints.at(shown).isEmpty();
        if (madeByTyping && terms().withCondition(text).equals(BreakpointOptions.PLAIN)) {
            whileTyping(() -> breakpoints.remove(shown));
            madeByTyping = false;
        } else {
            type(terms -> terms.withCondition(text));
        }
    }

    private void typeHits(String text) {
        String count = text.isBlank() ? "1" : text.strip();
        boolean valid = count.matches("[1-9][0-9]{0,8}");
        hits.complain(valid ? "" : "Write a whole number, 1 or more. It still stops from hit " + terms().hits() + ".");
        if (valid) {
            type(terms -> terms.withHits(Integer.parseInt(count)));
        }
    }

    private void type(UnaryOperator<BreakpointOptions> change) {
        whileTyping(() -> breakpoints.set(requireNonNull(spot), change.apply(terms())));
    }

    private void whileTyping(Runnable change) {
        typing = true;
        try {
            change.run();
        } finally {
            typing = false;
        }
        Platform.runLater(this::refresh);
    }

    private void toggle(On moment) {
        BreakpointOptions terms = terms();
        List<On> wanted = Stream.of(On.values())
                .filter(each -> terms.moments().contains(each) != (each == moment))
                .toList();
        if (wanted.isEmpty()) {
            session.say("A breakpoint needs a moment to break on. Tick another first, or remove it with F9.");
            refresh();
        } else {
            breakpoints.set(requireNonNull(spot), terms.withMoments(wanted));
        }
    }
}
