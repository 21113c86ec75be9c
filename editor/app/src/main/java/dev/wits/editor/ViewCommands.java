package dev.wits.editor;

import dev.wits.editor.canvas.GraphCanvas;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.panel.ProjectList;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;

/** The commands that move between tabs and panels. */
record ViewCommands(Workbench bench, Menus menus) {
    private static final int NUMBERED_TABS = 9;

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
    void addForPanels(Panels panels, ProjectList project) {

        bench.add(Slot.PANELS, new Command("Filter the project", "Shortcut+Shift+E", project::focusFilter));
        List<Tab> tabs = bench.dock().getTabs();
        for (Tab tab : tabs) {
            int number = tabs.indexOf(tab) + 1;
            String title = tab.getText().replaceAll(" \\(.*", "").toLowerCase(Locale.ROOT);
            bench.add(
                    Slot.PANELS,
                    new Command("Show " + title, number <= NUMBERED_TABS ? "Shortcut+" + number : "", () -> {
                        bench.dock().show(tab);
                        panels.revealDock();
                        tab.getContent().requestFocus();
                    }));
        }
        bench.add(
                Slot.LOOK,
                new Command("Switch theme", "Shortcut+Shift+L", bench.theme()::switchShade),
                new Command("Reset panel sizes", "", panels::reset));
    }
}
