package dev.wits.protocol.message;

import java.util.List;
import java.util.Objects;

/**
 * The world from above.
 *
 * @param view the part worth showing
 * @param kept how many of the previous drawing's first shapes stay, as a level's walls do
 * @param shapes those that follow them, to be painted in order
 */
public record Drawing(Area view, int kept, List<Shape> shapes) {
    public Drawing {
        Objects.requireNonNull(view, "view");
        shapes = List.copyOf(shapes);
        if (kept < 0) {
            throw new IllegalArgumentException("A drawing cannot keep fewer than no shapes");
        }
    }
}
