package dev.wits.testkit.preview;

import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map as a behaviour sees it: along its project's axes, and in that project's unit. */
record PlacedWorld(PreviewWorld map, Space space) implements World {

    /** Returns the agent and the dummies. */
    List<PlacedFigure> entities() {
        return map.entities().stream()
                .map(figure -> new PlacedFigure(figure, space))
                .toList();
    }

    /** Returns where a place is on the map, with its height as z. */
    Point onMap(Vector place) {
        double units = space.unitsPerMetre();
        return new Point(
                place.x() / units,
                space.ground(place.y(), place.z()) / units,
                space.height(place.y(), place.z()) / units);
    }

    /** Returns the figure that a target is, or else one that stands at its place. */
    Optional<PreviewBody> figureAt(MutableTarget target) {
        Point place = onMap(target);
        return Optional.ofNullable(PlacedFigure.figureOf(target.body()))
                .or(() -> map.figures().stream()
                        .filter(figure -> figure.isAt(place.x(), place.y()))
                        .findFirst());
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return !isHidden(from)
                && !isHidden(to)
                && (map.level() == null || map.level().sight().test(from, to))
                && map.walls().stream().noneMatch(wall -> wall.crosses(onMap(from), onMap(to)));
    }

    private static boolean isHidden(Target target) {
        Entity entity = target.entity();
        return entity != null && ((PlacedFigure) entity.body()).figure().isHidden();
    }

    @Override
    public void markers(String name, Places found) {
        map.figures().stream()
                .filter(figure -> figure.kind() == PreviewBody.Kind.MARKER
                        && (name.isEmpty() || figure.name().equals(name)))
                .map(figure -> new PlacedFigure(figure, space))
                .forEach(marker -> found.add(marker.x(), marker.y(), marker.z()));
    }

    /** A region whose name is only known as the target runs is not on the map, and holds everything. */
    @Override
    public boolean inRegion(String name, Target place) {
        if (map.level() != null) {
            return map.level().regions().contains(name, place);
        }
        return map.region(name).map(region -> region.contains(onMap(place))).orElse(true);
    }

    @Override
    public @Nullable Body camera() {
        return entities().stream()
                .filter(figure -> figure.name().equals("camera"))
                .findFirst()
                .orElse(null);
    }
}
