package dev.wits.editor.form;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The small pieces that forms are made of. */
final class FormWidgets {
    private FormWidgets() {}

    /** Makes the button at the foot of a list. */
    static Button addButton(String noun) {
        Button button = Widgets.styled(new Button("Add " + noun, new FontIcon(MaterialDesignP.PLUS)), "flat", "add");
        button.setId("form-add-" + noun.replace(' ', '-'));
        return button;
    }

    /** Makes a button of a row. */
    static Button rowButton(String style, Ikon symbol, String help, Runnable action) {
        return Widgets.styled(Widgets.tool("", symbol, help, action), "row-tool", style);
    }

    static Node grip() {
        return Widgets.styled(new StackPane(new FontIcon(MaterialDesignD.DRAG_VERTICAL)), "grip");
    }

    /** Gives a cell its share of a line's width. Equal shares make columns, whatever the cells hold. */
    static <T extends Region> T column(T cell, double share) {
        cell.setMinWidth(0);
        cell.setPrefWidth(share * 10);
        return Widgets.stretched(cell);
    }

    /** Offers entries in a menu under a node, or takes the only one at once. */
    static void choose(List<PaletteEntry> entries, Node anchor, Consumer<PaletteEntry> pick) {
        if (entries.size() == 1) {
            pick.accept(entries.get(0));
            return;
        }
        Map<String, List<MenuItem>> groups = new LinkedHashMap<>();
        for (PaletteEntry entry : entries) {
            MenuItem item = Widgets.menuItem(entry.name(), () -> pick.accept(entry));
            item.setGraphic(Widgets.icon(Icon.of(entry.type())));
            groups.computeIfAbsent(entry.group(), unused -> new ArrayList<>()).add(item);
        }
        ContextMenu menu = new ContextMenu();
        groups.forEach((group, items) -> menu.getItems()
                .addAll(groups.size() == 1 ? items : List.of(new Menu(group, null, items.toArray(MenuItem[]::new)))));
        menu.show(anchor, Side.BOTTOM, 0, 0);
    }
}
