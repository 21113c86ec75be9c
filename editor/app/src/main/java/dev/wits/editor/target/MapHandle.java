package dev.wits.editor.target;

import dev.wits.program.value.Point;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/**
 * Something on the map that can be picked up.
 *
 * @param index which figure, wall, zone or region
 * @param part which end of a wall, or corner of a polygon or a region
 */
record MapHandle(Kind kind, int index, int part) {
    /** How near the pointer must come, in pixels. */
    static final double REACH = 11;

    enum Kind {
        FIGURE,
        NOSE,
        WALL,
        WALL_END,
        REGION_CORNER,
        CORNER
    }

    static MapHandle figure(int index) {
        return new MapHandle(Kind.FIGURE, index, 0);
    }

    /** Finds what lies under the pointer. Only the agent and the selected dummy show their noses. */
    static Optional<MapHandle> at(
            Point2D pointer, MapScale scale, PreviewWorld ground, TargetPreview preview, OptionalInt selected) {
        Map<MapHandle, Point2D> grips = new LinkedHashMap<>();
        for (int i = 0; i < ground.figures().size(); i++) {
            PreviewBody figure = ground.figures().get(i);
            grips.put(figure(i), scale.at(figure.x(), figure.y()));
            if (i == 0 || (selected.equals(OptionalInt.of(i)) && figure.kind() == PreviewBody.Kind.DUMMY)) {
                grips.put(new MapHandle(Kind.NOSE, i, 0), scale.noseOf(figure));
            }
        }
        for (int i = 0; i < ground.walls().size(); i++) {
            grips.put(
                    new MapHandle(Kind.WALL_END, i, 0),
                    scale.at(ground.walls().get(i).from()));
            grips.put(
                    new MapHandle(Kind.WALL_END, i, 1),
                    scale.at(ground.walls().get(i).to()));
        }
        for (int i = 0; i < preview.zones().size(); i++) {
            Zone zone = preview.zones().get(i);
            for (int corner = 0;
                    zone.shape().equals("Polygon") && corner < zone.corners().size();
                    corner++) {
                grips.put(new MapHandle(Kind.CORNER, i, corner), scale.cornerOf(zone, corner));
            }
        }
        for (int i = 0; i < preview.regions().size(); i++) {
            grips.put(
                    new MapHandle(Kind.REGION_CORNER, i, 0),
                    scale.at(preview.regions().get(i).from()));
            grips.put(
                    new MapHandle(Kind.REGION_CORNER, i, 1),
                    scale.at(preview.regions().get(i).to()));
        }
        return grips.entrySet().stream()
                .filter(grip -> grip.getValue().distance(pointer) <= REACH)
                .min(Comparator.comparingDouble(grip -> grip.getValue().distance(pointer)))
                .map(Map.Entry::getKey)
                .or(() -> IntStream.range(0, ground.walls().size())
                        .filter(i -> isOn(
                                scale.at(ground.walls().get(i).from()),
                                scale.at(ground.walls().get(i).to()),
                                pointer))
                        .mapToObj(i -> new MapHandle(Kind.WALL, i, 0))
                        .findFirst());
    }

    static boolean isOn(Point2D from, Point2D to, Point2D pointer) {
        return Line2D.ptSegDist(from.getX(), from.getY(), to.getX(), to.getY(), pointer.getX(), pointer.getY())
                <= REACH / 2;
    }

    boolean isOfFigure() {
        return kind == Kind.FIGURE || kind == Kind.NOSE;
    }

    boolean isOfWall() {
        return kind == Kind.WALL || kind == Kind.WALL_END;
    }

    /** Returns the ground once this has been pulled to a place. A polygon's corners are in the file instead. */
    PreviewWorld pulled(PreviewWorld ground, Point to) {
        List<PreviewBody> figures = new ArrayList<>(ground.figures());
        List<PreviewWorld.Wall> walls = new ArrayList<>(ground.walls());
        if (isOfFigure()) {
            PreviewBody figure = figures.get(index);
            double heading = Math.rint(Math.toDegrees(Math.atan2(to.y() - figure.y(), to.x() - figure.x())));
            figures.set(index, kind == Kind.NOSE ? figure.turnedTo(heading) : figure.at(to.x(), to.y()));
        } else if (isOfWall()) {
            walls.set(index, pulled(walls.get(index), to));
        }
        return ground.withFigures(figures).withWalls(walls);
    }

    PreviewWorld.Region pulled(PreviewWorld.Region region, Point to) {
        return new PreviewWorld.Region(region.name(), part == 0 ? to : region.from(), part == 0 ? region.to() : to);
    }

    private PreviewWorld.Wall pulled(PreviewWorld.Wall wall, Point to) {
        if (kind == Kind.WALL_END) {
            return part == 0 ? new PreviewWorld.Wall(to, wall.to()) : new PreviewWorld.Wall(wall.from(), to);
        }
        double halfX = (wall.to().x() - wall.from().x()) / 2;
        double halfY = (wall.to().y() - wall.from().y()) / 2;
        return new PreviewWorld.Wall(
                new Point(to.x() - halfX, to.y() - halfY, 0), new Point(to.x() + halfX, to.y() + halfY, 0));
    }

    /** Returns the ground without it. */
    PreviewWorld removed(PreviewWorld ground) {
        List<PreviewBody> figures = new ArrayList<>(ground.figures());
        List<PreviewWorld.Wall> walls = new ArrayList<>(ground.walls());
        (isOfFigure() ? figures : walls).remove(index);
        return ground.withFigures(figures).withWalls(walls);
    }
}
