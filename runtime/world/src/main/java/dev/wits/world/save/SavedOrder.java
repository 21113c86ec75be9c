package dev.wits.world.save;

import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Keeps the order of the kit's queues and lists through a save. What an action holds is saved by that action, with its
 * rank in the list. Actions resume in the order of their agents, so the lists are sorted afterwards.
 */
public final class SavedOrder {
    private final IdentityHashMap<Collection<?>, IdentityHashMap<Object, Integer>> saved = new IdentityHashMap<>();
    private final IdentityHashMap<Collection<?>, IdentityHashMap<Object, Integer>> restored = new IdentityHashMap<>();

    /** Returns an item's rank in a list, which is counted only once for each save. */
    public int of(Collection<?> list, Object item) {
        return saved.computeIfAbsent(list, SavedOrder::count).getOrDefault(item, 0);
    }

    private static IdentityHashMap<Object, Integer> count(Collection<?> list) {
        IdentityHashMap<Object, Integer> ranks = new IdentityHashMap<>();
        list.forEach(item -> ranks.put(item, ranks.size()));
        return ranks;
    }

    /** Notes the saved rank of an item that is back in its list. */
    public void restore(Collection<?> list, Object item, int rank) {
        restored.computeIfAbsent(list, unused -> new IdentityHashMap<>()).put(item, rank);
    }

    /** Sorts what has been restored, behind whatever was there already. Call it before each tick and each save. */
    public void settle() {
        if (!restored.isEmpty() || !saved.isEmpty()) {
            restored.forEach(SavedOrder::sort);
            restored.clear();
            saved.clear();
        }
    }

    private static <T> void sort(Collection<T> list, IdentityHashMap<Object, Integer> ranks) {
        List<T> sorted = list.stream()
                .sorted(Comparator.comparingInt(item -> ranks.getOrDefault(item, -1)))
                .toList();
        list.clear();
        list.addAll(sorted);
    }
}
