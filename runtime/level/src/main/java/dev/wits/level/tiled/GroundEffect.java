package dev.wits.level.tiled;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a layer, tile or object does to the ground under it.
 *
 * @param cost 0 if it leaves the ground as it is
 * @param collides whether the collision shapes of its tiles are walls
 */
record GroundEffect(double cost, boolean collides) {
    /** That of something with no class or property that matters. */
    static final GroundEffect PLAIN = new GroundEffect(0, true);

    static final GroundEffect NONE = new GroundEffect(0, false);
    static final GroundEffect WALL = new GroundEffect(LevelData.WALL, true);

    private static final Set<String> WALL_NAMES = Set.of("wall", "walls", "collision", "collisions");
    private static final List<String> WALL_PROPERTIES = List.of("wall", "collides", "solid");

    static boolean meansWall(String name) {
        return WALL_NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Returns the surface of something that lies within this one, and may overrule it. */
    GroundEffect overruledBy(TiledProperties traits) throws LevelException {
        GroundEffect surface = meansWall(traits.className()) ? WALL : this;
        Optional<TiledValue> written = traits.property("cost");
        if (written.isPresent()) {
            surface = new GroundEffect(written.get().number(1, LevelData.MAX_COST), surface.collides);
        }
        for (String name : WALL_PROPERTIES) {
            if (traits.flag(name, false)) {
                return WALL;
            } else if (traits.property(name).isPresent()) {
                surface = new GroundEffect(surface.isWall() ? 0 : surface.cost, false);
            }
        }
        return surface;
    }

    /** Returns whether something has one of the properties that make walls, and it is unticked. */
    static boolean isUnticked(TiledProperties traits) {
        return WALL_PROPERTIES.stream()
                .flatMap(name -> traits.property(name).stream())
                .anyMatch(field -> field.text().equalsIgnoreCase("false"));
    }

    boolean isWall() {
        return cost == LevelData.WALL;
    }

    boolean changesGround() {
        return cost != 0;
    }
}
