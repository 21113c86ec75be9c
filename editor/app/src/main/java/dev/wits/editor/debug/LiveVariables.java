package dev.wits.editor.debug;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The followed agent's variables, by scope. Those that have just changed stand out. */
public final class LiveVariables extends VBox {
    private final VBox body = Widgets.styled(new VBox(), "panel-body", "live-variables");
    private final Label hint = Widgets.paragraph("", "hint");
    private final Map<String, Label> headings = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();

    public LiveVariables(Debugger debugger) {
        body.setId("live-variables");
        getChildren().add(Widgets.scrolling(body));
        debugger.watch(() -> debugger.game().ifPresentOrElse(this::show, body.getChildren()::clear));
    }

    private void show(GameState game) {
        Map<String, List<VariableState>> scopes = game.mind().variables().stream()
                .collect(Collectors.groupingBy(VariableState::scope, LinkedHashMap::new, Collectors.toList()));
        List<Node> lines = new ArrayList<>();
        int used = 0;
        for (Map.Entry<String, List<VariableState>> scope : scopes.entrySet()) {
            lines.add(headings.computeIfAbsent(scope.getKey(), Widgets::heading));
            for (VariableState variable : scope.getValue()) {
                if (used == rows.size()) {
                    rows.add(new Row());
                }
                Row row = rows.get(used++);
                row.show(
                        variable,
                        variable.write() != null
                                && game.isRecent(variable.write().tick()));
                lines.add(row);
            }
        }
        hint.setText(
                game.followed().isPresent()
                        ? "This agent has no variables. Click another in the world."
                        : "The agent is not in the game now. Click another in the world.");
        Widgets.arrange(body, lines.isEmpty() ? List.of(hint) : lines);
    }

    /** The panel is narrow, so a tooltip has whatever is cut short. */
    private static final class Row extends HBox {
        private final Label name = Widgets.styled(new Label(), "code");
        private final Label value = Widgets.styled(new Label(), "code", "live-value");

        Row() {
            super(6);
            setMinWidth(0);
            Tooltip whole = Widgets.tooltip("");
            whole.textProperty().bind(Bindings.concat(name.textProperty(), " = ", value.textProperty()));
            Tooltip.install(this, whole);
            // The value takes what the name leaves.
            value.setPrefWidth(48);
            value.setMaxWidth(Double.MAX_VALUE);
            value.setAlignment(Pos.CENTER_RIGHT);
            setHgrow(value, Priority.ALWAYS);
            getChildren().addAll(name, value);
        }

        void show(VariableState variable, boolean changed) {
            name.setText(variable.name());
            value.setText(variable.value());
            value.setId("value-" + variable.name());
            Widgets.setState(value, "changed", changed);
        }
    }
}
