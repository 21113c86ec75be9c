package dev.wits.protocol.why;

import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Answers for the sensors of a tree or a state, while they are on. */
record SensorsExplainer(NodeStates states) {
    private static final int MOST_WRITES = 3;

    Why about(Element sensors, String subject) {
        Why answer = Why.of(subject + " have been on since tick "
                        + states.stateOf(sensors).orElseThrow().tick() + ".")
                .and("They tick before the rest, and decide nothing.");
        List<VariableState> written = states.mind().variables().stream()
                .filter(variable -> variable.write() != null && isBy(sensors, variable.write()))
                .sorted(Comparator.comparingLong(variable -> -writeOf(variable).tick()))
                .limit(MOST_WRITES)
                .toList();
        for (VariableState variable : written) {
            VariableWrite write = writeOf(variable);
            answer = answer.and(write.by() + " set `" + variable.name() + "` to " + variable.value() + " at tick "
                    + write.tick() + ".");
        }
        return written.isEmpty()
                ? answer
                : new Why(answer.sentences(), null, written.get(0).write());
    }

    private static VariableWrite writeOf(VariableState variable) {
        return Objects.requireNonNull(variable.write());
    }

    private boolean isBy(Element sensors, VariableWrite write) {
        if (write.node() == null) {
            return false;
        }
        List<String> calls =
                states.mind().node(write.node()).map(NodeState::calls).orElse(List.of());
        return Stream.concat(Stream.of(write.node()), calls.stream())
                .flatMap(key -> states.index().find(key).stream())
                .flatMap(Element::outwards)
                .anyMatch(sensors::equals);
    }
}
