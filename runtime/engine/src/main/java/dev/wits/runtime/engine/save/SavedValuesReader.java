package dev.wits.runtime.engine.save;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a tree that a {@link SavedValuesWriter} made.
 *
 * @param owner whose state it is, for errors and losses
 */
record SavedValuesReader(Map<?, ?> values, String owner, LiveSimulation simulation, List<RestoreLoss> lost)
        implements StateReader {
    @Override
    public boolean has(String name) {
        return values.containsKey(name);
    }

    @Override
    public boolean bool(String name) {
        return get(name, Boolean.class);
    }

    @Override
    public int integer(String name) {
        return get(name, Integer.class);
    }

    @Override
    public long longInteger(String name) {
        return get(name, Long.class);
    }

    @Override
    public double number(String name) {
        return get(name, Double.class);
    }

    @Override
    public String text(String name) {
        return get(name, String.class);
    }

    @Override
    public Entity entity(String name) {
        return has(name) && values.get(name) == null ? LiveEntity.gone(simulation) : get(name, Entity.class);
    }

    @Override
    public int[] integers(String name) {
        return items(name, Integer.class).mapToInt(Integer::intValue).toArray();
    }

    @Override
    public long[] longIntegers(String name) {
        return items(name, Long.class).mapToLong(Long::longValue).toArray();
    }

    @Override
    public double[] numbers(String name) {
        return items(name, Double.class).mapToDouble(Double::doubleValue).toArray();
    }

    @Override
    public StateReader group(String name) {
        return readerOf(get(name, Map.class));
    }

    @Override
    public List<StateReader> list(String name) {
        return has(name) ? items(name, Map.class).map(this::readerOf).toList() : List.of();
    }

    @Override
    public void reportLoss(String what) {
        lost.add(new RestoreLoss(owner, what));
    }

    private StateReader readerOf(Map<?, ?> group) {
        return new SavedValuesReader(group, owner, simulation, lost);
    }

    private <T> T get(String name, Class<T> type) {
        return cast(name, values.get(name), type);
    }

    private <T> Stream<T> items(String name, Class<T> type) {
        List<?> list = get(name, List.class);
        return list.stream().map(item -> cast(name, item, type));
    }

    private <T> T cast(String name, @Nullable Object value, Class<T> type) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("This save is damaged, or from another version of the game: it has no "
                    + type.getSimpleName() + " named " + name + " for " + owner);
        }
        return type.cast(value);
    }
}
