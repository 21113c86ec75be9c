package dev.wits.runtime.engine;

import dev.wits.runtime.Status;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The observers of one agent, sorted by what they observe. An agent that nobody watches has none of these. */
final class AgentObservers {
    final NodeObserver[] nodes;
    final ScoringObserver[] scoring;
    final PlanObserver[] plans;
    final DataObserver[] data;
    final Witness[] witnesses;
    private final Tap tap;

    AgentObservers(List<Observer> observers, Tap tap) {
        this.nodes = only(NodeObserver.class, observers).toArray(NodeObserver[]::new);
        this.scoring = only(ScoringObserver.class, observers).toArray(ScoringObserver[]::new);
        this.plans = only(PlanObserver.class, observers).toArray(PlanObserver[]::new);
        this.data = only(DataObserver.class, observers).toArray(DataObserver[]::new);
        this.witnesses = only(Witness.class, observers).toArray(Witness[]::new);
        this.tap = tap;
    }

    static <T> List<T> only(Class<T> kind, List<Observer> observers) {
        return observers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Calls a hook with the tap muted, since what observers evaluate is not the agent's doing. */
    <T> void call(T[] observers, Consumer<T> hook) {
        tap.mute();
        try {
            for (T observer : observers) {
                hook.accept(observer);
            }
        } finally {
            tap.unmute();
        }
    }

    /** Returns the first result that an observer forces on a node, or null. */
    @Nullable
    Status ticking(LiveAgent agent, Task node) {
        tap.mute();
        try {
            Status forced = null;
            for (NodeObserver observer : nodes) {
                Status own = observer.ticking(agent, node);
                forced = forced == null ? own : forced;
            }
            return forced;
        } finally {
            tap.unmute();
        }
    }

    void changed(LiveAgent agent, Cell variable) {
        tap.changed(agent, variable);
        call(data, observer -> observer.changed(agent, variable));
    }
}
