package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Operators and methods on lists. Those that make a list allocate it. */
final class Lists {
    private Lists() {}

    static Value of(ValueType type, List<Value> items) {
        return making(type, agent -> {
            List<?> all =
                    items.stream().map(item -> ListElements.of(item, agent)).toList();
            agent.simulation().valueLimits.admitList(all, List.of());
            return all;
        });
    }

    /** Adds an item, or all the items of another list. */
    static Value plus(ValueType type, Value list, Value more) {
        return making(type, agent -> {
            List<?> first = list.items(agent);
            List<?> second = itemsOf(more, agent);
            agent.simulation().valueLimits.admitList(first, second);
            List<@Nullable Object> all = new ArrayList<>(first.size() + second.size());
            all.addAll(first);
            all.addAll(second);
            return all;
        });
    }

    /** Takes out every item that equals one, or any in another list. */
    static Value minus(ValueType type, Value list, Value unwanted) {
        return making(type, agent -> {
            Set<@Nullable Object> out = new HashSet<>();
            itemsOf(unwanted, agent).forEach(item -> out.add(ListElements.keyOf(item)));
            return list.items(agent).stream()
                    .filter(item -> !out.contains(ListElements.keyOf(item)))
                    .toList();
        });
    }

    static Value contains(Value list, Value item) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return has(list.items(agent), ListElements.of(item, agent));
            }
        };
    }

    static Value size(Value list) {
        return new Value(ValueType.INT) {
            @Override
            public int whole(LiveAgent agent) {
                return list.items(agent).size();
            }
        };
    }

    static Value item(ValueType type, Value list, Value index) {
        return new ItemValue(type) {
            @Override
            @Nullable
            Object item(LiveAgent agent) {
                return ListElements.at(list.items(agent), index.whole(agent));
            }
        };
    }

    private static List<?> itemsOf(Value value, LiveAgent agent) {
        return value.type().isList() ? value.items(agent) : Collections.singletonList(ListElements.of(value, agent));
    }

    private static boolean has(List<?> list, @Nullable Object item) {
        for (int i = 0; i < list.size(); i++) {
            if (ListElements.same(list.get(i), item)) {
                return true;
            }
        }
        return false;
    }

    private static Value making(ValueType type, Function<LiveAgent, List<?>> make) {
        return new Value(type) {
            @Override
            public List<?> items(LiveAgent agent) {
                return make.apply(agent);
            }
        };
    }
}
