package dev.wits.runtime.engine.save;

import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Saves and restores what the world and its parts keep themselves. */
final class WorldSave {
    private static final String KEY = "parts";

    private final LiveSimulation simulation;
    private final Map<String, Saveable> parts = new LinkedHashMap<>();

    WorldSave(LiveSimulation simulation) {
        this.simulation = simulation;
        // The world comes first, since it may restore the bodies that its parts read.
        if (simulation.world() instanceof Saveable own) {
            parts.put("world", own);
        }
        new TreeMap<>(simulation.world().savedParts()).forEach((name, part) -> {
            if (parts.put(name, part) != null) {
                throw new IllegalStateException("A Saveable world cannot also have a part named world; rename it");
            }
        });
    }

    void save(Map<String, Object> into, BiConsumer<Saveable, StateWriter> save) {
        Map<String, Object> trees = new LinkedHashMap<>();
        parts.forEach((name, part) -> trees.put(name, SavedValuesWriter.treeOf(out -> save.accept(part, out))));
        into.put(KEY, trees);
    }

    void restore(Map<?, ?> from, List<RestoreLoss> lost, BiConsumer<Saveable, StateReader> restore) {
        Map<?, ?> trees = from.containsKey(KEY) ? SaveFormat.get(from, KEY, Map.class) : Map.of();
        parts.forEach((name, part) -> {
            if (trees.get(name) instanceof Map<?, ?> tree) {
                restore.accept(part, new SavedValuesReader(tree, "the " + name, simulation, lost));
            } else {
                lost.add(new RestoreLoss("the " + name, "the save holds none of its state"));
            }
        });
        trees.forEach((name, tree) -> {
            if (!parts.containsKey(name) && !Map.of().equals(tree)) {
                lost.add(new RestoreLoss(
                        "the " + name, "this world has no place for its saved state, which is left out"));
            }
        });
    }
}
