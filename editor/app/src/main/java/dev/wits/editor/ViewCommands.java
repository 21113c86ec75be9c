package dev.wits.editor;

import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.panel.ProjectList;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Dock;
import dev.wits.editor.session.Layout;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;

/** The commands that move between tabs and panels. */
record ViewCommands(Workbench bench, Menus menus) {
    /** The lower digits are the layouts'. */
    private static final int FIRST_PANEL_KEY = 4;

    void addForTabs(Pages pages) {
        BooleanSupplier several = () -> pages.subjects().size() > 1;
        Command next = new Command("Next tab", "Ctrl+Tab", several, () -> pages.turn(1));
        Command previous = new Command("Previous tab", "Ctrl+Shift+Tab", several, () -> pages.turn(-1));
        Command close =
                new Command("Close tab", "Shortcut+W", () -> pages.current().isPresent(), pages::closeCurrent);
        Command closeOthers = new Command("Close other tabs", "Shortcut+Shift+W", several, pages::closeOthers);
        Command asText = Command.on("Show as text", "Shortcut+U", bench.session()::selected, this::showText);
        bench.add(Slot.CLOSE, close, closeOthers);
        bench.add(Slot.GO, asText, next, previous);
        menus.claim(next, previous);

        ContextMenu context = new ContextMenu();
        pages.setOnContextMenuRequested(event -> {
            if (event.getTarget() instanceof GraphCanvas) {
                context.getItems().setAll(menus.onRightClick());
            } else if (event.getTarget() instanceof Node target && pages.turnToTabAt(target)) {
                context.getItems().setAll(close.menuItem(), closeOthers.menuItem());
            } else {
                return;
            }
            context.show(pages.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    }

    private void showText(Element element) {
        bench.navigator().showText(element.source().name(), element.start());
    }

    /** Call it once the dock has all its tabs. */
    void addForPanels(ProjectList project) {
        Layouts layouts = bench.layouts();
        int layoutKey = 1;
        for (Layout layout : Layout.values()) {
            String keys = "Shortcut+" + layoutKey++;
            bench.add(Slot.LAYOUTS, new Command(layout.title() + " layout", keys, () -> layouts.switchTo(layout)));
        }
        bench.add(
                Slot.LAYOUTS,
                new Command("Reset this layout", "", layouts::reset),
                new Command("Filter the project", "Shortcut+Shift+E", () -> {
                    layouts.show(SidePanel.PROJECT);
                    project.focusFilter();
                }));
        int panelKey = FIRST_PANEL_KEY;
        for (SidePanel panel : SidePanel.values()) {
            String keys = "Shortcut+" + panelKey++;
            bench.add(
                    Slot.PANELS,
                    new Command("Show " + panel.title(), keys, () -> layouts.toggle(panel))
                            .labelledBy(() -> (layouts.isOpen(panel) ? "Fold " : "Show ") + panel.title()));
        }
        Dock dock = bench.dock();
        for (String title : Layout.everyTab()) {
            bench.add(
                    Slot.DOCK,
                    Command.on("Show " + title, "", () -> dock.tab(title), this::turnTo)
                            .shownWhile(() -> dock.tab(title).isPresent()));
        }
        bench.add(Slot.DOCK, Command.on("Fold the panels below", "Shortcut+B", dock.front()::get, tab -> dock.fold()));
        bench.add(Slot.LOOK, new Command("Switch theme", "Shortcut+Shift+L", bench.theme()::switchShade));
    }

    private void turnTo(Tab tab) {
        bench.dock().show(tab);
        bench.dock().applyCss();
        tab.getContent().requestFocus();
    }
}
