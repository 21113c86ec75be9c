package dev.wits.editor.session;

import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something a designer can do, described once for menus, buttons and shortcuts. */
public final class Command {
    private final String label;
    private final @Nullable KeyCombination shortcut;
    private final BooleanSupplier possible;
    private final Runnable action;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private BooleanSupplier shown = () -> true;
    private Supplier<String> wording;

    /** The shortcut is written as "Shortcut+S", or is "" for none. */
    public Command(String label, String shortcut, BooleanSupplier possible, Runnable action) {
        this.label = label;
        this.wording = () -> label;
        this.shortcut = shortcut.isEmpty() ? null : KeyCombination.valueOf(shortcut);
        this.possible = possible;
        this.action = action;
    }

    public Command(String label, String shortcut, Runnable action) {
        this(label, shortcut, () -> true, action);
    }

    /** Makes one that acts on something, and can be done whenever that is there. */
    public static <T> Command on(String label, String shortcut, Supplier<Optional<T>> subject, Consumer<T> action) {
        return new Command(
                label,
                shortcut,
                () -> subject.get().isPresent(),
                () -> subject.get().ifPresent(action));
    }

    /** Leaves it out of the menus whenever it has no bearing on what is in front. */
    public Command shownWhile(BooleanSupplier relevant) {
        shown = relevant;
        return this;
    }

    /** Has menus and the command palette word it afresh each time, as when it names what it would act on. */
    public Command labelledBy(Supplier<String> latest) {
        wording = latest;
        return this;
    }

    public String label() {
        return wording.get();
    }

    /** Returns its shortcut as the platform spells it, or "". */
    public String keys() {
        return shortcut == null ? "" : shortcut.getDisplayText();
    }

    public boolean isShown() {
        return shown.getAsBoolean();
    }

    public boolean isPossible() {
        return isShown() && possible.getAsBoolean();
    }

    public void run() {
        if (isPossible()) {
            action.run();
        }
    }

    /** Greys its buttons out if it cannot be done now. */
    public void refresh() {
        disabled.set(!isPossible());
    }

    public boolean isShortcut(KeyEvent event) {
        return shortcut != null && shortcut.match(event);
    }

    /** Makes an item for a menu that is about to open. */
    public MenuItem menuItem() {
        MenuItem item = Widgets.menuItem(label(), this::run);
        item.setAccelerator(shortcut);
        item.setDisable(!isPossible());

        return item;
    }

    public Button button() {
        Button button = new Button(label);
        LazyTooltips.install(button, this::help);
        button.setAccessibleHelp(help());
        button.setOnAction(event -> run());
        return wired(button);
    }

    public Button button(Ikon symbol) {
        Button button = button();
        button.setGraphic(new FontIcon(symbol));
        return button;
    }

    public Button iconButton(Ikon symbol) {
        return wired(Widgets.iconButton(symbol, help(), this::run));
    }

    private Button wired(Button button) {
        button.setId(label.toLowerCase(Locale.ROOT).replace("…", "").replace(' ', '-'));
        button.setFocusTraversable(false);
        button.disableProperty().bind(disabled);
        return button;
    }

    private String help() {
        return shortcut == null ? label : label + "  (" + keys() + ")";
    }
}
