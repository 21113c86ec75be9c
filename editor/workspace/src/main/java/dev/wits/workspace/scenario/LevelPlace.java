package dev.wits.workspace.scenario;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * Where something is put: at the centre of a cell and, on a mesh, on the floor there.
 *
 * @param height in metres, or nothing to leave it as it is
 */
public record LevelPlace(LevelCell cell, OptionalDouble height, Space space) {
    /** Makes one on a map in metres, with z up. */
    public LevelPlace(LevelCell cell) {
        this(cell, OptionalDouble.empty(), Space.USUAL);
    }

    /** Returns the attributes that say it, in their order. */
    public Map<String, String> attributes() {
        Map<String, String> attributes = new TreeMap<>();
        attributes.put("X", text(cell.x()));
        attributes.put(space.yIsUp() ? "Z" : "Y", text(cell.y()));
        height.ifPresent(metres -> attributes.put(space.yIsUp() ? "Y" : "Z", text(Math.round(10 * metres) / 10.0)));
        return attributes;
    }

    private String text(double metres) {
        return Numbers.text(space.units(metres));
    }
}
