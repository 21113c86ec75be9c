package dev.wits.editor.session;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyEvent;

/** Every command of a window. The menus, the shortcuts and the command palette are all made from it. */
public final class Commands {
    private final Map<Slot, List<Command>> slots = new EnumMap<>(Slot.class);

    /** A group of commands, in the order of the menus. */
    public enum Slot {
        NEW("File", "New", false),
        OPEN("File", "", false),
        RECENT("File", "Open recent", false),
        TRANSFER("File", "", false),
        CLOSE("File", "", false),
        HISTORY("Edit", "", false),
        CLIPBOARD("Edit", "", true),
        REFACTOR("Edit", "", true),
        DEFINITION("Edit", "", false),
        FIND("Edit", "", false),
        ADD("Graph", "", true),
        SHAPE("Graph", "", true),
        WRAP("Graph", "Wrap in", true),
        ANNOTATE("Graph", "Annotate", true),
        ZOOM("View", "", false),
        GO("View", "", false),
        LAYOUTS("View", "", false),
        PANELS("View", "", false),
        DOCK("View", "Panels below", false),
        LOOK("View", "", false),
        RUN("Run", "", false),
        DEBUG_SELECTION("Run", "", true),
        FORCE("Run", "Force result", true),
        BREAKPOINTS("Run", "", false),
        REWIND("Run", "", false),
        TESTS("Run", "", false),
        HELP("Help", "", false);

        private final String menu;
        private final String submenu;
        private final boolean onRightClick;

        Slot(String menu, String submenu, boolean onRightClick) {
            this.menu = menu;
            this.submenu = submenu;
            this.onRightClick = onRightClick;
        }

        public String menu() {
            return menu;
        }

        /** Returns the title of the submenu that its commands stand in, or "". */
        public String submenu() {
            return submenu;
        }

        /** Returns whether a graph's context menu has its commands too. */
        public boolean isOnRightClick() {
            return onRightClick;
        }
    }

    public void add(Slot slot, Command... commands) {
        slots.computeIfAbsent(slot, unused -> new ArrayList<>()).addAll(List.of(commands));
    }

    /** Replaces a slot's commands. */
    public void set(Slot slot, List<Command> commands) {
        slots.put(slot, new ArrayList<>(commands));
    }

    /** Returns a slot's commands, but for those that belong to another kind of page. */
    public List<Command> in(Slot slot) {
        return slots.getOrDefault(slot, List.of()).stream()
                .filter(Command::isShown)
                .toList();
    }

    /** Returns the command that a key stands for, if it can be done now. */
    public Optional<Command> forKey(KeyEvent key) {
        return slots.values().stream()
                .flatMap(List::stream)
                .filter(command -> command.isShortcut(key) && command.isPossible())
                .findFirst();
    }
}
