package dev.wits.workspace.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells that can be walked to from where a scenario's first entity stands, for putting things on without being told where. */
final class OpenGround {
    /** Enough for a courtyard, and few enough that a large mesh is probed quickly. */
    private static final int MOST_CELLS = 500;

    /** Half the side of the square that stands in for an endless world. */
    private static final int OPEN_REACH = 7;

    /** The most, in metres, by which the floors of neighbouring cells differ. */
    private static final double STEP = 0.6;

    private final Space space;
    private final boolean hasHeights;
    private final Map<LevelCell, Double> floors = new LinkedHashMap<>();

    private OpenGround(
            Space space, boolean hasHeights, Stream<LevelCell> starts, Function<LevelCell, OptionalDouble> floor) {
        this.space = space;
        this.hasHeights = hasHeights;
        LevelCell start = starts.filter(cell -> floor.apply(cell).isPresent())
                .findFirst()
                .orElseThrow(() -> new EditRefused("The level has no open ground."));
        floors.put(start, floor.apply(start).orElseThrow());
        Deque<LevelCell> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && floors.size() < MOST_CELLS) {
            LevelCell from = waiting.remove();
            double height = requireNonNull(floors.get(from));
            for (LevelCell next : around(from)
                    .filter(cell -> cell.x() == from.x() || cell.y() == from.y())
                    .toList()) {
                OptionalDouble there = floors.containsKey(next) ? OptionalDouble.empty() : floor.apply(next);
                if (there.isPresent() && Math.abs(there.getAsDouble() - height) <= STEP) {
                    floors.put(next, there.getAsDouble());
                    waiting.add(next);
                }
            }
        }
    }

    static OpenGround of(Element scenario, LevelSource source) {
        Space space = source.space();
        List<Point> taken = placesIn(scenario, TestSteps.SCENARIO_ENTITY, space);
        Stream<LevelCell> entities = taken.stream().map(place -> LevelCell.at(place.x(), place.y()));
        try {
            MeshLevel mesh = source.readMesh().orElse(null);
            if (mesh != null) {
                MeshPlan plan = mesh.plan(1);
                int storey = taken.isEmpty() ? 0 : Storey.indexAt(taken.get(0).z(), plan.storeys());
                return new OpenGround(
                        space,
                        true,
                        Stream.concat(
                                entities,
                                cellsIn(plan.extent().getBounds())
                                        .filter(cell -> plan.footprint().contains(cell.x(), cell.y()))),
                        cell -> mesh.floorAt(cell.x(), cell.y(), plan.storeys(), storey));
            }
            LevelData level = source.read().orElse(null);
            if (level != null) {
                return new OpenGround(
                        space,
                        false,
                        Stream.concat(entities, cellsIn(new Rectangle(level.width(), level.height()))),
                        cell -> level.isWall(cell.x(), cell.y()) ? OptionalDouble.empty() : OptionalDouble.of(0));
            }
        } catch (UnusableLevel bad) {
            throw new EditRefused(requireNonNull(bad.getMessage()));
        }
        LevelCell middle = entities.findFirst().orElse(new LevelCell(0, 0));
        return new OpenGround(
                space,
                false,
                Stream.of(middle),
                cell -> Math.max(Math.abs(cell.x() - middle.x()), Math.abs(cell.y() - middle.y())) <= OPEN_REACH
                        ? OptionalDouble.of(0)
                        : OptionalDouble.empty());
    }

    /** Returns where a scenario's entities or markers stand, in metres. */
    static List<Point> placesIn(Element scenario, ElementType kind, Space space) {
        return scenario.children(kind).stream()
                .flatMap(placed -> LevelCheck.placeOf(placed, space).stream())
                .toList();
    }

    private static Stream<LevelCell> cellsIn(Rectangle area) {
        return IntStream.range(0, area.width * area.height)
                .mapToObj(index -> new LevelCell(area.x + index % area.width, area.y + index / area.width));
    }

    private static Stream<LevelCell> around(LevelCell cell) {
        return cellsIn(new Rectangle(cell.x() - 1, cell.y() - 1, 3, 3));
    }

    /** Returns up to four places towards its corners, in the order of a round. */
    List<LevelPlace> round() {
        List<LevelCell> roomy = roomy();
        return Stream.of(new LevelCell(-1, -1), new LevelCell(1, -1), new LevelCell(1, 1), new LevelCell(-1, 1))
                .map(way -> Collections.max(
                        roomy, Comparator.comparingInt(cell -> cell.x() * way.x() + cell.y() * way.y())))
                .distinct()
                .map(this::placeOn)
                .toList();
    }

    /** Returns the nearest place to the start that is clear of some others, or else the clearest. */
    LevelPlace clearOf(List<Point> others) {
        ToDoubleFunction<LevelCell> room = cell -> others.stream()
                .mapToDouble(other -> Math.hypot(other.x() - cell.x(), other.y() - cell.y()))
                .reduce(2, Math::min);
        return placeOn(Collections.max(roomy(), Comparator.comparingDouble(room)));
    }

    /** Returns the cells that touch no wall, if there are any. */
    private List<LevelCell> roomy() {
        List<LevelCell> roomy = floors.keySet().stream()
                .filter(cell -> around(cell).allMatch(floors::containsKey))
                .toList();
        return roomy.isEmpty() ? List.copyOf(floors.keySet()) : roomy;
    }

    private LevelPlace placeOn(LevelCell cell) {
        return new LevelPlace(
                cell, hasHeights ? OptionalDouble.of(requireNonNull(floors.get(cell))) : OptionalDouble.empty(), space);
    }
}
