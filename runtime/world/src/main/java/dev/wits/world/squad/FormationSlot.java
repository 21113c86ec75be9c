package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.geometry.Vector2;

/**
 * A place in a formation.
 *
 * @param offset from its head, with x ahead and y to the right
 * @param kind its row in the squad's table of roles, or ""
 * @param penalty what it costs the squad to leave it empty
 */
public record FormationSlot(Vector2 offset, String kind, double penalty) {
    public void save(StateWriter out) {
        out.put("x", offset.x()).put("y", offset.y()).put("kind", kind).put("penalty", penalty);
    }

    public static FormationSlot restore(StateReader in) {
        return new FormationSlot(new Vector2(in.number("x"), in.number("y")), in.text("kind"), in.number("penalty"));
    }
}
