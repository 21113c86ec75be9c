package dev.wits.testkit;

import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Body;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.ListElements;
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
    void update(CheckedNode step, LiveAgent agent) {
        step.values().forEach((key, expr) -> settings.put(key, ((Expr.Constant) expr).value()));
        step.arguments().forEach((key, expr) -> {
            Object item = ListElements.of(agent.link(expr), agent);
            // A body is still the same after SaveAndRestore, and an entity is not.
            properties.put(key, item instanceof LiveEntity entity ? entity.body() : item);
        });
    }

    /** Reads a property from any dummy. One that no step has given is false, zero, empty or null. */
    static BodyReader reader(String name) {
        Function<Body, @Nullable Object> read = body -> ((TestBody) body).properties.get(name);
        return new BodyReader(
                name,
                body -> Constant.numberOf(read.apply(body)),
                body -> Objects.toString(read.apply(body), ""),
                body -> GameObject.in(read.apply(body)),
                (body, agent) -> {
                    ValueType type =
                            agent.simulation().programs().palette().properties().getOrDefault(name, ValueType.TARGET);
                    Object given = read.apply(body);
                    return BodyReader.spotOf(given == null ? type.zero() : given, agent);
                });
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
