package dev.wits.workspace.scenario;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * The markers, routes and doors of a scenario and of its level.
 *
 * @param places those of each name, in metres
 * @param grid the level, if it is a map that can be read
 */
public record LevelMarkers(Map<String, List<Point>> places, Optional<LevelData> grid) {
    public static LevelMarkers of(Element scenario, LevelSource source) {
        Optional<LevelData> grid = gridOf(source);
        Map<String, List<Point>> places = new LinkedHashMap<>();
        BiConsumer<String, Point> add = (name, place) ->
                places.computeIfAbsent(name, unused -> new ArrayList<>()).add(place);
        grid.ifPresent(level ->
                level.markers().forEach(marker -> add.accept(marker.name(), new Point(marker.x(), marker.y(), 0))));
        for (Element marker : scenario.children(TestSteps.MARKER)) {
            LevelCheck.placeOf(marker, source.space()).ifPresent(place -> add.accept(marker.value("Name"), place));
        }
        places.remove("");
        return new LevelMarkers(places, grid);
    }

    private static Optional<LevelData> gridOf(LevelSource source) {
        try {
            return source.read();
        } catch (UnusableLevel reportedByLevelCheck) {
            return Optional.empty();
        }
    }
}
