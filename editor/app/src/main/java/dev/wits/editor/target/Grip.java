package dev.wits.editor.target;

import dev.wits.program.value.Point;
import dev.wits.testkit.preview.Figure;
import dev.wits.testkit.preview.Ground;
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
 * @param index which figure, wall or zone
 * @param part which end of a wall, or corner of a polygon
 */
record Grip(Kind kind, int index, int part) {
    /** How near the pointer must come, in pixels. */
    static final double REACH = 11;

    enum Kind {
        FIGURE,
        NOSE,
        WALL,
        WALL_END,
        CORNER
    }

    static Grip figure(int index) {
        return new Grip(Kind.FIGURE, index, 0);
    }

    /** Finds what lies under the pointer. Only the agent and the selected dummy show their noses. */
    static Optional<Grip> at(
            Point2D pointer, MapScale scale, Ground ground, TargetPreview preview, OptionalInt selected) {
        Map<Grip, Point2D> grips = new LinkedHashMap<>();
        for (int i = 0; i < ground.figures().size(); i++) {
            Figure figure = ground.figures().get(i);
            grips.put(figure(i), scale.at(figure.x(), figure.y()));
            if (i == 0 || (selected.equals(OptionalInt.of(i)) && figure.kind() == Figure.Kind.DUMMY)) {
                grips.put(new Grip(Kind.NOSE, i, 0), scale.noseOf(figure));
            }
        }
        for (int i = 0; i < ground.walls().size(); i++) {
            grips.put(
                    new Grip(Kind.WALL_END, i, 0),
                    scale.at(ground.walls().get(i).from()));
            grips.put(
                    new Grip(Kind.WALL_END, i, 1),
                    scale.at(ground.walls().get(i).to()));
        }
        for (int i = 0; i < preview.zones().size(); i++) {
            Zone zone = preview.zones().get(i);
            for (int corner = 0;
                    zone.shape().equals("Polygon") && corner < zone.corners().size();
                    corner++) {
                grips.put(new Grip(Kind.CORNER, i, corner), scale.cornerOf(zone, corner));
            }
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
                        .mapToObj(i -> new Grip(Kind.WALL, i, 0))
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
    Ground pulled(Ground ground, Point to) {
        List<Figure> figures = new ArrayList<>(ground.figures());
        List<Ground.Wall> walls = new ArrayList<>(ground.walls());
        if (isOfFigure()) {
            Figure figure = figures.get(index);
            double heading = Math.rint(Math.toDegrees(Math.atan2(to.y() - figure.y(), to.x() - figure.x())));
            figures.set(index, kind == Kind.NOSE ? figure.turnedTo(heading) : figure.at(to.x(), to.y()));
        } else if (isOfWall()) {
            walls.set(index, pulled(walls.get(index), to));
        }
        return new Ground(figures, walls);
    }

    private Ground.Wall pulled(Ground.Wall wall, Point to) {
        if (kind == Kind.WALL_END) {
            return part == 0 ? new Ground.Wall(to, wall.to()) : new Ground.Wall(wall.from(), to);
        }
        double halfX = (wall.to().x() - wall.from().x()) / 2;
        double halfY = (wall.to().y() - wall.from().y()) / 2;
        return new Ground.Wall(
                new Point(to.x() - halfX, to.y() - halfY, 0), new Point(to.x() + halfX, to.y() + halfY, 0));
    }

    /** Returns the ground without it. */
    Ground removed(Ground ground) {
        List<Figure> figures = new ArrayList<>(ground.figures());
        List<Ground.Wall> walls = new ArrayList<>(ground.walls());
        (isOfFigure() ? figures : walls).remove(index);
        return new Ground(figures, walls);
    }
}
