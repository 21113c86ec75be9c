package dev.wits.workspace.scenario;

import dev.wits.level.model.LevelData;
import dev.wits.program.value.Space;
import dev.wits.runtime.Target;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Lines of sight in a level that nobody plays, as the kit finds them in a game that has just begun. Any thread may ask. */
public final class LevelSight {
    private LevelSight() {}

    public static BiPredicate<Target, Target> in(LevelData grid, Space space) {
        Set<String> locked = grid.doors().stream()
                .filter(LevelData.Door::locked)
                .map(LevelData.Door::name)
                .collect(Collectors.toSet());
        Set<LevelCell> shut = grid.markers().stream()
                .filter(marker -> locked.contains(marker.name()))
                .map(marker -> LevelCell.at(marker.x(), marker.y()))
                .collect(Collectors.toSet());
        Kit kit = new Kit(Level.of(
                grid.width(),
                grid.height(),
                (x, y) -> shut.contains(new LevelCell(x, y)) ? LevelData.WALL : grid.cost(x, y)));
        return (from, to) -> {
            synchronized (kit) {
                return kit.lineOfSight(onGrid(from, space), onGrid(to, space));
            }
        };
    }

    /** Takes a mesh that has been read without trouble. */
    public static BiPredicate<Target, Target> in(MeshScenario mesh) {
        Kit kit = new Kit(mesh.bake());
        return (from, to) -> {
            synchronized (kit) {
                return kit.lineOfSight(from, to);
            }
        };
    }

    private static Spot onGrid(Target place, Space space) {
        return new Spot(place.x() / space.unitsPerMetre(), space.ground(place.y(), place.z()) / space.unitsPerMetre());
    }
}
