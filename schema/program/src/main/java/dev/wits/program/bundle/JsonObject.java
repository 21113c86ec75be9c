package dev.wits.program.bundle;

import dev.wits.program.Origin;
import dev.wits.program.text.Spelling;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object in a bundle, which knows its place and which of its members have been asked for. Those are objects, lists,
 * strings, numbers, booleans or null. There are two or three for each node, so it keeps them in arrays.
 */
final class JsonObject {
    private static final int FEW = 6;

    private final JsonTree tree;
    private final int line;
    private final int column;
    private String[] names = new String[FEW];
    private @Nullable Object[] values = new Object[FEW];
    private boolean[] used = new boolean[FEW];
    private int size;

    /** Where the members past the first few are. */
    private Map<String, Integer> further = Map.of();

    JsonObject(JsonTree tree, int line, int column) {
        this.tree = tree;
        this.line = line;
        this.column = column;
    }

    void add(String name, @Nullable Object value) throws BadBundle {
        if (has(name)) {
            throw damaged(Spelling.quote(name) + " is given twice");
        }
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            used = Arrays.copyOf(used, 2 * size);
        }
        if (size >= FEW) {
            further = further.isEmpty() ? new HashMap<>() : further;
            further.put(name, size);
        }

        names[size] = name;
        values[size++] = value;
    }

    private int indexOf(String name) {

        for (int i = 0; i < Math.min(size, FEW); i++) {
            if (names[i].hashCode() == name.hashCode() && names[i].equals(name)) {
                return i;
            }
        }
        return size > FEW ? further.getOrDefault(name, -1) : -1;
    }

    Origin place() {
        return Origin.at(tree.file(), line, column);
    }

    BadBundle damaged(String what) {
        return BadBundle.damaged(place(), what);
    }

    List<String> names() {
        return Arrays.asList(names).subList(0, size);
    }

    boolean has(String name) {
        return indexOf(name) >= 0;
    }

    void requireAllUsed() throws BadBundle {
        for (int i = 0; i < size; i++) {
            if (!used[i]) {
                throw damaged(Spelling.quote(names[i]) + " has no meaning here");
            }
        }
    }

    @Nullable
    Object get(String name) throws BadBundle {
        int index = indexOf(name);
        if (index < 0) {
            throw damaged(Spelling.quote(name) + " is missing");
        }
        if (!used[index]) {
            used[index] = true;
            tree.countUse();
        }
        return values[index];
    }

    <T> T get(String name, Class<T> type) throws BadBundle {
        return as(get(name), type, name);
    }

    String text(String name) throws BadBundle {
        return get(name, String.class);
    }

    /** Returns "" for a member that is left out. */
    String optionalText(String name) throws BadBundle {
        return has(name) ? text(name) : "";
    }

    JsonObject object(String name) throws BadBundle {
        return get(name, JsonObject.class);
    }

    JsonObject optionalObject(String name) throws BadBundle {
        return has(name) ? object(name) : new JsonObject(tree, line, column);
    }

    @SuppressWarnings("unchecked") // Each item has just been checked.
    <T> List<T> list(String name, Class<T> itemType) throws BadBundle {
        List<?> items = get(name, List.class);
        for (Object item : items) {
            as(item, itemType, name);
        }
        return (List<T>) items;
    }

    List<JsonObject> optionalObjects(String name) throws BadBundle {
        return has(name) ? list(name, JsonObject.class) : List.of();
    }

    /** Checks a value that stands somewhere in this object. */
    <T> T as(@Nullable Object value, Class<T> type, String what) throws BadBundle {
        if (!type.isInstance(value)) {
            throw damaged(Spelling.quote(what) + " holds the wrong kind of value");
        }
        return type.cast(value);
    }

    int whole(@Nullable Object value, String what) throws BadBundle {
        double number = as(value, Number.class, what).doubleValue();
        if (number != (int) number) {
            throw damaged(Spelling.quote(what) + " is not a whole number of 32 bits");
        }
        return (int) number;
    }

    /** Returns the item of a list that a number stands for. */
    <T> T itemOf(List<T> items, @Nullable Object number, String what) throws BadBundle {
        return items.get(index(number, items.size(), what));
    }

    int index(@Nullable Object number, int count, String what) throws BadBundle {
        int index = whole(number, what);
        if (index < 0 || index >= count) {
            throw damaged("there is no " + what + " " + index);
        }
        return index;
    }

    /** Adds what this object declares to others of its kind. */
    <T> void declare(Map<String, T> declared, String name, T value) throws BadBundle {
        if (declared.put(name, value) != null) {
            throw damaged(Spelling.quote(name) + " is declared twice");
        }
    }
}
