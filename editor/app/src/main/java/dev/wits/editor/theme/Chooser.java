package dev.wits.editor.theme;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;

/** A drop-down list that typing narrows. It tells of a choice when it closes, not of each row that the keys pass. */
public final class Chooser<T> extends SearchableComboBox<T> {
    private @Nullable T shown;

    public Chooser(String id, Function<T, String> title, Consumer<T> chosen) {
        setId(id);
        setMinWidth(0);
        setMaxHeight(USE_PREF_SIZE);
        setPlaceholder(Widgets.placeholder("Nothing has that name."));
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        setOnHidden(event -> {
            T value = getValue();
            if (value == null) {
                setValue(shown);
            } else if (!value.equals(shown)) {
                shown = value;
                chosen.accept(value);
            }
        });
        skinProperty().addListener(unused -> adjustSkin());
        // The library opens the list for any letter, even the S of Ctrl+S.
        Widgets.passShortcutsAround(this, () -> !isShowing());
    }

    private void adjustSkin() {
        for (Node part : getChildrenUnmodifiable()) {
            if (part instanceof CustomTextField search) {
                // The library's icon is black in both themes, and its prompt is in the system's language.
                search.setLeft(null);
                search.setPromptText("Type to find");
                search.setMinWidth(0);
            } else if (part instanceof ComboBox<?> list) {
                // Otherwise it makes a cell for every agent of a crowd, only to measure it.
                list.getProperties().put("comboBoxRowsToMeasureWidth", 20);
            }
        }
    }

    /** Offers some items, of which one or none is chosen. An open list stays as it is, so that no row moves. */
    public void offer(List<T> items, @Nullable T value) {
        if (!isShowing()) {
            if (!items.equals(getItems())) {
                // Changing the list in place would trip up the skin's filtered view of it.
                setItems(FXCollections.observableArrayList(items));
            }
            shown = value;
            setValue(value);
        }
    }
}
