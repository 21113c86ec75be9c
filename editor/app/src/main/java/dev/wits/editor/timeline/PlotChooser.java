package dev.wits.editor.timeline;

import dev.wits.editor.theme.Widgets;
import dev.wits.editor.timeline.Chart.Lane;
import java.util.List;
import javafx.scene.control.ComboBox;

/** Says which variable is plotted. Until the designer chooses, that is the first that has changed. */
final class PlotChooser extends ComboBox<String> {
    private String wanted = "";
    private boolean updating;

    PlotChooser() {
        setId("plotted");
        setFocusTraversable(false);
        setVisible(false);
        setTooltip(Widgets.tooltip("The variable to plot"));
        valueProperty().addListener((property, before, name) -> {
            if (!updating && name != null) {
                wanted = name;
            }
        });
    }

    void offer(List<Lane> plots) {
        if (isShowing()) {
            return;
        }
        updating = true;
        List<String> names = plots.stream().map(Lane::name).toList();
        if (!names.equals(getItems())) {
            getItems().setAll(names);
        }
        setValue(
                names.contains(wanted)
                        ? wanted
                        : plots.stream()
                                .filter(PlotChooser::varies)
                                .findFirst()
                                .or(() -> plots.stream().findFirst())
                                .map(Lane::name)
                                .orElse(null));
        setVisible(!names.isEmpty());
        updating = false;
    }

    private static boolean varies(Lane plot) {
        return plot.spans().stream()
                .anyMatch(span -> span.value() != plot.spans().get(0).value());
    }
}
