package dev.wits.editor.theme;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A row of a list. It is as wide as the list, and blank where there is no item. */
public abstract class RowCell<T> extends ListCell<T> {
    @SuppressWarnings("this-escape") // It only sets a property.
    protected RowCell() {
        setPrefWidth(0);
    }

    /** Makes rows that are drawn afresh for each item. */
    public static <T> RowCell<T> of(Function<T, Node> view) {
        return new RowCell<>() {
            @Override
            protected Node show(T item) {
                return view.apply(item);
            }
        };
    }

    /** Returns what shows an item. It may be the same node each time. */
    protected abstract Node show(T item);

    @Override
    protected final void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null || empty ? null : show(item));
    }
}
