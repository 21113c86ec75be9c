package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.SpawnArguments;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.plan.FactPattern;

/** Changes an agent from outside its behaviour, as an archetype, a scenario or a test asks. */
public record AgentInitializer(Linker linker) {

    /** Gives an agent the arguments, and then the {@code Set}s, of an archetype, a variant or a scenario's entity. */
    void prepare(LiveAgent agent, CompiledNode settings, SpawnArguments fromGame) {
        reportingFaults(agent, settings, () -> giveArguments(agent, settings, fromGame));
        settings.parts(TestSteps.SET).forEach(set -> reportingFaults(agent, set, () -> set(agent, set)));
    }

    /** Makes a change outside any node. A fault in it writes nothing, and is reported at its step. */
    public static void reportingFaults(LiveAgent agent, CompiledNode step, Runnable change) {
        try {
            change.run();
        } catch (RuntimeException fault) {
            agent.report(step, fault);
        }
    }

    /** Gives an agent the arguments that a test or the like has for its behaviour. */
    public void giveArguments(LiveAgent agent, CompiledNode spawner) {
        giveArguments(agent, spawner, SpawnArguments.NONE);
    }

    private void giveArguments(LiveAgent agent, CompiledNode spawner, SpawnArguments fromGame) {
        CallFrame frame = agent.program().frame();
        for (Parameter parameter : frame.behavior().parameters()) {
            Expr given = spawner.arguments().get(parameter.name());
            if (given != null && !fromGame.has(parameter)) {
                ((LinkedVariable) frame.valueOf(parameter.variable())).assign(agent, link(given, agent));
            }
        }
    }

    /** Carries out a test's {@code AddFact}. An agent has no room for a kind of fact that its behaviour never uses. */
    public void addFact(LiveAgent agent, CompiledNode step) {
        DeclaredType type = linker.palette().typeNamedBy(step).orElseThrow();
        LinkedVariable table = agent.program().shared(linker.shared.numberOf(type.factTable()));
        if (table != null) {
            FactPattern fact = FactPattern.whole(table, type, step, expr -> link(expr, agent));
            table.put(agent, fact.added(agent));
        }
    }

    /** Carries out a {@code Set} of a scenario or a test. */
    public void set(LiveAgent agent, CompiledNode set) {
        ((LinkedVariable) link(set.value("Variable"), agent)).assign(agent, link(set.value("Value"), agent));
    }

    private Value link(Expr expr, LiveAgent agent) {
        return linker.link(expr, agent.program().frame().top());
    }
}
