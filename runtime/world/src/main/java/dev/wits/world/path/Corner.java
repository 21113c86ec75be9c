package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Ground;
import dev.wits.world.ground.Link;
import dev.wits.world.save.Spots;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place on a path to walk straight to.
 *
 * @param via the link that leads there, or null if plain ground does
 */
public record Corner(Spot at, @Nullable Link via) {
    public static void saveAll(Collection<Corner> corners, String name, StateWriter out) {
        for (Corner corner : corners) {
            StateWriter saved = out.add(name);
            Spots.put(saved, "at", corner.at);
            if (corner.via != null) {
                corner.via.save(saved.group("via"));
            }
        }
    }

    public static List<Corner> restoreAll(StateReader in, String name, Ground ground) {
        return in.list(name).stream()
                .map(saved -> new Corner(
                        Spots.one(saved, "at"), saved.has("via") ? Link.restore(saved.group("via"), ground) : null))
                .toList();
    }
}
