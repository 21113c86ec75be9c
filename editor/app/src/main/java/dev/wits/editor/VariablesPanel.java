package dev.wits.editor;

import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.LiveVariables;
import dev.wits.editor.inspector.BlackboardTable;
import dev.wits.editor.theme.Widgets;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;

/** The blackboard: its table, or the live values while a game is attached, with a switch between the two. */
final class VariablesPanel extends StackPane {
    private boolean editing;

    VariablesPanel(BlackboardTable table, Debugger debugger) {
        LiveVariables live = new LiveVariables(debugger);
        Button toggle = Widgets.styled(new Button(), "flat", "small");
        Runnable refresh = () -> {
            editing &= debugger.isLive();
            live.setVisible(debugger.isLive() && !editing);
            table.setVisible(!live.isVisible());
            toggle.setVisible(debugger.isLive());
            toggle.setText(editing ? "Live" : "Edit");
            setMargin(toggle, new Insets(9, editing ? 40 : 10, 0, 0));
        };
        toggle.setOnAction(event -> {
            editing = !editing;
            refresh.run();
        });
        setAlignment(toggle, Pos.TOP_RIGHT);
        getChildren().addAll(table, live, toggle);
        debugger.watch(refresh);
    }
}
