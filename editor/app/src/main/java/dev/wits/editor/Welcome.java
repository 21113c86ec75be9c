package dev.wits.editor;

import dev.wits.editor.GameLauncher.Sample;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import java.io.IOException;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** The welcome screen, which offers the samples and a new project. */
final class Welcome {
    private static final double ROW_HEIGHT = 62;

    private Welcome() {}

    static void install(ProjectWindows desk, Workbench bench) {
        if (!desk.launcher.samples().isEmpty()) {
            bench.add(Slot.OPEN, new Command("Open a sample…", "", () -> show(desk, bench)));
        }
    }

    static void show(ProjectWindows desk, Workbench bench) {
        ListView<Sample> list = new ListView<>(FXCollections.observableArrayList(desk.launcher.samples()));
        list.setId("samples");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPrefHeight(ROW_HEIGHT * list.getItems().size() + 24);
        list.setCellFactory(unused -> RowCell.of(Welcome::viewOf));
        list.getSelectionModel().selectFirst();
        bench.dialogs()
                .askChoice(
                        "Welcome to Wits. Open your own copy of a sample, and press Play.",
                        "Open",
                        list,
                        ProjectCommands.newProject(desk, bench))
                .ifPresent(sample -> {
                    try {
                        desk.open(desk.launcher.ownCopyOf(sample));
                    } catch (IOException e) {
                        bench.dialogs().tell("Could not copy the sample", String.valueOf(e.getMessage()));
                    }
                });
    }

    private static Node viewOf(Sample sample) {
        VBox view = new VBox(2, new Label(sample.name()), Widgets.label(sample.summary(), "muted"));
        view.setAlignment(Pos.CENTER_LEFT);
        view.setPrefWidth(0);
        return view;
    }
}
