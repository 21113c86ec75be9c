package dev.wits.editor.debug.game;

import dev.wits.editor.session.Dock;
import dev.wits.editor.theme.Widgets;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The game's log and faults, newest last. It follows the end unless a line is selected. */
public final class LogList extends StackPane {
    public static void install(Dock dock, Debugger debugger) {
        dock.addLazily("Log", () -> new LogList(debugger));
    }

    private LogList(Debugger debugger) {
        ListView<LogLine> list = new ListView<>(debugger.log());
        list.setId("log");
        list.setPlaceholder(
                Widgets.placeholder("What Log nodes say, and any faults, appear here while the game plays."));
        list.setCellFactory(unused -> new Cell());
        debugger.log().addListener((InvalidationListener) unused -> {
            if (list.getSelectionModel().isEmpty() && !list.getItems().isEmpty()) {
                // Later, because the list has not yet heard of its new lines.
                Platform.runLater(() -> list.scrollTo(list.getItems().size() - 1));
            }
        });
        getChildren().add(list);
    }

    private static final class Cell extends ListCell<LogLine> {
        Cell() {
            getStyleClass().add("code");
        }

        @Override
        protected void updateItem(@Nullable LogLine line, boolean empty) {
            super.updateItem(line, empty);
            setText(line == null ? null : line.text());
            Widgets.setState(this, "fault", line != null && line.isFault());
        }
    }
}
