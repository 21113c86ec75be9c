package dev.wits.editor.target;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import dev.wits.level.model.LevelData;
import dev.wits.protocol.message.WorldBounds.Storey;
import dev.wits.runtime.Target;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.workspace.scenario.LevelSight;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.MeshLevel;
import dev.wits.workspace.scenario.MeshPlan;
import dev.wits.workspace.scenario.UnusableLevel;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.BiPredicate;
import javafx.geometry.Point2D;

/** A scenario's level under a target's map. Places are in metres. */
interface MapLevel {
    /** No walls and no edges. */
    MapLevel OPEN = new MapLevel() {};

    /** Reads a level, on any thread. */
    static MapLevel read(LevelSource source) throws UnusableLevel {
        Optional<MeshLevel> mesh = source.readMesh();
        if (mesh.isPresent()) {
            return new Mesh(
                    mesh.get(), mesh.get().plan(1), LevelSight.in(source.mesh().orElseThrow()));
        }
        return source.read()
                .<MapLevel>map(grid -> new Grid(grid, LevelSight.in(grid, source.space())))
                .orElse(OPEN);
    }

    default BiPredicate<Target, Target> sight() {
        return (from, to) -> true;
    }

    /** Returns its file's cells, with the markers and the regions that come with them. */
    default Optional<LevelData> cells() {
        return Optional.empty();
    }

    default Optional<Rectangle2D> extent() {
        return Optional.empty();
    }

    default boolean isOpen(double x, double y, double height) {
        return true;
    }

    /** Puts a figure that has been moved on the floor of its storey. */
    default PreviewBody settle(PreviewBody figure) {
        return figure;
    }

    /** Puts a new figure on the floor of the agent's storey. */
    default PreviewBody beside(PreviewBody agent, PreviewBody figure) {
        return settle(onOneStorey(figure, agent) ? figure : figure.with(PreviewBody.ELEVATION, agent.elevation()));
    }

    default boolean onOneStorey(PreviewBody one, PreviewBody other) {
        return true;
    }

    /** Paints the storey that the agent is on. */
    default void paint(Brush brush, MapScale scale, PreviewBody agent) {}

    /** A level of cells. */
    record Grid(LevelData data, BiPredicate<Target, Target> sight) implements MapLevel {
        @Override
        public Optional<LevelData> cells() {
            return Optional.of(data);
        }

        @Override
        public Optional<Rectangle2D> extent() {
            return Optional.of(new Rectangle2D.Double(-0.5, -0.5, data.width(), data.height()));
        }

        @Override
        public boolean isOpen(double x, double y, double height) {
            return !data.isWall((int) Math.round(x), (int) Math.round(y));
        }

        /** Cells that are smaller than two pixels are painted several as one. */
        @Override
        public void paint(Brush brush, MapScale scale, PreviewBody agent) {
            int step = (int) Math.ceil(2 / scale.pixels());
            Point2D first = scale.groundAt(0, 0);
            Point2D last = scale.groundAt(scale.width(), scale.height());
            int left = (int) Math.max(0, first.getX());
            int right = (int) Math.min(data.width(), last.getX() + 2);
            for (int y = (int) Math.max(0, first.getY()); y < Math.min(data.height(), last.getY() + 2); y += step) {
                int start = left;
                for (int x = left; x < right + step; x += step) {
                    if (x >= right || !data.isWall(x, y)) {
                        paintWall(brush, scale.at(start - 0.5, y - 0.5), scale.at(x - 0.5, y + step - 0.5));
                        start = x + step;
                    }
                }
            }
        }

        /** On whole pixels, so that rows show no seam. */
        private static void paintWall(Brush brush, Point2D from, Point2D to) {
            if (to.getX() > from.getX()) {
                brush.fill(
                        Box.between(
                                Math.rint(from.getX()),
                                Math.rint(from.getY()),
                                Math.rint(to.getX()),
                                Math.rint(to.getY())),
                        0,
                        Tone.WIRE);
            }
        }
    }

    /** A level of triangles. */
    record Mesh(MeshLevel level, MeshPlan plan, BiPredicate<Target, Target> sight) implements MapLevel {
        @Override
        public Optional<Rectangle2D> extent() {
            return Optional.of(plan.extent());
        }

        @Override
        public boolean isOpen(double x, double y, double height) {
            return level.isOnNavmesh(x, y, height);
        }

        @Override
        public PreviewBody settle(PreviewBody figure) {
            double floor = level.floorAt(figure.x(), figure.y(), plan.storeys(), storeyOf(figure))
                    .orElse(figure.elevation());
            return figure.with(PreviewBody.ELEVATION, Math.rint(100 * floor) / 100);
        }

        @Override
        public boolean onOneStorey(PreviewBody one, PreviewBody other) {
            return storeyOf(one) == storeyOf(other);
        }

        private int storeyOf(PreviewBody figure) {
            return Storey.indexAt(figure.elevation(), plan.storeys());
        }

        @Override
        public void paint(Brush brush, MapScale scale, PreviewBody agent) {
            MeshPlan.Sheet sheet = plan.sheets().get(storeyOf(agent));
            brush.fill(scale.onMap(plan.footprint()), Tone.WIRE.at(0.15));
            brush.fill(scale.onMap(sheet.navmesh()), Tone.WIRE.at(0.35));
            brush.stroke(scale.onMap(sheet.walls()), Tone.MUTED, 1.5);
        }
    }
}
