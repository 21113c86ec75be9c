package dev.wits.world.grid;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.List;
import java.util.stream.IntStream;

/** A door or an obstacle: cells that are walls while it is closed. */
public record Barrier(String name, List<Integer> cells, boolean closed, boolean isDoor) {
    void save(StateWriter out) {
        int[] numbers = cells.stream().mapToInt(Integer::intValue).toArray();
        out.put("name", name).put("cells", numbers).put("closed", closed).put("isDoor", isDoor);
    }

    static Barrier restore(StateReader in, NavGrid grid) {
        IntStream cells = IntStream.of(in.integers("cells")).map(grid::requireCell);
        return new Barrier(in.text("name"), cells.boxed().toList(), in.bool("closed"), in.bool("isDoor"));
    }
}
