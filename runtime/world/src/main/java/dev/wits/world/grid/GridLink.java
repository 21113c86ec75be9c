package dev.wits.world.grid;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;

/** A one-way passage between two cells that need not be neighbours. Its cost counts as metres do. */
public record GridLink(String name, int from, int to, double cost, boolean teleports) {
    public void save(StateWriter out) {
        out.put("name", name).put("from", from).put("to", to).put("cost", cost).put("teleports", teleports);
    }

    public static GridLink restore(StateReader in, NavGrid grid) {
        return new GridLink(
                in.text("name"),
                grid.requireCell(in.integer("from")),
                grid.requireCell(in.integer("to")),
                in.number("cost"),
                in.bool("teleports"));
    }
}
