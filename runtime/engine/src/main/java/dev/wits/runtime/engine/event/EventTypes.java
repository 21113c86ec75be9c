package dev.wits.runtime.engine.event;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Store;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.StoreSlot;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events that a library knows. Each field, known by its name and type, has one number in all of them. */
public final class EventTypes {
    private final Map<String, Integer> fieldNumbers = new HashMap<>();
    private final Map<String, Type> byName = new HashMap<>();
    private final Type plain = new Type(Map.of(), Map.of(), new Store(0, 0), name -> null);
    private final Set<String> names = new LinkedHashSet<>();
    private final String[] prefixes;
    private int mostLongs;
    private int mostRefs;

    /** The data that events of one name carry. */
    public static final class Type {
        private final Map<String, StoreSlot> byName;
        private final @Nullable StoreSlot[] byNumber;
        final Store defaults;
        final boolean hasData;
        final ObjectClass.Source objectClasses;

        private Type(
                Map<String, StoreSlot> byName,
                Map<Integer, StoreSlot> numbered,
                Store defaults,
                ObjectClass.Source objectClasses) {
            this.objectClasses = objectClasses;
            this.byName = byName;
            this.byNumber = new StoreSlot
                    [numbered.keySet().stream().mapToInt(n -> n + 1).max().orElse(0)];
            numbered.forEach((number, slot) -> byNumber[number] = slot);
            this.defaults = defaults;
            this.hasData = !byName.isEmpty();
        }

        public Map<String, StoreSlot> fields() {
            return byName;
        }

        public @Nullable StoreSlot field(String name) {
            return byName.get(name);
        }

        public @Nullable StoreSlot field(int number) {
            return number >= 0 && number < byNumber.length ? byNumber[number] : null;
        }
    }

    /** Takes the events that are declared, and the names of those that the files send or wait for. */
    public EventTypes(Collection<DeclaredType> declared, Set<String> used, ObjectClass.Source objectClasses) {
        declared.forEach(event -> add(event, objectClasses));
        names.addAll(used);
        prefixes = names.toArray(String[]::new);
    }

    private void add(DeclaredType event, ObjectClass.Source objectClasses) {
        StoreLayout layout = new StoreLayout();
        Map<String, StoreSlot> named = new HashMap<>();
        Map<Integer, StoreSlot> numbered = new HashMap<>();
        for (Parameter parameter : event.parameters()) {
            Object initial = parameter.variable().initial() instanceof Expr.Constant constant
                    ? constant.value()
                    : parameter.type().zero();
            StoreSlot slot = layout.slot(parameter.type(), initial);
            fieldNumbers.putIfAbsent(key(parameter.name(), parameter.type()), fieldNumbers.size());
            named.put(parameter.name(), slot);
            numbered.put(fieldNumber(parameter.name(), parameter.type()), slot);
        }
        Store defaults = layout.template();
        mostLongs = Math.max(mostLongs, defaults.longs.length);
        mostRefs = Math.max(mostRefs, defaults.refs.length);
        names.add(event.name());
        byName.put(event.name(), new Type(named, numbered, defaults, objectClasses));
    }

    /** Returns an event's type. One that is not declared carries nothing. */
    public Type named(String event) {
        return byName.getOrDefault(event, plain);
    }

    /** Returns whether an event has a known name, goes on from one after a dot, or is for an agent that takes any. */
    public boolean includes(Event event, LiveAgent receiver) {
        if (names.contains(event.name())) {
            return true;
        }
        for (String prefix : prefixes) {
            if (event.matches(prefix)) {
                return true;
            }
        }
        return receiver.program().listensFor(event);
    }

    /** Says what is wrong with a name that is not known. */
    public String complaintAbout(String name) {
        return "no file and no code knows the event " + Spelling.quote(name) + "; "
                + Spelling.advice(name, names, "check its name, or declare it with <EventType>");
    }

    /** Returns the type of events that carry nothing. */
    public Type plain() {
        return plain;
    }

    /** Returns a field's number, or -1 if no event has it. */
    public int fieldNumber(String name, ValueType type) {
        return fieldNumbers.getOrDefault(key(name, type), -1);
    }

    /** Makes an event with room for the data of any type. */
    public Event newEvent() {
        return new Event(plain, mostLongs, mostRefs);
    }

    private static String key(String name, ValueType type) {
        return name + ":" + type;
    }
}
