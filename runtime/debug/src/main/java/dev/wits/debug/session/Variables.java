package dev.wits.debug.session;

import dev.wits.protocol.message.VariableState;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.value.ValueType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Reads an agent's variables for people, without changing anything. */
final class Variables {
    private static final MathContext DIGITS = new MathContext(6);

    private Variables() {}

    /** Returns the variables of the agent's behaviour, then those of each behaviour that it is running. */
    static List<VariableState> of(LiveAgent agent) {
        Set<Frame> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Variable> shared = new HashSet<>();
        List<VariableState> states = new ArrayList<>();
        for (Task node : agent.program().nodes()) {
            Frame frame = node.site().frame();
            if ((frame.caller() == null || node.isRunning(agent)) && seen.add(frame)) {
                addFrame(agent, frame, shared, states);
            }
        }
        return states;
    }

    private static void addFrame(LiveAgent agent, Frame frame, Set<Variable> shared, List<VariableState> states) {
        for (Variable variable : frame.behavior().variables().values()) {
            Value value = frame.variables().get(variable);
            boolean own =
                    variable.home() == Variable.Home.LOCAL || variable.home().isParameter();
            if (value != null && (own || shared.add(variable))) {
                String owner = own && frame.caller() != null ? frame.behavior().name() + "." : "";
                states.add(new VariableState(
                        owner + variable.name(), variable.type().name(), scopeOf(variable), show(value, agent)));
            }
        }
    }

    private static String scopeOf(Variable variable) {
        return switch (variable.home()) {
            case AGENT -> "Agent";
            case TEAM -> "Team";
            case WORLD -> "World";
            case LOCAL -> "Local";
            case IN_PARAMETER, OUT_PARAMETER -> "Parameter";
        };
    }

    private static String show(Value value, LiveAgent agent) {
        try {
            if (value.isNull(agent)) {
                return "null";
            }
            return switch (value.type().kind()) {
                case LIST, BOOL, INT -> value.show(agent);
                case FLOAT -> round(value.number(agent)) + (value.type().equals(ValueType.DURATION) ? "s" : "");
                case STRING -> '"' + value.show(agent) + '"';
                case VECTOR, TARGET -> show(value.vector(agent));
            };
        } catch (RuntimeException fault) {
            // A parameter stands for its caller's expression, which may have no value just now.
            return "unknown: " + fault.getMessage();
        }
    }

    private static String show(Spot spot) {
        if (spot.entity() != null) {
            return spot.toString();
        }
        return "(" + round(spot.x()) + ", " + round(spot.y()) + (spot.z() == 0 ? "" : ", " + round(spot.z())) + ")";
    }

    private static String round(double number) {
        BigDecimal exact = BigDecimal.valueOf(number);
        return (number == Math.rint(number) ? exact : exact.round(DIGITS))
                .stripTrailingZeros()
                .toPlainString();
    }
}
