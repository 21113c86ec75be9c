package dev.wits.testkit.preview;

import dev.wits.schema.value.NameLists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The agent, a dummy or a marker on a preview's map. Its x and y are metres on the ground, whatever the project's axes and unit.
 *
 * @param facing in degrees
 * @param traits its side, tags and so on, and the game's properties, by the names of their {@link PreviewInput}s
 */
public record PreviewBody(Kind kind, String name, double x, double y, double facing, Map<String, Object> traits) {
    public static final PreviewInput SIDE =
            PreviewInput.text("Side", "", List.of()).forEachFigure();
    public static final PreviewInput TAGS =
            PreviewInput.text("Tags", "", List.of()).forEachFigure();
    public static final PreviewInput ROLE =
            PreviewInput.text("Role", "", List.of()).forEachFigure();
    public static final PreviewInput RANK =
            PreviewInput.number("Rank", 0, 0, 5).wholeIf(true).forEachFigure();
    public static final PreviewInput HIDDEN = PreviewInput.flag("Hidden", false).forEachFigure();

    /** How far above the map it is, in metres. */
    public static final PreviewInput ELEVATION =
            PreviewInput.number("Elevation", 0, -10, 10).in("m").forEachFigure();

    /** What a figure stands for. */
    public enum Kind {
        AGENT,
        DUMMY,
        MARKER
    }

    public PreviewBody {
        traits = Map.copyOf(traits);
    }

    public static PreviewBody of(Kind kind, String name, double x, double y) {
        return new PreviewBody(kind, name, x, y, 0, Map.of());
    }

    public PreviewBody at(double newX, double newY) {
        return new PreviewBody(kind, name, newX, newY, facing, traits);
    }

    /** Allows for the rounding on the way to a project's unit and back. */
    public boolean isAt(double otherX, double otherY) {
        return Math.hypot(x - otherX, y - otherY) < 1e-6;
    }

    public PreviewBody turnedTo(double heading) {
        return new PreviewBody(kind, name, x, y, heading, traits);
    }

    public PreviewBody named(String newName) {
        return new PreviewBody(kind, newName, x, y, facing, traits);
    }

    public PreviewBody with(PreviewInput trait, Object value) {
        Map<String, Object> more = new HashMap<>(traits);
        more.put(trait.name(), value);
        return new PreviewBody(kind, name, x, y, facing, more);
    }

    public String side() {
        return (String) SIDE.valueIn(traits);
    }

    public boolean hasTag(String tag) {
        return NameLists.names((String) TAGS.valueIn(traits)).contains(tag);
    }

    public String role() {
        return (String) ROLE.valueIn(traits);
    }

    public double rank() {
        return (Double) RANK.valueIn(traits);
    }

    public double elevation() {
        return (Double) ELEVATION.valueIn(traits);
    }

    public boolean isHidden() {
        return (Boolean) HIDDEN.valueIn(traits);
    }
}
