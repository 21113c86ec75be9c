package dev.wits.runtime.conformance;

import dev.wits.program.value.Point;
import dev.wits.runtime.Body;
import dev.wits.runtime.Scenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A body whose fields and properties a script sets. */
final class ScriptedBody implements Body {
    private final String name;
    private final Map<String, Object> fields = new HashMap<>();
    private Predicate<String> tags = tag -> false;

    ScriptedBody(String name) {
        this.name = name;
    }

    void change(Map<String, Object> given) {
        fields.putAll(given);
        if (given.containsKey("tags")) {
            tags = Json.list(given.get("tags"))::contains;
        }
    }

    void placeAs(Scenario.Placement placement) {
        change(placement.properties());
        change(Map.of("x", placement.x(), "y", placement.y(), "z", placement.z(), "facing", placement.facing()));
        change(Map.of("side", placement.side(), "role", placement.role(), "rank", placement.rank()));
        tags = placement::hasTag;
    }

    double number(String field) {
        return ((Number) fields.getOrDefault(field, 0)).doubleValue();
    }

    Object field(String field) {
        return fields.get(field);
    }

    Point point(String field) {
        return ScriptValues.point(fields.getOrDefault(field, List.of(0.0, 0.0, 0.0)));
    }

    boolean flag(String field) {
        return (Boolean) fields.getOrDefault(field, false);
    }

    String text(String field) {
        return (String) fields.getOrDefault(field, "");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String side() {
        return text("side");
    }

    @Override
    public double x() {
        return number("x");
    }

    @Override
    public double y() {
        return number("y");
    }

    @Override
    public double z() {
        return number("z");
    }

    @Override
    public double facing() {
        return number("facing");
    }

    @Override
    public boolean hasTag(String tag) {
        return tags.test(tag);
    }

    @Override
    public String role() {
        return text("role");
    }

    @Override
    public double rank() {
        return number("rank");
    }
}
