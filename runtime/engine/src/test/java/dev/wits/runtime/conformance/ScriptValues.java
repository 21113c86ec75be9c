package dev.wits.runtime.conformance;

import dev.wits.program.value.Point;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.VectorKey;
import java.util.List;

/** Turns the values in a script into the engine's. A place is three numbers, and an entity goes by its name. */
final class ScriptValues {
    private record Spot(double x, double y, double z, double facing, Entity entity) implements Target {}

    private ScriptValues() {}

    /** Stores a value through any kind of key. */
    static void set(Object key, Agent agent, Object value) {
        if (key instanceof BoolKey flag) {
            flag.set(agent, (Boolean) value);
        } else if (key instanceof IntKey whole) {
            whole.set(agent, ((Double) value).intValue());
        } else if (key instanceof FloatKey number) {
            number.set(agent, (Double) value);
        } else if (key instanceof StringKey text) {
            text.set(agent, (String) value);
        } else if (value instanceof List<?>) {
            Point at = point(value);
            if (key instanceof VectorKey vector) {
                vector.set(agent, at.x(), at.y(), at.z());
            } else {
                ((TargetKey) key).set(agent, at.x(), at.y(), at.z());
            }
        } else {
            ((TargetKey) key).set(agent, entity(agent, value));
        }
    }

    static Point point(Object value) {
        List<Object> numbers = Json.list(value);
        return new Point((Double) numbers.get(0), (Double) numbers.get(1), (Double) numbers.get(2));
    }

    static Entity entity(Agent agent, Object name) {
        Body body = agent.world(ScriptedWorld.class).bodies.get((String) name);
        return body == null ? null : agent.simulation().entityOf(body);
    }

    static Target target(Agent agent, Object value) {
        if (value instanceof List<?>) {
            Point at = point(value);
            return new Spot(at.x(), at.y(), at.z(), 0, null);
        }
        return value == null ? null : new Spot(0, 0, 0, 0, entity(agent, value));
    }

    /** JSON has no such numbers as "Infinity", so a script gives those as text. */
    static double number(Object value) {
        return value instanceof String text ? Double.parseDouble(text) : (Double) value;
    }
}
