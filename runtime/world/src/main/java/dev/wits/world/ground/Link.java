package dev.wits.world.ground;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;

/** A one-way passage between two cells that need not be neighbours. Its cost counts as metres do. */
public record Link(String name, int from, int to, double cost, boolean teleports) {
    public void save(StateWriter out) {
        out.put("name", name).put("from", from).put("to", to).put("cost", cost).put("teleports", teleports);
    }

    public static Link restore(StateReader in, Ground ground) {
        return new Link(
                in.text("name"),
                ground.requireCell(in.integer("from")),
                ground.requireCell(in.integer("to")),
                in.number("cost"),
                in.bool("teleports"));
    }
}
