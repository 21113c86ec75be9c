package dev.wits.editor.world;

import dev.wits.editor.theme.Widgets;
import dev.wits.program.value.Numbers;
import dev.wits.protocol.message.WorldBounds.Storey;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Chooses the storey on show. It keeps to the storey of someone, until another is chosen. */
public final class StoreyChooser extends HBox {
    private final Runnable changed;
    private final Button down;
    private final Button up;
    private final Button follow;
    private final Label label = Widgets.unshrinkable(Widgets.label("", "storey"));
    private final Tooltip height = Widgets.tooltip("");
    private List<Storey> storeys = List.of();
    private OptionalDouble followedHeight = OptionalDouble.empty();
    private boolean follows = true;
    private int index;

    /**
     * Makes one that is hidden until there are several storeys.
     *
     * @param followed whom it keeps to, for its button's help
     * @param changed hears of the designer's choices
     */
    public StoreyChooser(String id, String followed, Runnable changed) {
        this.changed = changed;
        down = tool(id + "-storey-down", MaterialDesignC.CHEVRON_DOWN, "The storey below  (Page Down)", () -> step(-1));
        up = tool(id + "-storey-up", MaterialDesignC.CHEVRON_UP, "The storey above  (Page Up)", () -> step(1));
        follow =
                tool(id + "-storey-follow", MaterialDesignC.CROSSHAIRS_GPS, "Keep to the storey of " + followed, () -> {
                    follow();
                    changed.run();
                });
        label.setId(id + "-storey");
        label.setTooltip(height);
        getStyleClass().addAll("world-tools", "storeys");
        getChildren().addAll(down, label, up, follow);
        addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        refresh();
    }

    private static Button tool(String id, Ikon symbol, String help, Runnable action) {
        return Widgets.styled(Widgets.tool(id, symbol, help, action), "small");
    }

    /** Takes the storeys, and the height of whom it keeps to if that is known. */
    public void show(List<Storey> latest, OptionalDouble latestHeight) {
        storeys = latest;
        followedHeight = latestHeight;
        refresh();
    }

    /** Goes back to keeping to someone's storey. */
    public void follow() {
        follows = true;
        refresh();
    }

    /** Returns the storey on show, from 0. */
    public int index() {
        return index;
    }

    /** Takes Page Up and Page Down. */
    public void pressed(KeyEvent key) {
        int step = switch (key.getCode()) {
            case PAGE_UP -> 1;
            case PAGE_DOWN -> -1;
            default -> 0;
        };
        if (step != 0 && storeys.size() > 1) {
            step(step);
            key.consume();
        }
    }

    private void step(int step) {
        follows = false;
        index += step;
        refresh();
        changed.run();
    }

    private void refresh() {
        if (follows && followedHeight.isPresent()) {
            index = Storey.indexAt(followedHeight.getAsDouble(), storeys);
        }
        index = Math.max(0, Math.min(index, storeys.size() - 1));
        Widgets.setShown(this, storeys.size() > 1);
        if (storeys.size() > 1) {
            label.setText("Storey " + (index + 1) + " of " + storeys.size());
            height.setText("Most of its floor is at a height of "
                    + Numbers.text(Math.rint(10 * storeys.get(index).floor()) / 10));
            down.setDisable(index == 0);
            up.setDisable(index == storeys.size() - 1);
            Widgets.setState(follow, "held", follows);
        }
    }
}
