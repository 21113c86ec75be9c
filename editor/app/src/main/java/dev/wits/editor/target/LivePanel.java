package dev.wits.editor.target;

import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.DrawnBody;
import dev.wits.editor.world.Pickers;
import dev.wits.editor.world.ShownGame;
import dev.wits.editor.world.WorldMap;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Decision.Choice;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A picker's real candidates, in the game's world and as a list. The selected one's scores go on the curves. */
final class LivePanel extends VBox {
    private final WorldMap map;
    private final ListView<Choice> list = new ListView<>();
    private final Label verdict = Widgets.paragraph("", "outcome");
    private final Runnable selectionChanged;
    private UnaryOperator<String> filterTitles = key -> key;
    /** The name of the candidate that the designer chose, which outlasts the changes of its score. */
    private String selected = "";

    private boolean showing;

    LivePanel(Theme theme, Runnable selectionChanged, LongConsumer follow) {
        this.selectionChanged = selectionChanged;
        map = new WorldMap(theme, "live-map") {
            @Override
            protected Optional<Runnable> actionAt(Point2D pixel) {
                return candidateAt(pixel)
                        .<Runnable>map(choice -> () -> choose(choice))
                        .or(() -> bodyAt(pixel)
                                .filter(DrawnBody::isAgent)
                                .map(body -> () -> follow.accept(body.entity())));
            }
        };
        map.addTool("layers", MaterialDesignL.LAYERS_OUTLINE, "Show and hide layers", map::toggleLayers);
        list.setId("live-candidates");
        list.setCellFactory(unused -> new Row());
        list.getSelectionModel().selectedItemProperty().addListener((property, before, choice) -> {
            if (!showing && choice != null) {
                choose(choice);
            }
        });
        verdict.setId("live-verdict");
        setVgrow(list, Priority.ALWAYS);
        VBox foot = Widgets.column("live-foot", verdict, list);
        foot.prefHeightProperty().bind(heightProperty().multiply(0.36));
        foot.setMinHeight(USE_PREF_SIZE);
        StackPane well = new StackPane(map);
        well.setMinSize(0, 0);
        well.setPrefSize(0, 0);
        setVgrow(well, Priority.ALWAYS);
        setMinSize(0, 0);
        getStyleClass().add("map-panel");
        getChildren().addAll(well, foot);
    }

    private void choose(Choice choice) {
        selected = Pickers.nameOf(choice);
        // Later, because the list may be in the middle of a change.
        Platform.runLater(selectionChanged);
    }

    /** Shows a decision, or none, and returns the candidate whose scores are wanted: the selected one, or the best. */
    Optional<Choice> show(ShownGame sight, @Nullable Decision decision, UnaryOperator<String> titles) {
        List<Choice> candidates = decision == null
                ? List.of()
                : Pickers.candidatesOf(decision).stream()
                        .sorted(Pickers.BEST_FIRST)
                        .toList();
        Optional<Choice> picked = candidates.stream()
                .filter(choice -> Pickers.nameOf(choice).equals(selected))
                .findFirst();
        filterTitles = titles;
        map.show(sight, candidates, "");
        map.select(selected);
        showing = true;
        if (!candidates.equals(list.getItems())) {
            list.getItems().setAll(candidates);
        }
        picked.ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
        showing = false;
        verdict.setText(
                decision == null ? "Its candidates appear here once it picks." : verdictOf(candidates, decision));
        return picked.or(() -> candidates.stream().findFirst().filter(best -> best.filter() == null));
    }

    private static String verdictOf(List<Choice> candidates, Decision decision) {
        if (candidates.isEmpty()) {
            return "Found no candidates.";
        }
        Choice best = candidates.get(0);
        String more = decision.more() == 0 ? "" : " The poorest " + decision.more() + " are not shown.";
        if (best.chosen()) {
            return "Picked " + Pickers.nameOf(best) + ", which scored " + ShownScores.spell(best.score()) + "." + more;
        }
        return (best.score() > 0
                        ? Pickers.nameOf(best) + " scored best."
                        : "Picked nothing: every candidate was ruled out or scored zero.")
                + more;
    }

    private final class Row extends RowCell<Choice> {
        private final Label name = Widgets.unshrinkable(new Label());
        private final Label fate = new Label();
        private final HBox line = Widgets.row("row", name, Widgets.spacer(), fate);

        Row() {
            fate.getStyleClass().add("candidate-fate");
        }

        @Override
        protected Node show(Choice choice) {
            name.setText(Pickers.nameOf(choice));
            fate.setText(
                    choice.filter() != null
                            ? "ruled out by " + filterTitles.apply(choice.filter())
                            : (choice.chosen() ? "picked · " : "") + ShownScores.spell(choice.score()));
            Widgets.setState(fate, "out", choice.filter() != null);
            return line;
        }
    }
}
