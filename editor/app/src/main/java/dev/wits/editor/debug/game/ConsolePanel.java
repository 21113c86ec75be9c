package dev.wits.editor.debug.game;

import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Has the game work out expressions and run Groovy for the followed agent, and keeps what came of them. */
final class ConsolePanel extends HBox {
    private static final int MOST_LINES = 400;
    /** A longer answer is cut short on the screen, and whole when it is copied. */
    private static final int MOST_LETTERS = 4000;

    private final Debugger debugger;
    private final GameCodeBox input;
    private final EventForm events;
    private final VBox lines = Widgets.column("console-lines");
    private final Label hint = Widgets.paragraph(
            "Try an expression, such as self.position, or Groovy that sets a variable. Shift+Enter starts another"
                    + " line, and the arrow keys bring back what you ran.",
            "hint");
    private final Set<Label> waiting = new HashSet<>();
    private final List<String> history = new ArrayList<>();
    /** The place in the history of what is in the box. Past the end is what was being typed. */
    private int recalled;

    private String draft = "";

    static void install(Workbench bench, Debugger debugger) {
        Tab tab = bench.dock().addLazily("Console", () -> new ConsolePanel(bench.session(), debugger));
        Consumer<Consumer<ConsolePanel>> turnTo = focus -> {
            bench.dock().show(tab);
            Platform.runLater(() -> focus.accept((ConsolePanel) tab.getContent()));
        };
        bench.add(
                Slot.TESTS,
                new Command(
                        "Console",
                        "Shortcut+Shift+Y",
                        () -> turnTo.accept(console -> console.input.box.requestFocus())),
                new Command("Send an event…", "", () -> turnTo.accept(console -> console.events.focus())));
    }

    private ConsolePanel(EditorSession session, Debugger debugger) {
        this.debugger = debugger;
        input = GameCodeBox.script(session, debugger);
        events = new EventForm(session, debugger, this::ask);
        GrowingBox box = input.box;
        box.setId("console-input");
        input.onKey("Enter", this::run);
        input.onKey("Shift+Enter", box::breakLine);
        input.onKey("Up", () -> box.getCurrentParagraph() == 0, () -> recall(-1));
        input.onKey(
                "Down", () -> box.getCurrentParagraph() == box.getParagraphs().size() - 1, () -> recall(1));
        lines.setId("console-lines");
        lines.getChildren().add(hint);
        ScrollPane scroll = Widgets.scrolling(lines);
        scroll.setMinHeight(0);
        lines.heightProperty().addListener((property, before, now) -> scroll.setVvalue(scroll.getVmax()));
        Button clear = Widgets.iconButton(
                MaterialDesignD.DELETE_SWEEP_OUTLINE,
                "Clear the console",
                () -> lines.getChildren().setAll(hint));
        VBox talk = Widgets.stretched(new VBox(scroll, Widgets.row("console-entry", Widgets.stretched(box), clear)));
        talk.setMinWidth(0);
        talk.setPrefWidth(0);
        getChildren().addAll(talk, events);
        debugger.watch(this::showGame);
    }

    private void showGame() {
        String obstacle = InspectionTools.obstacle(debugger);
        input.box.setPrompt(obstacle.isEmpty() ? "An expression or Groovy, for " + agent() : obstacle);
        if (debugger.game().isEmpty()) {
            List.copyOf(waiting).forEach(line -> answer(line, "The game ended before it answered.", false));
        }
    }

    private String agent() {
        return debugger.followed().map(AgentInfo::name).orElse("");
    }

    private void run() {
        String code = input.box.text().strip();
        if (code.isEmpty()) {
            return;
        }
        history.remove(code);
        history.add(code);
        recalled = history.size();
        input.box.show("");
        ask(code, id -> new Request.Evaluate(id, code));
    }

    private void recall(int step) {
        int wanted = recalled + step;
        if (wanted >= 0 && wanted <= history.size()) {
            if (recalled == history.size()) {
                draft = input.box.text();
            }
            recalled = wanted;
            input.box.show(wanted == history.size() ? draft : history.get(wanted));
        }
    }

    /** An answer stands under its own question, though a quick one may overtake Groovy that is being compiled. */
    private void ask(String wording, LongFunction<Request> question) {
        lines.getChildren().remove(hint);
        Label asked = addLine("console-question");
        say(asked, (agent() + " › " + wording).strip(), wording);
        Label line = addLine("console-answer");
        String obstacle = InspectionTools.obstacle(debugger);
        if (obstacle.isEmpty()) {
            line.setText("…");
            waiting.add(line);
            debugger.ask(question, answer -> answer(line, answer.text(), answer.ok()));
        } else {
            answer(line, obstacle, false);
        }
    }

    private Label addLine(String style) {
        Label line = Widgets.styled(Widgets.paragraph("", "code"), style);
        lines.getChildren().add(line);
        lines.getChildren().remove(0, Math.max(0, lines.getChildren().size() - MOST_LINES));
        return line;
    }

    private void answer(Label line, String text, boolean ok) {
        waiting.remove(line);
        say(line, text.isEmpty() ? "Done." : text, text);
        Widgets.setState(line, "fault", !ok);
    }

    private static void say(Label line, String shown, String copied) {
        line.setText(shown.length() > MOST_LETTERS ? shown.substring(0, MOST_LETTERS) + "…" : shown);
        line.setContextMenu(new ContextMenu(Widgets.menuItem("Copy", () -> Widgets.copyToClipboard(copied))));
    }
}
