package dev.wits.debug.watch;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.value.BadValue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an agent's body through expressions such as {@code self.health}, by which the properties are also named. */
public final class BodyProperties {
    private static final String UNREADABLE = "unreadable";

    private BodyProperties() {}

    /** Returns those of the game's own properties that this body has. */
    public static Map<String, Value> declared(LiveAgent agent, SourceMap sourceMap) {
        return link(sourceMap.programs().palette().properties().keySet(), agent, sourceMap);
    }

    static Map<String, Value> position(LiveAgent agent, SourceMap sourceMap) {
        return link(List.of("position"), agent, sourceMap);
    }

    private static Map<String, Value> link(Collection<String> properties, LiveAgent agent, SourceMap sourceMap) {
        CompiledNode top = agent.program().frame().behavior().definition();
        Map<String, Value> linked = new LinkedHashMap<>();
        for (String property : properties) {
            try {
                Value value = agent.link(Expressions.parse("self." + property, sourceMap.scopeAt(top)));
                ListElements.of(value, agent);
                linked.put("self." + property, value);
            } catch (BadValue | RuntimeException notOfThisBody) {
                // Not every body is of the class that has the property.
            }
        }
        return linked;
    }

    /** Returns something to compare with another reading, even of a value that has a fault. */
    public static @Nullable Object read(Value value, LiveAgent agent) {
        try {
            return ListElements.of(value, agent);
        } catch (RuntimeException fault) {
            return UNREADABLE;
        }
    }
}
