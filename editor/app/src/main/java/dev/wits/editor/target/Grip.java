package dev.wits.editor.target;

import dev.wits.schema.value.Point;
import dev.wits.testkit.preview.Figure;
import dev.wits.testkit.preview.Ground;
import java.util.ArrayList;
import java.util.List;

/**
 * Something on the map that can be picked up.
 *
 * @param index which figure, wall or zone
 * @param part which end of a wall, or corner of a polygon
 */
record Grip(Kind kind, int index, int part) {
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
