package dev.wits.testkit.preview;

import dev.wits.runtime.Body;
import dev.wits.schema.project.NameLists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The agent, a dummy or a marker on a preview's map.
 *
 * @param facing in degrees
 * @param traits its side, tags and so on, and the game's properties, by the names of their {@link Input}s
 */
public record Figure(Kind kind, String name, double x, double y, double facing, Map<String, Object> traits)
        implements Body {
    public static final Input SIDE = Input.text("Side", "", List.of()).forEachFigure();
    public static final Input TAGS = Input.text("Tags", "", List.of()).forEachFigure();
    public static final Input ROLE = Input.text("Role", "", List.of()).forEachFigure();
    public static final Input RANK = Input.number("Rank", 0, 0, 5).wholeIf(true).forEachFigure();
    public static final Input HIDDEN = Input.flag("Hidden", false).forEachFigure();

    /** What a figure stands for. */
    public enum Kind {
        AGENT,
        DUMMY,
        MARKER
    }

    public Figure {
        traits = Map.copyOf(traits);
    }

    public static Figure of(Kind kind, String name, double x, double y) {
        return new Figure(kind, name, x, y, 0, Map.of());
    }

    public Figure at(double newX, double newY) {
        return new Figure(kind, name, newX, newY, facing, traits);
    }

    public Figure turnedTo(double heading) {
        return new Figure(kind, name, x, y, heading, traits);
    }

    public Figure named(String newName) {
        return new Figure(kind, newName, x, y, facing, traits);
    }

    public Figure with(Input trait, Object value) {
        Map<String, Object> more = new HashMap<>(traits);
        more.put(trait.name(), value);
        return new Figure(kind, name, x, y, facing, more);
    }

    @Override
    public String side() {
        return (String) SIDE.valueIn(traits);
    }

    @Override
    public boolean hasTag(String tag) {
        return NameLists.names((String) TAGS.valueIn(traits)).contains(tag);
    }

    @Override
    public String role() {
        return (String) ROLE.valueIn(traits);
    }

    @Override
    public double rank() {
        return (Double) RANK.valueIn(traits);
    }

    public boolean isHidden() {
        return (Boolean) HIDDEN.valueIn(traits);
    }
}
