package dev.wits.runtime.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Saves linked lists that share their tails as one table. A row begins with the number of the earlier row that it
 * links to, so the table can be neither deep nor circular.
 */
public final class ChainTable<T> {
    private static final int NONE = -1;

    private final IdentityHashMap<T, Integer> numbers = new IdentityHashMap<>();
    private final List<List<?>> rows = new ArrayList<>();
    private final Function<T, @Nullable T> link;
    private final Function<T, List<?>> fields;

    public ChainTable(Function<T, @Nullable T> link, Function<T, List<?>> fields) {
        this.link = link;
        this.fields = fields;
    }

    /** Adds an item and all that it links to, unless they are here, and returns its row. */
    public int numberOf(@Nullable T item) {
        Deque<T> unnumbered = new ArrayDeque<>();
        for (T at = item; at != null && !numbers.containsKey(at); at = link.apply(at)) {
            unnumbered.push(at);
        }
        for (T each : unnumbered) {
            rows.add(List.of(numbers.getOrDefault(link.apply(each), NONE), fields.apply(each)));
            numbers.put(each, rows.size() - 1);
        }
        return numbers.getOrDefault(item, NONE);
    }

    /** Returns the table, which grows as items are added. */
    public List<List<?>> rows() {
        return rows;
    }

    /** Makes an item of each row, from the item that it links to and its fields. */
    public static <T> List<T> read(List<?> rows, BiFunction<@Nullable T, List<?>, T> make) {
        List<T> items = new ArrayList<>();
        for (Object each : rows) {
            List<?> row = (List<?>) each;
            items.add(make.apply(at(items, row.get(0)), (List<?>) row.get(1)));
        }
        return items;
    }

    public static <T> @Nullable T at(List<T> items, Object number) {
        return number.equals(NONE) ? null : items.get((Integer) number);
    }
}
