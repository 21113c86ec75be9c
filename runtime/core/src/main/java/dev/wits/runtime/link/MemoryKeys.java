package dev.wits.runtime.link;

import dev.wits.runtime.engine.Layout;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.Memory;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.expression.Variable.Home;
import dev.wits.schema.project.Node;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers the memories that {@code Key} and {@code Scope} share, across all the programs of a library. */
final class MemoryKeys {
    private record Kind(ElementType type, Home scope) {}

    private final Map<Kind, Map<Object, Integer>> numbers = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();

    Memory memoryOf(Node node, @Nullable Value key, Layout layout) {
        Home scope = Home.valueOf(node.text("Scope").toUpperCase(Locale.ROOT));
        if (key == null && scope == Home.AGENT) {
            return Memory.own(layout);
        }
        Map<Object, Integer> ofKind =
                numbers.computeIfAbsent(new Kind(node.type(), scope), kind -> new ConcurrentHashMap<>());
        Function<Object, Integer> next = unused -> count.getAndIncrement();
        if (key != null && !(key instanceof Constant)) {
            return Memory.shared(scope, agent -> ofKind.computeIfAbsent(key.show(agent), next));
        }
        Object fixed = key instanceof Constant constant ? String.valueOf(constant.value()) : node.element();
        int number = ofKind.computeIfAbsent(fixed, next);
        return Memory.shared(scope, agent -> number);
    }
}
