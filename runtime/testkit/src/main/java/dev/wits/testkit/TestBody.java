package dev.wits.testkit;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.Body;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.expression.Constant;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.value.NameLists;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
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
    static BodyReader reader(String name) {
        Function<Body, @Nullable Object> read = body -> ((TestBody) body).properties.get(name);
        return new BodyReader(
                name, body -> Constant.numberOf(read.apply(body)), body -> Objects.toString(read.apply(body), ""));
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
        return Constant.numberOf(settings.get("Rank"));
    }

    boolean isHidden() {
        return Constant.numberOf(settings.get("Hidden")) != 0;
    }

    @Override
    public double x() {
        return Constant.numberOf(settings.get("X"));
    }

    @Override
    public double y() {
        return Constant.numberOf(settings.get("Y"));
    }

    @Override
    public double z() {
        return Constant.numberOf(settings.get("Z"));
    }

    @Override
    public double facing() {
        return Constant.numberOf(settings.get("Facing"));
    }
}
