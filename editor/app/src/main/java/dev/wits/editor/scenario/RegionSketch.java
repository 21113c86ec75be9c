package dev.wits.editor.scenario;

import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.value.Point;
import dev.wits.schema.value.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A region that is being drawn, corner by corner or as a rectangle. Its places are in metres. */
final class RegionSketch {
    private final List<Point> corners = new ArrayList<>();
    private @Nullable Point pointer;
    private @Nullable Point pressed;

    boolean isBegun() {
        return pressed != null || !corners.isEmpty();
    }

    void pointAt(Point place) {
        pointer = place;
    }

    void press(Point place) {
        pressed = place;
        pointer = place;
    }

    /** Returns the outline if this completes it: a first drag does, as does a click on the first corner or the last. */
    Optional<Outline> release(Point place) {
        pointer = place;
        Optional<Outline> rectangle = rectangle();
        pressed = null;
        if (rectangle.isPresent()) {
            return rectangle;
        }
        int known = corners.indexOf(place);
        if (known < 0) {
            corners.add(place);
        }
        return known == 0 || (known > 0 && known == corners.size() - 1) ? polygon() : Optional.empty();
    }

    /** Returns the corners so far, if they are enough. */
    Optional<Outline> polygon() {
        return corners.size() < 3 ? Optional.empty() : Optional.of(new Outline(corners));
    }

    private Optional<Outline> rectangle() {
        return corners.isEmpty()
                        && pressed != null
                        && pointer != null
                        && pressed.x() != pointer.x()
                        && pressed.y() != pointer.y()
                ? Optional.of(Outline.between(pressed, pointer))
                : Optional.empty();
    }

    void paint(Brush brush, double scale) {
        List<Point> shown = new ArrayList<>(corners);
        if (pointer != null) {
            shown.add(pointer);
        }
        Outline outline = rectangle().orElse(new Outline(shown));
        RegionHandles.paintOutline(brush, outline, scale);
        outline.corners().forEach(corner -> RegionHandles.paintKnob(brush, corner, Tone.ACCENT, scale));
    }
}
