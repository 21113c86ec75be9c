package dev.wits.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.engine.save.SharedMemoryNames;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.NodeMemory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers the memories that {@code Key} and {@code Scope} share, across all the programs of a library. */
final class MemoryKeys implements SharedMemoryNames {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    NodeMemory memoryOf(CompiledNode node, @Nullable Value key, StateAllocator allocator) {
        Home scope = Home.valueOf(node.text("Scope").toUpperCase(Locale.ROOT));
        if (key == null && scope == Home.AGENT) {
            return NodeMemory.own(node.is(TreeNodes.COOLDOWN) ? allocator.time("ready") : allocator.bits("memory"));
        }
        String kind = node.type().name() + " " + node.text("Scope");
        if (key != null && !(key instanceof Constant)) {
            // Remembering each key that it has seen spares a tick from building the whole name.
            Map<String, Integer> seen = new ConcurrentHashMap<>();
            Function<String, Integer> number = text -> numberOf(kind + " key " + text);
            return NodeMemory.shared(scope, agent -> seen.computeIfAbsent(key.show(agent), number));
        }
        int number = numberOf(kind + (key instanceof Constant fixed ? " key " + fixed.value() : " at " + node.key()));
        return NodeMemory.shared(scope, agent -> number);
    }

    @Override
    public synchronized String nameOf(int number) {
        // A node that has never run holds 0, whether or not there is such a memory.
        return number < names.size() ? names.get(number) : "";
    }

    @Override
    public synchronized int numberOf(String name) {
        if (numbers.putIfAbsent(name, names.size()) == null) {
            names.add(name);
        }
        return requireNonNull(numbers.get(name));
    }
}
