package dev.wits.editor.debug.game;

import dev.wits.editor.session.Dialogs;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.Threads;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;

/** The games that run on this machine with a debug server, to choose one from. It keeps itself up to date. */
public final class GameList extends ListView<Announcement> {
    private static final long REFRESH_MILLIS = 500;

    private GameList() {
        setId("games");
        setPrefHeight(170);
        setPlaceholder(Widgets.placeholder("No game is running with its debug server on. One that calls"
                + " DebugServer.start, or 'wits run --debug', appears here as soon as it starts."));
        setCellFactory(unused -> RowCell.of(GameList::rowOf));
    }

    /** Asks for a game. */
    public static Optional<Announcement> choose(Dialogs dialogs) {
        GameList list = new GameList();
        Thread looking = Threads.daemon("wits-games", list::keepLooking);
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

    private static Node rowOf(Announcement game) {
        return Widgets.row("row", new Label(game.game()), Widgets.label(detail(game), "hint"));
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
