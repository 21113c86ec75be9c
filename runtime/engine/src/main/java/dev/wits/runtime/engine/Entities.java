package dev.wits.runtime.engine;

import dev.wits.runtime.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A simulation's entities, in the order of their ids, and the ways to find one. */
public final class Entities {
    /** It may hold some that have been removed since the latest tick began. */
    final List<LiveEntity> all = new ArrayList<>();

    /** The last that was added with each name, which leads to the earlier ones. */
    private final Map<String, LiveEntity> named = new HashMap<>();

    /** It holds ids, since a garbage collector would lay the entities out in the order of a table that held them. */
    private final Map<BodyHash, List<Long>> idsByBodyHash = new HashMap<>();

    /** Serves every look-up, so that a property which gives a body allocates nothing. */
    private final BodyHash wanted = new BodyHash();

    private static final class BodyHash {
        private int hash;

        BodyHash of(Body body) {
            hash = System.identityHashCode(body);
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof BodyHash key && key.hash == hash;
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    void add(LiveEntity entity) {
        all.add(entity);
        Body body = entity.body();
        if (body != LiveSimulation.NO_BODY) {
            idsByBodyHash
                    .computeIfAbsent(new BodyHash().of(body), unused -> new ArrayList<>(1))
                    .add(entity.id());
        }
        LiveEntity earlier = body.name().isEmpty() ? null : named.put(body.name(), entity);
        if (earlier != null) {
            earlier.laterNamesake = entity;
            entity.earlierNamesake = earlier;
        }
    }

    /** Lets an entity's body be added anew, though the entity itself may last until the end of the tick. */
    void releaseBody(LiveEntity entity) {
        idsByBodyHash.computeIfPresent(wanted.of(entity.body()), (hash, ids) -> {
            ids.remove(Long.valueOf(entity.id()));
            return ids.isEmpty() ? null : ids;
        });
    }

    void remove(LiveEntity entity) {
        entity.exists = false;
        LiveEntity earlier = entity.earlierNamesake;
        LiveEntity later = entity.laterNamesake;
        if (earlier != null) {
            earlier.laterNamesake = later;
        }
        if (later != null) {
            later.earlierNamesake = earlier;
        } else if (earlier != null) {
            named.put(entity.body().name(), earlier);
        } else {
            named.remove(entity.body().name(), entity);
        }
        entity.earlierNamesake = null;
        entity.laterNamesake = null;
    }

    public List<LiveEntity> existing() {
        return all.stream().filter(LiveEntity::exists).toList();
    }

    public @Nullable LiveEntity named(String name) {
        return named.get(name);
    }

    public @Nullable LiveEntity withBody(Body body) {
        List<Long> ids = idsByBodyHash.getOrDefault(wanted.of(body), List.of());
        for (int i = 0; i < ids.size(); i++) {
            LiveEntity entity = withId(ids.get(i));
            if (entity != null && entity.body() == body) {
                return entity;
            }
        }
        return null;
    }

    public @Nullable LiveEntity withId(long id) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        LiveEntity found = low < all.size() ? all.get(low) : null;
        return found != null && found.id() == id && found.exists ? found : null;
    }
}
