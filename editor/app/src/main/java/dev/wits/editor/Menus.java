package dev.wits.editor;

import dev.wits.editor.session.Command;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Builds menus from commands, and keeps those that cannot be done greyed out. */
final class Menus {
    private final MenuBar bar = new MenuBar();
    private final Set<Command> commands = new LinkedHashSet<>();

    MenuBar bar() {
        return bar;
    }

    /** Adds a menu to the bar, with a line between each group of commands and the next. */
    Menu add(String title, List<List<Command>> groups) {
        Menu menu = new Menu(title);
        menu.getItems().setAll(items(groups, Command::menuItem));
        bar.getMenus().add(menu);
        return menu;
    }

    Menu submenu(String title, List<Command> group, Function<Command, MenuItem> item) {
        Menu menu = new Menu(title);
        menu.getItems().setAll(items(List.of(group), item));
        return menu;
    }

    List<MenuItem> items(List<List<Command>> groups, Function<Command, MenuItem> item) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Command> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            commands.addAll(group);
            group.stream().map(item).forEach(items::add);
        }
        return items;
    }

    void refresh() {
        commands.forEach(Command::refresh);
    }
}
