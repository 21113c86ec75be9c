package dev.wits.editor;

import dev.wits.editor.theme.Widgets;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A panel for editing, which shares its place with one about the game while that plays. */
final class PlaySidePanel extends VBox {
    private final ToggleButton live;
    private final HBox tabs;

    PlaySidePanel(String editingTitle, Region editingPanel, String liveTitle, Region livePanel) {
        ToggleGroup group = new ToggleGroup();
        live = Widgets.toggle("corner-" + liveTitle.toLowerCase(Locale.ROOT), liveTitle, group);
        ToggleButton editing = Widgets.toggle("corner-" + editingTitle.toLowerCase(Locale.ROOT), editingTitle, group);
        Stream.of(live, editing).forEach(tab -> tab.setFocusTraversable(false));
        tabs = Widgets.row("corner-tabs", live, editing);
        StackPane panels = new StackPane();
        live.selectedProperty().subscribe(isLive -> panels.getChildren().setAll(isLive ? livePanel : editingPanel));
        Stream.of(panels, editingPanel, livePanel).forEach(panel -> panel.setMinSize(0, 0));
        setVgrow(panels, Priority.ALWAYS);
        getChildren().addAll(tabs, panels);
        setPlaying(false);
    }

    void setPlaying(boolean playing) {
        Widgets.setShown(tabs, playing);
        live.setSelected(playing);
    }
}
