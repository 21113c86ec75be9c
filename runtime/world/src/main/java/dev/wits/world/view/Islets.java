package dev.wits.world.view;

import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the small islands of a navmesh that no jump leads to from a large one, such as the tops of crates. */
final class Islets {
    /** An island is small if it is under this many squares of a body's height, and is not the largest. */
    private static final double LEAST_AREA = 3;

    /** The polygons of all other islands. */
    final List<Figure> mainland = new ArrayList<>();

    /** The jumps that start on an islet. */
    final Set<MeshLink> jumps = new HashSet<>();

    Islets(Layer layer) {
        Map<Integer, List<Figure>> islands = new HashMap<>();
        Map<Integer, Double> areas = new HashMap<>();
        for (int tile = 0; tile < layer.tiles().length; tile++) {
            for (int index = 0; index < layer.tiles()[tile].polygons().length; index++) {
                int id = Layer.id(tile, index);
                Figure polygon = Figure.of(layer.polygon(id).corners());
                islands.computeIfAbsent(layer.islands().of(id), unused -> new ArrayList<>())
                        .add(polygon);
                areas.merge(layer.islands().of(id), polygon.area(), Double::sum);
            }
        }
        double height = layer.size().height();
        double large = Math.min(LEAST_AREA * height * height, areas.isEmpty() ? 0 : Collections.max(areas.values()));
        areas.values().removeIf(area -> area < large);
        Set<Integer> reached = new HashSet<>();
        for (Deque<Integer> waiting = new ArrayDeque<>(areas.keySet()); !waiting.isEmpty(); ) {
            int island = waiting.remove();
            if (reached.add(island)) {
                mainland.addAll(islands.getOrDefault(island, List.of()));
                waiting.addAll(layer.islands().jumpsFrom(island));
            }
        }
        for (Tile tile : layer.tiles()) {
            for (Hop jump : tile.jumps()) {
                if (!reached.contains(layer.islands().of(jump.from()))) {
                    jumps.add(jump.link());
                }
            }
        }
    }
}
