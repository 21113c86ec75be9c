package dev.wits.runtime.expression;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.Value;
import java.util.function.Predicate;

/** {@code inState} and {@code timeInState}: they look at the machine around an expression, or the one that runs its tree. */
final class StateQueries {
    private static final FaultException NO_STATE = new FaultException(
            "timeInState is read outside any state; use it in a machine, or in a tree that one runs");

    private StateQueries() {}

    static Value inState(String name, NodeSite site) {
        for (NodeSite at = site; at != null; at = at.frame().caller()) {
            ActiveStates machine = at.frame().machine();
            StateChart.State<CompiledNode> state =
                    machine == null ? null : machine.chart().byName().get(name);
            if (machine != null && state != null) {
                return test(agent -> machine.active().has(agent, state.index()));
            }
        }
        // A tree or a test that stands outside the machine asks whichever of the agent's machines is running.
        return test(agent -> agent.program().jobs().anyLoaded(agent, LinkedJob::isIn, name));
    }

    static Value timeInState(NodeSite site) {
        for (NodeSite at = site; at != null; at = at.frame().caller()) {
            ActiveStates machine = at.frame().machine();
            if (machine != null) {
                int state = machine.stateAround(at.node());
                return BuiltInNames.seconds(agent -> Clock.seconds(machine.timeIn(agent, state)));
            }
        }
        return BuiltInNames.seconds(agent -> {
            throw NO_STATE;
        });
    }

    private static Value test(Predicate<LiveAgent> holds) {
        return new Value(ValueType.BOOL) {
            @Override
            public boolean bool(LiveAgent agent) {
                return holds.test(agent);
            }
        };
    }
}
