package dev.wits.world.mesh.bake;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Box;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.Polygon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a level's layers from one set of obstacles to another, a step at a time. The steps are the same on every run. */
public final class Rebake {
    private static final int REHEARSALS = 40;

    private final Steps steps = new Steps();
    private final List<Obstacle> obstacles;
    private final Solids solids;
    private final List<Layer> layers = new ArrayList<>();
    private int stepsDone;

    /** Takes the layers as they are, the closed obstacles that they were baked with, and those that are closed now. */
    public Rebake(BakedLevel level, List<Layer> before, List<Obstacle> were, List<Obstacle> are) {
        this.obstacles = are;
        this.solids = new Solids(level.triangles(), are);
        Set<Obstacle> changed = new HashSet<>(were);
        for (Obstacle obstacle : are) {
            if (!changed.remove(obstacle)) {
                changed.add(obstacle);
            }
        }
        List<Box> boxes = changed.stream().map(Box::new).toList();
        steps.next(steps.repeat(before.size(), size -> {
            Layer old = before.get(size);
            LayerBake bake = new LayerBake(steps, solids, level.settings(), old.size(), old);
            layers.add(bake.layer);
            return 4 * are.size() + bake.bakeAround(boxes, level.layers().get(size));
        }));
    }

    /** Bakes obstacles all over a level, only so that the code has been run. */
    public static void rehearse(BakedLevel level) {
        Layer layer = level.layers().get(0);
        List<Polygon> polygons = Arrays.stream(layer.tiles())
                .flatMap(tile -> Arrays.stream(tile.polygons()))
                .toList();
        double side = layer.size().height();
        for (int i = 0; i < REHEARSALS && !polygons.isEmpty(); i++) {
            Polygon polygon = polygons.get(i * polygons.size() / REHEARSALS);
            Spot base = new Spot(polygon.x(0), polygon.y(0), polygon.z(0));
            Obstacle crate = new Obstacle("", base, side, side, side, i, true, false);
            new Rebake(level, List.of(layer), List.of(), List.of(crate)).steps.runAll();
        }
    }

    /** Takes one step, and returns its work. */
    public int step() {
        stepsDone++;
        return steps.run();
    }

    public boolean isDone() {
        return steps.isEmpty();
    }

    public int stepsDone() {
        return stepsDone;
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    public Solids solids() {
        return solids;
    }

    /** Returns the new layers, once it is done. */
    public List<Layer> layers() {
        return List.copyOf(layers);
    }
}
