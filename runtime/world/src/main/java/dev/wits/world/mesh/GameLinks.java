package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.mesh.tile.MeshLink;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The teleports and other links that the game has added. They need no baking. */
final class GameLinks {
    private final List<MeshLink> all = new ArrayList<>();
    private final Set<String> closed = new TreeSet<>();
    private List<MeshLink> open = List.of();
    private int version;

    List<MeshLink> all() {
        return List.copyOf(all);
    }

    /** Returns the same list until something changes. */
    List<MeshLink> open() {
        return open;
    }

    int version() {
        return version;
    }

    void add(MeshLink link) {
        if (!all.contains(link)) {
            all.add(link);
            changed();
        }
    }

    boolean remove(String name) {
        closed.remove(name);
        boolean any = all.removeIf(link -> link.name().equals(name));
        if (any) {
            changed();
        }
        return any;
    }

    boolean setOpen(String name, boolean isOpen) {
        boolean any = all.stream().anyMatch(link -> link.name().equals(name));
        if (any && (isOpen ? closed.remove(name) : closed.add(name))) {
            changed();
        }
        return any;
    }

    private void changed() {
        open = all.stream().filter(link -> !closed.contains(link.name())).toList();
        version++;
    }

    long hash() {
        long sum = 0;
        for (MeshLink link : open) {
            // An enum's own hash differs from run to run.
            sum = 1_000_003 * sum
                    + List.of(link.name(), link.kind().name(), link.from(), link.to(), link.seconds())
                            .hashCode();
        }
        return sum;
    }

    void save(StateWriter out) {
        all.forEach(link -> link.save(out.add("links").put("open", !closed.contains(link.name()))));
    }

    void restore(StateReader in) {
        for (StateReader saved : in.list("links")) {
            MeshLink link = MeshLink.restore(saved);
            add(link);
            setOpen(link.name(), saved.bool("open"));
        }
    }
}
