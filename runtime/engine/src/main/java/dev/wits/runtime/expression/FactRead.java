package dev.wits.runtime.expression;

import dev.wits.program.DeclaredType;
import dev.wits.program.FactQuery;
import dev.wits.program.Parameter;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.HeldValues;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code hasFact}, {@code countFacts} and {@code findFact}. It reads the same table that a planner imagines changes in. */
public final class FactRead extends ItemValue {
    private static final FaultException NO_FACT = new FaultException("no fact has these values; check hasFact first");

    /** Null if the agent's behaviour has no such facts, which only a debugger can ask about. */
    private final @Nullable LinkedVariable table;

    private final Value[] given;

    /** Where each of the given values stands in a fact. */
    private final int[] places;

    /** Where the value that it gives stands, or -1. */
    private final int wanted;

    private FactRead(ValueType type, @Nullable LinkedVariable table, List<Value> given, int[] places, int wanted) {
        super(type);
        this.table = table;
        this.given = given.toArray(new Value[0]);
        this.places = places;
        this.wanted = wanted;
    }

    static FactRead of(
            ValueType type, FactQuery query, DeclaredType kind, @Nullable LinkedVariable table, List<Value> given) {
        List<String> names = kind.parameters().stream().map(Parameter::name).toList();
        int[] places = query.given().keySet().stream().mapToInt(names::indexOf).toArray();
        return new FactRead(type, table, given, places, names.indexOf(query.wanted()));
    }

    /** Returns the same question about other values, which a script has worked out. */
    public FactRead about(List<Value> values) {
        return new FactRead(type(), table, values, places, wanted);
    }

    @Override
    public boolean bool(LiveAgent agent) {
        return wanted < 0 ? search(agent, false) >= 0 : super.bool(agent);
    }

    @Override
    public double number(LiveAgent agent) {
        return wanted < 0 ? search(agent, true) : super.number(agent);
    }

    @Override
    @Nullable
    Object item(LiveAgent agent) {
        int oldest = search(agent, false);
        if (oldest < 0) {
            throw NO_FACT;
        }
        return ((List<?>) facts(agent).get(oldest)).get(wanted);
    }

    /** Returns all the facts that it goes through. */
    public List<?> facts(LiveAgent agent) {
        return table == null ? List.of() : table.items(agent);
    }

    /** Returns how many facts fit, or else the index of the oldest that does, which is -1 for none. */
    private int search(LiveAgent agent, boolean counts) {
        HeldValues held = agent.simulation().held;
        int first = held.size();
        try {
            for (Value value : given) {
                held.push(value, agent);
            }
            List<?> facts = facts(agent);
            int count = 0;
            for (int i = 0; i < facts.size(); i++) {
                if (fits((List<?>) facts.get(i), held, first)) {
                    if (!counts) {
                        return i;
                    }
                    count++;
                }
            }
            return counts ? count : -1;
        } finally {
            held.dropTo(first);
        }
    }

    private boolean fits(List<?> fact, HeldValues held, int first) {
        for (int i = 0; i < places.length; i++) {
            if (!held.isSame(first + i, fact.get(places[i]))) {
                return false;
            }
        }
        return ListElements.isCurrent(fact);
    }
}
