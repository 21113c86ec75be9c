package dev.wits.editor.debug;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The followed agent's variables. Those that have just changed stand out. */
public final class LiveVariables extends VBox {
    private final Label heading = Widgets.heading("");
    private final VBox body = Widgets.styled(new VBox(), "panel-body", "live-variables");
    private final Label hint = Widgets.paragraph("This agent has no variables. Click another in the world.", "hint");
    private final List<Row> rows = new ArrayList<>();

    public LiveVariables(Debugger debugger) {
        body.setId("live-variables");
        getChildren().addAll(Widgets.header(heading), Widgets.scrolling(body));
        debugger.watch(() -> debugger.game().ifPresent(this::show));
    }

    private void show(GameState game) {
        heading.setText("BLACKBOARD"
                + game.followed().map(agent -> " · " + agent.name()).orElse(""));
        List<VariableState> variables =
                game.frame().map(Report.Frame::variables).orElse(List.of());
        for (int i = 0; i < variables.size(); i++) {
            if (i == rows.size()) {
                rows.add(new Row());
            }
            rows.get(i)
                    .show(variables.get(i), game.hasJustChanged(variables.get(i).name()));
        }
        Widgets.arrange(body, variables.isEmpty() ? List.of(hint) : rows.subList(0, variables.size()));
    }

    private static final class Row extends HBox {
        private final Label name = Widgets.styled(new Label(), "code");
        private final Label value = Widgets.styled(new Label(), "code", "live-value");

        Row() {
            name.setMinWidth(USE_PREF_SIZE);
            setSpacing(6);
            getChildren().addAll(name, Widgets.spacer(), value);
        }

        void show(VariableState variable, boolean changed) {
            String scope = variable.scope().equals("Agent")
                    ? ""
                    : " (" + variable.scope().toLowerCase(Locale.ROOT) + ")";
            name.setText(variable.name() + scope);
            value.setText(variable.value());
            value.setId("value-" + variable.name());
            Widgets.setState(value, "changed", changed);
        }
    }
}
