package dev.wits.runtime.plan;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that a node gives for a kind of fact. Facts are lists of values in a list, oldest first, and neither ever changes. */
public final class FactPattern {
    private static final int MOST_FACTS = 10_000;
    private static final FaultException FULL =
            new FaultException("there are 10,000 facts of this kind, which is the limit; remove some");

    final LinkedVariable table;

    /** Null where any value will do. */
    private final @Nullable Value[] given;

    private FactPattern(LinkedVariable table, DeclaredType type, Function<Parameter, @Nullable Value> valueOf) {
        this.table = table;
        this.given = type.parameters().stream().map(valueOf).toArray(Value[]::new);
    }

    /** Describes one fact. What the node leaves out takes its default. */
    public static FactPattern whole(
            LinkedVariable table, DeclaredType type, CompiledNode node, Function<Expr, Value> link) {
        return new FactPattern(table, type, parameter -> link.apply(node.argumentFor(parameter)));
    }

    /** Describes any fact that has the values that a node gives. */
    static FactPattern loose(NodeContext node) {
        return new FactPattern(node.facts(), node.declared(), parameter -> {
            Expr value = node.source().arguments().get(parameter.name());
            return value == null ? null : node.link(value);
        });
    }

    /** Returns the facts with this one, which comes last if it is new. */
    public List<?> added(LiveAgent agent) {
        List<@Nullable Object> fact = evaluate(agent);
        List<?> before = table.items(agent);
        List<Object> facts = new ArrayList<>(before.size() + 1);
        boolean isNew = true;
        for (Object item : before) {
            List<?> known = (List<?>) item;
            if (ListElements.isCurrent(known)) {
                facts.add(known);
                isNew = isNew && !matches(known, fact);
            }
        }
        if (isNew) {
            facts.add(fact);
        }
        if (facts.size() > MOST_FACTS) {
            throw FULL;
        }
        return facts;
    }

    /** Returns the facts without those that it matches. */
    List<?> removed(LiveAgent agent) {
        List<@Nullable Object> wanted = evaluate(agent);
        return current(agent).filter(fact -> !matches(fact, wanted)).toList();
    }

    public List<List<?>> matching(LiveAgent agent) {
        List<@Nullable Object> wanted = evaluate(agent);
        List<List<?>> found = new ArrayList<>();
        for (Object fact : table.items(agent)) {
            if (matches((List<?>) fact, wanted) && ListElements.isCurrent((List<?>) fact)) {
                found.add((List<?>) fact);
            }
        }
        return found;
    }

    private Stream<List<?>> current(LiveAgent agent) {
        return table.items(agent).stream().<List<?>>map(fact -> (List<?>) fact).filter(ListElements::isCurrent);
    }

    private List<@Nullable Object> evaluate(LiveAgent agent) {
        List<@Nullable Object> values = new ArrayList<>(given.length);
        for (Value value : given) {
            values.add(value == null ? null : ListElements.of(value, agent));
        }
        return values;
    }

    private boolean matches(List<?> fact, List<?> wanted) {
        for (int i = 0; i < given.length; i++) {
            if (given[i] != null && !ListElements.same(fact.get(i), wanted.get(i))) {
                return false;
            }
        }
        return true;
    }
}
