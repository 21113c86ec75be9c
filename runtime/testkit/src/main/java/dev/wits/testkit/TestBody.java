package dev.wits.testkit;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.Body;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.value.NameLists;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity that a test has placed. */
final class TestBody implements Body {
    private final String name;
    private final Map<String, @Nullable Object> settings = new HashMap<>();
    private final Map<String, @Nullable Object> properties = new HashMap<>();

    TestBody(String name) {
        this.name = name;
    }

    /** Takes what an {@code Entity} step gives, and keeps the rest as it was. */
    void update(CheckedNode step) {
        copyConstants(step.values(), settings);
        copyConstants(step.arguments(), properties);
    }

    private static void copyConstants(Map<String, Expr> given, Map<String, @Nullable Object> into) {
        given.forEach((key, expr) -> into.put(key, ((Expr.Constant) expr).value()));
    }

    /** Reads a property from any dummy. One that no step has given is false, zero or empty. */
    static BodyReader reader(String property) {
        return new BodyReader() {
            @Override
            public double number(Body body) {
                return asNumber(((TestBody) body).properties.get(property));
            }

            @Override
            public String text(Body body) {
                return Objects.toString(((TestBody) body).properties.get(property), "");
            }
        };
    }

    private static double asNumber(@Nullable Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        return Objects.equals(value, true) ? 1 : 0;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String side() {
        return Objects.toString(settings.get("Side"), "");
    }

    @Override
    public boolean hasTag(String tag) {
        return NameLists.names(Objects.toString(settings.get("Tags"), "")).contains(tag);
    }

    @Override
    public String role() {
        return Objects.toString(settings.get("Role"), "");
    }

    @Override
    public double rank() {
        return asNumber(settings.get("Rank"));
    }

    boolean isHidden() {
        return asNumber(settings.get("Hidden")) != 0;
    }

    @Override
    public double x() {
        return asNumber(settings.get("X"));
    }

    @Override
    public double y() {
        return asNumber(settings.get("Y"));
    }

    @Override
    public double z() {
        return asNumber(settings.get("Z"));
    }

    @Override
    public double facing() {
        return asNumber(settings.get("Facing"));
    }
}
