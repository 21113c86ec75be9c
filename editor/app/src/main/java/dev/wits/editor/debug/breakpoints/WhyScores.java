package dev.wits.editor.debug.breakpoints;

import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.Decision;
import dev.wits.schema.declaration.Declarations;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.geometry.HPos;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** What each of an option's considerations measured, and what it scored. It takes no room for anything else. */
final class WhyScores extends GridPane {
    private List<Row> shown = List.of();

    record Row(String consideration, String input, String score) {}

    WhyScores() {
        setId("why-scores");
        ColumnConstraints names = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        ColumnConstraints numbers =
                new ColumnConstraints(56, USE_COMPUTED_SIZE, USE_COMPUTED_SIZE, Priority.NEVER, HPos.RIGHT, false);
        getColumnConstraints().addAll(names, numbers, numbers);
        Widgets.setShown(this, false);
    }

    /** An option with several candidates is shown with the one that was chosen, or else with its best. */
    static List<Row> rowsOf(GameSnapshot snapshot, long agent, String option, Declarations declarations) {
        return snapshot.mind(agent).decisions().stream()
                .flatMap(decision -> decision.choices().stream())
                .filter(choice -> option.equals(choice.option()))
                .max(Comparator.comparing(Decision.Choice::chosen).thenComparingDouble(Decision.Choice::score))
                .stream()
                .flatMap(choice -> choice.scores().stream())
                .filter(score -> score.within() == null)
                .flatMap(score -> snapshot.version().index().find(score.consideration()).stream()
                        .map(element -> new Row(
                                ScoringWording.title(element, declarations),
                                score.input() == null ? "none" : number(score.input()),
                                number(score.score()))))
                .toList();
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    void show(List<Row> rows) {
        if (rows.equals(shown)) {
            return;
        }
        shown = rows;
        getChildren().clear();
        for (Row row : rows) {
            addRow(
                    getRowCount(),
                    Widgets.label(row.consideration(), "muted"),
                    Widgets.label(row.input(), "code"),
                    Widgets.label(row.score(), "code", "score"));
        }
        Widgets.setShown(this, !rows.isEmpty());
    }
}
