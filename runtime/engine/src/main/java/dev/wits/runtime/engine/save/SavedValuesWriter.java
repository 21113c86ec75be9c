package dev.wits.runtime.engine.save;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Entity;
import dev.wits.runtime.StateWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gathers the game's state as a tree of the values that {@link SaveFormat} can write. */
final class SavedValuesWriter implements StateWriter {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private SavedValuesWriter() {}

    static Map<String, Object> treeOf(Consumer<StateWriter> save) {
        SavedValuesWriter writer = new SavedValuesWriter();
        save.accept(writer);
        return writer.values;
    }

    @Override
    public StateWriter put(String name, boolean value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, int value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, long value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, double value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, String value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, Entity value) {
        return with(name, value);
    }

    @Override
    public StateWriter put(String name, int[] value) {
        return with(name, Arrays.stream(value).boxed().toList());
    }

    @Override
    public StateWriter put(String name, long[] value) {
        return with(name, Arrays.stream(value).boxed().toList());
    }

    @Override
    public StateWriter put(String name, double[] value) {
        return with(name, Arrays.stream(value).boxed().toList());
    }

    @Override
    public StateWriter group(String name) {
        SavedValuesWriter group = new SavedValuesWriter();
        with(name, group.values);
        return group;
    }

    @Override
    @SuppressWarnings("unchecked") // A list that this did not make cannot be changed, so adding to it throws.
    public StateWriter add(String list) {
        SavedValuesWriter group = new SavedValuesWriter();
        ((List<Object>) values.computeIfAbsent(list, unused -> new ArrayList<>())).add(group.values);
        return group;
    }

    private StateWriter with(String name, Object value) {
        if (values.put(name, requireNonNull(value, name)) != null) {
            throw new IllegalArgumentException("The name " + name + " is saved twice; give each value its own");
        }
        return this;
    }
}
