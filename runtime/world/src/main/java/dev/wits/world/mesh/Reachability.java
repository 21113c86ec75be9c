package dev.wits.world.mesh;

import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Islands;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which polygons lead to which, by walking, jumps and the game's links. It remembers the latest islands asked from. */
final class Reachability {
    private static final int REMEMBERED = 256;

    private final Islands islands;
    private final List<Hop> links;
    private final int[] starts = new int[REMEMBERED];
    private final @Nullable BitSet[] reached = new BitSet[REMEMBERED];

    Reachability(Islands islands, List<Hop> links) {
        this.islands = islands;
        this.links = links;
    }

    boolean leads(int from, int to) {
        int start = islands.of(from);
        int end = islands.of(to);
        if (start == end) {
            return true;
        }
        int slot = start % REMEMBERED;
        BitSet known = reached[slot];
        if (known == null || starts[slot] != start) {
            known = reachedFrom(start);
            reached[slot] = known;
            starts[slot] = start;
        }
        return known.get(end);
    }

    private BitSet reachedFrom(int start) {
        BitSet found = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int island = waiting.removeLast();
            if (!found.get(island)) {
                found.set(island);
                waiting.addAll(islands.jumpsFrom(island));
                for (Hop link : links) {
                    if (islands.of(link.from()) == island) {
                        waiting.add(islands.of(link.to()));
                    }
                }
            }
        }
        return found;
    }
}
