package dev.wits.editor.refactor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Puts Find usages on every context menu of a window, those that JavaFX gives its text fields included. A page or a row
 * that has no menu gets one.
 *
 * @param ofSelection finds the uses of what is selected
 */
record UsageMenus(Workbench bench, Command ofSelection, Consumer<Element> showUsages) {
    void install() {
        bench.dialogs().owner().addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (event.getTarget() instanceof Node target
                    && target.getScene().getWindow().equals(bench.dialogs().owner())) {
                Optional<Element> named = new ClickedName(bench, target, event).declaration();
                // Whoever has a menu there has shown it by then.
                Platform.runLater(() -> offer(target, named, event));
            }
        });
    }

    private void offer(Node target, Optional<Element> named, ContextMenuEvent event) {
        Optional<ContextMenu> shown = Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .map(ContextMenu.class::cast)
                .findFirst();
        Optional<MenuItem> specific = named.map(declaration -> Widgets.menuItem(
                        ofSelection.label() + " of " + declaration.value("Name"),
                        () -> bench.session().follow(declaration).ifPresent(showUsages)))
                .or(() -> itemForRow(target));
        if (shown.isPresent()) {
            addTo(shown.get(), specific.orElseGet(ofSelection::menuItem));
        } else if (specific.isPresent() || isOnPage(target)) {
            new ContextMenu(specific.orElseGet(ofSelection::menuItem))
                    .show(bench.dialogs().owner(), event.getScreenX(), event.getScreenY());
        }
    }

    /** Menus are used again, perhaps for something else, so what was added the last time goes first. */
    private void addTo(ContextMenu menu, MenuItem item) {
        menu.getItems().removeIf(own -> UsageMenus.class.equals(own.getUserData()));
        if (menu.getItems().stream().noneMatch(own -> ofSelection.label().equals(own.getText()))) {
            for (MenuItem added : List.of(new SeparatorMenuItem(), item)) {
                added.setUserData(UsageMenus.class);
                menu.getItems().add(added);
            }
        }
    }

    /** A row of the dock's lists leads to something, which is then the selection. */
    private Optional<MenuItem> itemForRow(Node target) {
        return Widgets.around(target, ListCell.class)
                .filter(cell ->
                        !cell.isEmpty() && cell.getListView() instanceof ItemList && isInside(cell, bench.dock()))
                .map(cell -> (ListCell<?>) cell)
                .map(cell -> Widgets.menuItem(ofSelection.label(), () -> {
                    cell.getListView().getSelectionModel().clearAndSelect(cell.getIndex());
                    cell.getListView()
                            .fireEvent(new KeyEvent(
                                    KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
                    ofSelection.run();
                }));
    }

    private boolean isOnPage(Node target) {
        return bench.navigator()
                .current()
                .map(Page::node)
                .filter(page -> isInside(target, page))
                .isPresent();
    }

    private static boolean isInside(Node inner, Node outer) {
        return Stream.iterate(inner, Objects::nonNull, Node::getParent).anyMatch(outer::equals);
    }
}
