package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedSpots;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A place on a path to go straight to.
 *
 * @param via the link that leads there, or null if plain ground does
 */
public record Corner(Spot at, @Nullable MeshLink via) {
    public static void saveAll(Collection<Corner> corners, String name, StateWriter out) {
        for (Corner corner : corners) {
            StateWriter saved = out.add(name);
            SavedSpots.put(saved, "at", corner.at);
            if (corner.via != null) {
                corner.via.save(saved.group("via"));
            }
        }
    }

    public static List<Corner> restoreAll(StateReader in, String name, Function<StateReader, MeshLink> links) {
        return in.list(name).stream()
                .map(saved -> new Corner(
                        SavedSpots.one(saved, "at"), saved.has("via") ? links.apply(saved.group("via")) : null))
                .toList();
    }
}
