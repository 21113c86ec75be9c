package dev.wits.runtime.engine;

import dev.wits.runtime.engine.save.SaveFormat;
import java.util.Map;

/**
 * The archetype that an agent was spawned or swapped as, and the variant at that time. Saves and reloads keep these even
 * where no set is extended, since later files may extend one.
 *
 * @param extendsSets whether its behaviour differs from the plain one for that reason
 */
public record SpawnedAs(String archetype, String variant, boolean extendsSets) {
    /** Of an agent that was given a behaviour. */
    public static final SpawnedAs NONE = new SpawnedAs("", "", false);

    /** Reads it from a saved agent. */
    public static SpawnedAs in(Map<?, ?> saved) {
        return saved.containsKey("archetype")
                ? new SpawnedAs(
                        SaveFormat.get(saved, "archetype", String.class),
                        SaveFormat.get(saved, "variant", String.class),
                        SaveFormat.get(saved, "extendsSets", Boolean.class))
                : NONE;
    }

    public void saveIn(Map<String, Object> saved) {
        if (!archetype.isEmpty()) {
            saved.put("archetype", archetype);
            saved.put("variant", variant);
            saved.put("extendsSets", extendsSets);
        }
    }
}
