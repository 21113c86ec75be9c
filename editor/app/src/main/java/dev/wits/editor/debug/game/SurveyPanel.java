package dev.wits.editor.debug.game;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.debug.survey.SuspectTable;
import dev.wits.editor.debug.survey.TallyTable;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Starts and ends a survey of every agent, and shows its results until the next one starts. */
final class SurveyPanel extends VBox {
    private static final String START = "Start survey";
    private static final String END = "End survey";

    private final Debugger debugger;
    private final Button button = Widgets.button("toggle-survey", START, this::toggle, "small");
    private final Label summary = Widgets.label("", "hint");
    private final ToggleGroup views = new ToggleGroup();
    private final ToggleButton all = Widgets.toggle("survey-all", "", views);
    private final ToggleButton never = Widgets.toggle("survey-never", "", views);
    private final ToggleButton odd = Widgets.toggle("survey-odd", "", views);
    private final TallyTable tallies;
    private final SuspectTable suspects;
    private Report.@Nullable Survey results;
    /** The game that was surveyed, until it ends. */
    private @Nullable GameState surveyed;

    private boolean running;

    static void install(Workbench bench, Debugger debugger, AgentFollower follower) {
        Tab tab = bench.dock().addLazily("Survey", () -> new SurveyPanel(bench, debugger, follower));
        BooleanSupplier isRunning = () -> tab.getContent() instanceof SurveyPanel panel && panel.running;
        BooleanSupplier possible = () -> isRunning.getAsBoolean() || canStart(debugger);
        bench.add(
                Slot.TESTS,
                new Command(START, "", possible, () -> {
                            bench.dock().show(tab);
                            ((SurveyPanel) tab.getContent()).toggle();
                        })
                        .labelledBy(() -> isRunning.getAsBoolean() ? END : START));
    }

    private SurveyPanel(Workbench bench, Debugger debugger, AgentFollower follower) {
        this.debugger = debugger;
        tallies = new TallyTable(bench::revealNode);
        suspects = new SuspectTable(suspect -> {
            // In a later game the same id may be another agent's.
            if (surveyed != null) {
                follower.follow(suspect.agent());
            }
            bench.revealNode(suspect.node());
        });

        summary.setId("survey-summary");
        tallies.visibleProperty().bind(odd.selectedProperty().not());
        suspects.visibleProperty().bind(odd.selectedProperty());
        never.selectedProperty().subscribe(tallies::showOnlyUnused);
        all.setSelected(true);
        StackPane tables = new StackPane(tallies, suspects);
        tables.setMinSize(0, 0);
        setVgrow(tables, Priority.ALWAYS);
        getChildren().addAll(Widgets.row("survey-bar", button, summary, Widgets.spacer(), all, never, odd), tables);
        debugger.onReport(this::take);
        debugger.watch(this::showGame);
        showResults();
    }

    private static boolean canStart(Debugger debugger) {
        return debugger.game().filter(GameState::isPresent).isPresent();
    }

    private void toggle() {
        running = !running;
        debugger.send(new Request.Survey(running));
        if (running) {
            surveyed = debugger.game().orElse(null);
            results = null;
            tallies.clear();
            suspects.getItems().clear();
        }
        showGame();
        showResults();
    }

    private void showGame() {
        if (surveyed != null && !debugger.game().equals(Optional.of(surveyed))) {
            surveyed = null;
            running = false;
            showResults();
        }
        button.setText(running ? END : START);
        button.setDisable(!running && !canStart(debugger));
    }

    private void take(Report report) {
        if (report instanceof Report.Survey survey && surveyed != null) {
            NodeIndex index = surveyed.history().latest().version().index();
            results = survey;
            tallies.show(survey.nodes(), index);
            suspects.show(survey.suspects(), index);
            showResults();
        }
    }

    private void showResults() {
        Report.Survey survey = results;
        if (survey == null) {
            String hint = running
                    ? "Waiting for the game's first totals…"
                    : "While a game plays, a survey counts what every agent runs and what that costs.";
            summary.setText("");
            all.setText("All");
            never.setText("Never ran");
            odd.setText("Stuck or flipping");
            tallies.say(hint);
            suspects.say(hint);
            return;
        }
        summary.setText((running ? "Surveying: " : "Ended: ") + DisplayText.count(survey.ticks(), "tick") + ", "
                + DisplayText.count(survey.agents(), "agent"));
        all.setText("All (" + survey.nodes().size() + ")");
        never.setText("Never ran ("
                + survey.nodes().stream().filter(TallyTable::isUnused).count() + ")");
        odd.setText("Stuck or flipping (" + survey.suspects().size() + ")");
        tallies.say(survey.nodes().isEmpty() ? "No agent runs anything." : "Everything has run.");
        suspects.say("Nobody is stuck, and nobody flips between choices.");
    }
}
