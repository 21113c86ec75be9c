package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;

/** The help on getting around: the gestures, and the shortcuts as the commands now have them. */
final class Help {
    private static final String GESTURES = """
            Add to a graph: Drag from Add, at the left, or press Space, type a name and press Enter
            Add a child: Drag from the port under a card, and let go on nothing for a search box
            Move a node: Drag it onto its new parent, or beside a sibling
            Add a transition: Drag from a state's port onto another state
            Bend an arrow: Drag its label or its line onto the background
            Shape a curve: Select a consideration, and drag the curve's handles in the inspector
            Paint a level: W paints walls, E erases, R draws a room and V goes back to selecting
            Select several: Shift+drag a box around them, or Shift+click each
            Select by keyboard: Arrow keys
            Pan and zoom: Drag the background or the minimap; turn the wheel
            Go into a behaviour: Double-click its card, or press Enter. The names at the top left lead back
            See what can be done: Right-click a card, a tab or something in the project list
            Fold a panel away: Click its name at the window's left edge, which also brings it back
            Resize a panel: Drag its edge. A double click there gives it its usual size
            Leave a field: Enter or Escape
            Reorder tabs: Drag them
            Set a breakpoint: Point at a card, and click the dot on its left edge
            Follow an agent: Press Play, then click it in the world""";

    private Help() {}

    static void install(Workbench bench) {
        bench.add(
                Slot.HELP,
                new Command("Getting around", "F1", () -> bench.dialogs().tell("Getting around", page(bench))));
    }

    private static Node page(Workbench bench) {
        GridPane grid = new GridPane(24, 5);
        addHeading(grid, "Gestures");
        GESTURES.lines().map(line -> line.split(": ", 2)).forEach(row -> addRow(grid, row[0], row[1]));
        String menu = "";
        for (Slot slot : Slot.values()) {
            for (Command command : bench.commands().in(slot)) {
                if (command.keys().isEmpty()) {
                    continue;
                }
                if (!slot.menu().equals(menu)) {
                    menu = slot.menu();
                    addHeading(grid, menu + " menu");
                }
                String prefix = slot == Slot.WRAP ? slot.submenu() + " " : "";
                addRow(grid, prefix + command.label(), command.keys());
            }
        }
        ScrollPane page = Widgets.scrolling(grid);
        page.setMinWidth(760);
        page.setPrefViewportHeight(440);
        return page;
    }

    private static void addHeading(GridPane grid, String title) {
        Label heading = Widgets.heading(title);
        heading.setPadding(new Insets(grid.getRowCount() == 0 ? 0 : 14, 0, 2, 0));
        grid.addRow(grid.getRowCount(), heading);
    }

    private static void addRow(GridPane grid, String what, String how) {
        Label label = Widgets.unshrinkable(new Label(what));
        GridPane.setValignment(label, VPos.TOP);
        grid.addRow(grid.getRowCount(), label, Widgets.paragraph(how, "muted"));
    }
}
