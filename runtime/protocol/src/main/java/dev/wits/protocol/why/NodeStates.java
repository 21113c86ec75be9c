package dev.wits.protocol.why;

import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.NodeState.Status;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;

/** How the parts of the files stand for one agent, at its latest tick. */
record NodeStates(NodeIndex index, AgentState mind) {
    Optional<NodeState> stateOf(Element element) {
        return mind.node(index.keyOf(element));
    }

    /** Returns how an element stands, if it did anything in the agent's latest tick. */
    Optional<NodeState> current(Element element) {
        return stateOf(element).filter(state -> state.lastTick(mind.tick()) >= mind.tick());
    }

    /** Tells whether an element did anything in the agent's latest tick, and stands in one of some ways. */
    boolean isNow(Element element, Status... wanted) {
        return current(element)
                .filter(state -> List.of(wanted).contains(state.status()))
                .isPresent();
    }

    boolean isRunning(Element element) {
        return isNow(element, Status.RUNNING);
    }

    boolean isSuspended(Element element) {
        return stateOf(element)
                .filter(state -> state.status() == Status.SUSPENDED)
                .isPresent();
    }

    static Optional<Element> parentOf(Element element) {
        return element.parent().filter(parent -> parent.parent().isPresent());
    }

    /** Follows a sentence with the cause that the game gave, if it gave one. */
    static Why because(String sentence, NodeState state) {
        FailureCause cause = state.cause();
        return cause == null ? Why.of(sentence) : new Why(List.of(sentence, cause.text() + "."), null, cause.write());
    }
}
