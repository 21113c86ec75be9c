package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.theme.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;

/** Makes menus from a window's commands. Each is filled as it opens, so it shows what can be done at that moment. */
final class Menus {
    private static final Set<Slot> FOR_DEFINITIONS = Set.of(Slot.CLIPBOARD, Slot.REFACTOR, Slot.DEFINITION);

    private final Commands commands;
    private final List<Command> claimed = new ArrayList<>();

    Menus(Commands commands) {
        this.commands = commands;
    }

    MenuBar bar() {
        MenuBar bar = new MenuBar();
        Stream.of(Slot.values()).map(Slot::menu).distinct().forEach(title -> {
            // An empty menu never opens.
            Menu menu = new Menu(title, null, new MenuItem());
            menu.setOnShowing(event ->
                    menu.getItems().setAll(items(slot -> slot.menu().equals(title), Command::isShown)));
            bar.getMenus().add(menu);
        });
        return bar;
    }

    /** Returns the items of a graph's context menu: only those that can be done. */
    List<MenuItem> onRightClick() {
        return items(Slot::isOnRightClick, Command::isPossible);
    }

    /** Returns the items of the project list's context menu: what can be done to the selected definition. */
    List<MenuItem> onDefinition() {
        return items(FOR_DEFINITIONS::contains, Command::isPossible);
    }

    /** Makes a button that opens the commands of one slot. */
    Button button(Slot slot, Ikon symbol, String help) {
        ContextMenu menu = new ContextMenu();
        Button button = Widgets.iconButton(symbol, help, () -> {});
        button.setId(slot.name().toLowerCase(Locale.ROOT));
        button.setOnAction(event -> {
            menu.getItems()
                    .setAll(commands.in(slot).stream().map(Command::menuItem).toList());
            menu.show(button, Side.BOTTOM, 0, 0);
        });
        return button;
    }

    private List<MenuItem> items(Predicate<Slot> wanted, Predicate<Command> listed) {
        List<MenuItem> items = new ArrayList<>();
        for (Slot slot : Slot.values()) {
            MenuItem[] group = wanted.test(slot)
                    ? commands.in(slot).stream()
                            .filter(listed)
                            .map(Command::menuItem)
                            .toArray(MenuItem[]::new)
                    : new MenuItem[0];
            if (group.length == 0) {
                continue;
            }
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(slot.submenu().isEmpty() ? List.of(group) : List.of(new Menu(slot.submenu(), null, group)));
        }
        return items;
    }

    /** Has these commands' shortcuts answered before any control can take them for itself. */
    void claim(Command... first) {
        claimed.addAll(List.of(first));
    }

    /** Answers shortcuts that are claimed, or that the control with the keyboard has no use for. */
    void listenTo(Scene scene) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> claimed.stream()
                        .filter(command -> command.isShortcut(key))
                        .findFirst()
                        .ifPresent(command -> {
                            key.consume();
                            command.run();
                        }));
        scene.addEventHandler(
                KeyEvent.KEY_PRESSED,
                key -> commands.forKey(key).ifPresent(command -> {
                    key.consume();
                    command.run();
                }));
    }
}
