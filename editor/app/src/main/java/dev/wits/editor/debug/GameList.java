package dev.wits.editor.debug;

import dev.wits.editor.session.Dialogs;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The games that run on this machine with a debug server, to choose one from. It keeps itself up to date. */
public final class GameList extends ListView<Announcement> {
    private static final long REFRESH_MILLIS = 500;

    private GameList() {
        setId("games");
        setPrefHeight(170);
        setPlaceholder(Widgets.placeholder("No game is running with its debug server on. One that calls"
                + " DebugServer.start, or 'wits run --debug', appears here as soon as it starts."));
        setCellFactory(unused -> new Row());
    }

    /** Asks for a game. */
    public static Optional<Announcement> choose(Dialogs dialogs) {
        GameList list = new GameList();
        Thread looking = Link.daemon("wits-games", list::keepLooking);
        looking.start();
        try {
            return dialogs.askChoice("Attach to a running game", "Attach", list);
        } finally {
            looking.interrupt();
        }
    }

    private void keepLooking() {
        try {
            while (true) {
                List<Announcement> games = Announcements.standard().list();
                Platform.runLater(() -> show(games));
                Thread.sleep(REFRESH_MILLIS);
            }
        } catch (InterruptedException chosen) {
            // The dialog has closed.
        }
    }

    private void show(List<Announcement> games) {
        if (!games.equals(getItems())) {
            Announcement chosen = getSelectionModel().getSelectedItem();
            getItems().setAll(games);
            getSelectionModel().select(chosen == null ? games.size() - 1 : games.indexOf(chosen));
        }
    }

    private static final class Row extends ListCell<Announcement> {
        @Override
        protected void updateItem(@Nullable Announcement game, boolean empty) {
            super.updateItem(game, empty);
            setGraphic(
                    game == null
                            ? null
                            : Widgets.styled(
                                    new HBox(new Label(game.game()), Widgets.styled(new Label(detail(game)), "hint")),
                                    "row"));
        }

        private static String detail(Announcement game) {
            String since = game.started() == 0
                    ? ""
                    : " · since "
                            + DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT)
                                    .format(Instant.ofEpochMilli(game.started()).atZone(ZoneId.systemDefault()));
            return "process " + game.pid() + " · port " + game.port() + since;
        }
    }
}
