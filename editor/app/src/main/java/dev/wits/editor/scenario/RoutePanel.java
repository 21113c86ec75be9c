package dev.wits.editor.scenario;

import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.scenario.MarkerRoutes;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The inspector's controls for the route that the selected marker is on. */
final class RoutePanel extends VBox {
    private final ScenarioCommands commands;
    private final Label place = Widgets.paragraph("", "muted");

    RoutePanel(ScenarioCommands commands) {
        this.commands = commands;
        Button rename = Widgets.styled(commands.renameRoute.button(), "small");
        HBox buttons = new HBox(
                4,
                rename,
                Widgets.spacer(),
                commands.earlier.iconButton(MaterialDesignA.ARROW_LEFT),
                commands.later.iconButton(MaterialDesignA.ARROW_RIGHT),
                commands.extendRoute.iconButton(MaterialDesignP.PLUS));
        buttons.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("scenario-panel");
        getChildren().addAll(place, buttons);
    }

    void show(Element marker) {
        List<Element> route = MarkerRoutes.through(marker);
        String name = "\"" + marker.value("Name") + "\"";
        place.setText(
                route.size() == 1
                        ? "The only marker called " + name
                        : "Marker " + (route.indexOf(marker) + 1) + " of " + route.size() + " on " + name);
    }

    void rename() {
        // A dialog cannot wait for its answer while the mouse is still pressed on the canvas.
        Platform.runLater(commands.renameRoute::run);
    }
}
