package dev.wits.runtime.conformance;

import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.VectorKey;
import java.util.List;

/** Turns the values in a script into the engine's. A place is three numbers, and an entity goes by its name. */
final class ScriptValues {
    private record Spot(double x, double y, double z, double facing, Entity entity) implements Target {}

    /** The one object type of the game that cases are written for. */
    record Item(String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    private ScriptValues() {}

    static Item item(Object name) {
        return name == null ? null : new Item((String) name);
    }

    /** Returns a value as a game would give it in a list, or as an argument of a spawn. */
    static Object plain(Simulation simulation, ValueType type, Object value) {
        return switch (type.kind()) {
            case BOOL, FLOAT, STRING -> value;
            case INT -> ((Double) value).intValue();
            case VECTOR, TARGET -> target(simulation, value);
            case OBJECT -> item(value);
            case LIST ->
                Json.list(value).stream()
                        .map(item -> plain(simulation, type.item(), item))
                        .toList();
        };
    }

    /** Stores a value through any kind of key. */
    @SuppressWarnings("unchecked") // There is one object type.
    static void set(Object key, ValueType type, Agent agent, Object value) {
        if (key instanceof BoolKey flag) {
            flag.set(agent, (Boolean) value);
        } else if (key instanceof IntKey whole) {
            whole.set(agent, ((Double) value).intValue());
        } else if (key instanceof FloatKey number) {
            number.set(agent, (Double) value);
        } else if (key instanceof StringKey text) {
            text.set(agent, (String) value);
        } else if (key instanceof ObjectKey<?> object) {
            ((ObjectKey<Item>) object).set(agent, item(value));
        } else if (key instanceof ListKey list) {
            list.set(agent, (List<?>) plain(agent.simulation(), type, value));
        } else if (value instanceof List<?>) {
            Point at = point(value);
            if (key instanceof VectorKey vector) {
                vector.set(agent, at.x(), at.y(), at.z());
            } else {
                ((TargetKey) key).set(agent, at.x(), at.y(), at.z());
            }
        } else {
            ((TargetKey) key).set(agent, entity(agent.simulation(), value));
        }
    }

    static Point point(Object value) {
        List<Object> numbers = Json.list(value);
        return new Point((Double) numbers.get(0), (Double) numbers.get(1), (Double) numbers.get(2));
    }

    static Entity entity(Simulation simulation, Object name) {
        Body body = ((ScriptedWorld) simulation.world()).bodies.get((String) name);
        return body == null ? null : simulation.entityOf(body);
    }

    static Target target(Simulation simulation, Object value) {
        if (value instanceof List<?>) {
            Point at = point(value);
            return new Spot(at.x(), at.y(), at.z(), 0, null);
        }
        Entity entity = entity(simulation, value);
        return entity == null ? null : new Spot(0, 0, 0, 0, entity);
    }

    /** JSON has no such numbers as "Infinity", so a script gives those as text. */
    static double number(Object value) {
        return value instanceof String text ? Double.parseDouble(text) : (Double) value;
    }
}
