package dev.wits.runtime.engine.save;

import dev.wits.runtime.engine.Entities;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.save.SaveFormat.EntityName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, in a running simulation, the entities that one saved agent knew. No two of them become the same one. */
final class EntityMatcher {
    private EntityMatcher() {}

    /** Matches the agent's own entity first, then those with the same id and name, then names that leave no doubt. */
    static Map<EntityName, LiveEntity> match(Map<?, ?> saved, LiveEntity self, List<RestoreLoss> lost) {
        Entities entities = self.simulation.entities;
        Map<EntityName, LiveEntity> found = new HashMap<>();
        if (saved.get("self") instanceof EntityName own) {
            found.put(own, self);
        }
        Set<LiveEntity> taken = new HashSet<>(found.values());
        Map<String, List<EntityName>> unmatched = new TreeMap<>();
        Set<EntityName> others = new LinkedHashSet<>(namesIn(saved).toList());
        others.removeAll(found.keySet());
        for (EntityName name : others) {
            LiveEntity same = entities.withId(name.id());
            if (same != null && same.body().name().equals(name.name()) && taken.add(same)) {
                found.put(name, same);
            } else {
                unmatched
                        .computeIfAbsent(name.name(), unused -> new ArrayList<>())
                        .add(name);
            }
        }
        unmatched.forEach((name, wanted) -> {
            List<LiveEntity> free = Stream.iterate(entities.named(name), Objects::nonNull, each -> each.earlierNamesake)
                    .filter(each -> !taken.contains(each))
                    .toList();
            if (free.size() == 1 && wanted.size() == 1) {
                found.put(wanted.get(0), free.get(0));
            } else {
                String why = free.isEmpty() ? "is not here" : "cannot be told from others of that name";
                wanted.forEach(each -> lost.add(new RestoreLoss(
                        self.name(), "entity " + each.id() + " \"" + name + "\", which it knew, " + why)));
            }
        });
        return found;
    }

    private static Stream<EntityName> namesIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return namesIn(map.values());
        }
        if (value instanceof Collection<?> items) {
            return items.stream().flatMap(EntityMatcher::namesIn);
        }
        return value instanceof EntityName name && !name.equals(EntityName.GONE) ? Stream.of(name) : Stream.empty();
    }
}
