package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.Program;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a library's blackboard variables, and its tables of facts. Those with the same name, type and scope are one variable, whichever
 * blackboards declare them, so behaviours with different blackboards can run each other.
 */
public final class BlackboardSlots {
    private record Identity(String name, ValueType type, Home home) {
        static Identity of(Variable variable) {
            return new Identity(variable.name(), variable.type(), variable.home());
        }
    }

    private final Map<Identity, Integer> numbers = new HashMap<>();
    private final List<@Nullable LinkedVariable> widerThanAgent = new ArrayList<>();
    public final Store teamTemplate;
    public final Store worldTemplate;

    public BlackboardSlots(Program program) {
        StoreLayout team = new StoreLayout();
        StoreLayout world = new StoreLayout();
        List<Variable> all = new ArrayList<>();
        program.blackboards().values().forEach(blackboard -> all.addAll(blackboard.values()));
        program.palette().types(Namespace.FACT).forEach(fact -> all.add(fact.factTable()));
        for (Variable variable : all) {
            if (numbers.putIfAbsent(Identity.of(variable), numbers.size()) == null) {
                StoreLayout layout = variable.home() == Home.TEAM ? team : world;
                widerThanAgent.add(variable.home() == Home.AGENT ? null : reserve(variable, variable.home(), layout));
            }
        }
        teamTemplate = team.template();
        worldTemplate = world.template();
    }

    /** Reserves room for a blackboard's variable, which starts at its default. */
    public static LinkedVariable reserve(Variable variable, Home home, StoreLayout layout) {
        return new LinkedVariable(variable.name(), home, layout.slot(variable.type(), initial(variable)));
    }

    /** Reserves room for a variable of one use of a behaviour. */
    public static LinkedVariable local(Variable variable, StateAllocator allocator) {
        StoreSlot slot = allocator.slot("variable " + variable.name(), variable.type(), initial(variable));
        return new LinkedVariable(variable.name(), Home.LOCAL, slot);
    }

    private static @Nullable Object initial(Variable variable) {
        return variable.initial() instanceof Expr.Constant constant
                ? constant.value()
                : ((Expr.RandomDuration) variable.initial()).shortest();
    }

    public int numberOf(Variable variable) {
        return requireNonNull(numbers.get(Identity.of(variable)));
    }

    /** Returns a table by number that has the team's and the world's variables, and gaps for an agent's. */
    public @Nullable LinkedVariable[] newTable() {
        return widerThanAgent.toArray(new LinkedVariable[0]);
    }

    /** Returns the variables of teams, or of the world. */
    public List<LinkedVariable> in(Home home) {
        return widerThanAgent.stream()
                .filter(variable -> variable != null && variable.home() == home)
                .toList();
    }
}
