package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.GridLink;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.save.SavedSpots;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place on a path to walk straight to.
 *
 * @param via the link that leads there, or null if plain ground does
 */
public record Waypoint(Spot at, @Nullable GridLink via) {
    public static void saveAll(Collection<Waypoint> corners, String name, StateWriter out) {
        for (Waypoint corner : corners) {
            StateWriter saved = out.add(name);
            SavedSpots.put(saved, "at", corner.at);
            if (corner.via != null) {
                corner.via.save(saved.group("via"));
            }
        }
    }

    public static List<Waypoint> restoreAll(StateReader in, String name, NavGrid grid) {
        return in.list(name).stream()
                .map(saved -> new Waypoint(
                        SavedSpots.one(saved, "at"),
                        saved.has("via") ? GridLink.restore(saved.group("via"), grid) : null))
                .toList();
    }
}
