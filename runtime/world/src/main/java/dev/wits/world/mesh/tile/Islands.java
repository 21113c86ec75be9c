package dev.wits.world.mesh.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The sets of polygons that one can walk between, and the jumps between them. They tell if a way exists, with no search. */
public final class Islands {
    /** How many polygons or tiles one step of labelling looks at. */
    private static final int BATCH = 512;

    private final Tile[] tiles;
    private final int[][] labels;
    private final List<Set<Integer>> jumpsFrom = new ArrayList<>();

    private int[] waiting = new int[64];
    private int waitingCount;
    private int nextTile;
    private int nextPolygon;
    private int nextJumps;

    /** Takes tiles that will be complete when labelling begins. */
    public Islands(Tile[] tiles) {
        this.tiles = tiles;
        this.labels = new int[tiles.length][];
    }

    /** Returns the island of a polygon. */
    public int of(int id) {
        return labels[Layer.tileOf(id)][Layer.indexOf(id)] - 1;
    }

    /** Returns the islands that one jump leads to from an island. */
    public Set<Integer> jumpsFrom(int island) {
        return jumpsFrom.get(island);
    }

    public boolean isLabelled() {
        return nextJumps == tiles.length;
    }

    /** Goes on labelling, and returns the work that it did. */
    public int label() {
        int work = 0;
        for (; work < BATCH && !isLabelled(); work++) {
            if (waitingCount > 0) {
                int id = waiting[--waitingCount];
                for (Portal portal : tiles[Layer.tileOf(id)].portals()[Layer.indexOf(id)]) {
                    reach(portal.to());
                }
            } else if (nextTile == tiles.length) {
                for (Hop jump : tiles[nextJumps++].jumps()) {
                    jumpsFrom.get(of(jump.from())).add(of(jump.to()));
                    work++;
                }
            } else if (nextPolygon == tiles[nextTile].polygons().length) {
                nextTile++;
                nextPolygon = 0;
            } else if (labelsOf(nextTile)[nextPolygon] == 0) {
                jumpsFrom.add(new TreeSet<>());
                reach(Layer.id(nextTile, nextPolygon));
            } else {
                nextPolygon++;
            }
        }
        return work;
    }

    /** Puts a polygon on the newest island, unless it is on one. Labels count from 1. */
    private void reach(int id) {
        int[] ofTile = labelsOf(Layer.tileOf(id));
        if (ofTile[Layer.indexOf(id)] == 0) {
            ofTile[Layer.indexOf(id)] = jumpsFrom.size();
            if (waitingCount == waiting.length) {
                waiting = Arrays.copyOf(waiting, 2 * waitingCount);
            }
            waiting[waitingCount++] = id;
        }
    }

    private int[] labelsOf(int tile) {
        if (labels[tile] == null) {
            labels[tile] = new int[tiles[tile].polygons().length];
        }
        return labels[tile];
    }
}
