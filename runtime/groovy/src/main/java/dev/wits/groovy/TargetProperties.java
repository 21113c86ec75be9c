package dev.wits.groovy;

import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.script.ScriptSource;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The properties of a target, the game's among them. The runtime's own expressions read them. */
final class TargetProperties {
    private final Variable owner;
    private final List<Expr.Property> all = new ArrayList<>();

    TargetProperties(ScriptSource any) {
        owner = new Variable("target", ValueType.TARGET, Variable.Home.LOCAL, Expr.Constant.zero(ValueType.TARGET));
        Scope scope = any.scope().withVariables(Map.of(owner.name(), owner));
        Set<String> names = new TreeSet<>(scope.properties().keySet());
        names.addAll(BuiltInProperty.of(ValueType.TARGET).keySet());
        Set<String> getters = new HashSet<>(Set.of("Class", "MetaClass"));
        for (String name : names) {
            try {
                if (Expressions.parse(owner.name() + "." + name, scope) instanceof Expr.Property property
                        && !property.type().isObject()
                        && getters.add(StubWriter.capital(name))) {
                    all.add(property);
                }
            } catch (BadValue e) {
                // No expression can name it, so no script needs to.
            }
        }
    }

    List<Expr.Property> all() {
        return all;
    }

    /** Links a property of one target. */
    Value of(ScriptPosition target, int number, LiveAgent agent) {
        CallFrame own = agent.program().frame();
        CallFrame frame = new CallFrame(
                own.behavior(), own.job(), null, Map.of(owner, target.asValue()), null, own.candidates(), own.facts());
        return agent.simulation().programs().link(all.get(number), frame.top());
    }
}
