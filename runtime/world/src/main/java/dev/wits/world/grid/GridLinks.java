package dev.wits.world.grid;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A level's links, of which some are closed. */
public final class GridLinks {
    private final List<GridLink> all = new ArrayList<>();
    private final Set<GridLink> closed = new HashSet<>();
    private final BitSet starts = new BitSet();
    private final List<Runnable> watchers = new ArrayList<>();
    private List<GridLink> open = List.of();

    GridLinks(Runnable changed) {
        watch(changed);
    }

    /** Has a watcher told whenever those that are open change. */
    void watch(Runnable changed) {
        watchers.add(changed);
    }

    /** Makes some open links the only ones. */
    void replaceAll(List<GridLink> links) {
        all.clear();
        closed.clear();
        all.addAll(links);
        update();
    }

    void add(GridLink link, boolean twoWay, boolean isOpen) {
        GridLink back = new GridLink(link.name(), link.to(), link.from(), link.cost(), link.teleports());
        List<GridLink> added = twoWay ? List.of(link, back) : List.of(link);
        all.addAll(added);
        if (!isOpen) {
            closed.addAll(added);
        }
        update();
    }

    /** Makes an open link the only one of its name. */
    public void put(GridLink link, boolean twoWay) {
        all.removeIf(other -> other.name().equals(link.name()));
        closed.removeIf(other -> other.name().equals(link.name()));
        add(link, twoWay, true);
    }

    /** Opens or closes those of a name, and returns whether there are any. */
    public boolean setOpen(String name, boolean isOpen) {
        List<GridLink> named =
                all.stream().filter(link -> link.name().equals(name)).toList();
        if (isOpen) {
            named.forEach(closed::remove);
        } else {
            closed.addAll(named);
        }
        update();
        return !named.isEmpty();
    }

    public List<GridLink> all() {
        return Collections.unmodifiableList(all);
    }

    public List<GridLink> open() {
        return open;
    }

    /** Tells whether an open link starts in a cell. */
    public boolean startIn(int cell) {
        return starts.get(cell);
    }

    void save(StateWriter out) {
        all.forEach(link -> link.save(out.add("links").put("closed", closed.contains(link))));
    }

    void restore(StateReader in, NavGrid grid) {
        all.clear();
        closed.clear();
        for (StateReader saved : in.list("links")) {
            GridLink link = GridLink.restore(saved, grid);
            all.add(link);
            if (saved.bool("closed")) {
                closed.add(link);
            }
        }
        update();
    }

    private void update() {
        List<GridLink> now = all.stream().filter(link -> !closed.contains(link)).toList();
        if (!now.equals(open)) {
            open = now;
            starts.clear();
            open.forEach(link -> starts.set(link.from()));
            watchers.forEach(Runnable::run);
        }
    }
}
