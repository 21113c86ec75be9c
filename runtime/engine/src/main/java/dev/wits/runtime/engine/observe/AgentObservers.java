package dev.wits.runtime.engine.observe;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The observers of one agent, sorted by what they observe. An agent that nobody watches has none of these. */
public final class AgentObservers {
    public final NodeObserver[] nodes;
    public final ScoringObserver[] scoring;
    final PlanObserver[] plans;
    public final DataObserver[] data;
    public final InputObserver[] witnesses;
    private final InputCapture capture;

    AgentObservers(List<Observer> observers, InputCapture capture) {
        this.nodes = only(NodeObserver.class, observers).toArray(NodeObserver[]::new);
        this.scoring = only(ScoringObserver.class, observers).toArray(ScoringObserver[]::new);
        this.plans = only(PlanObserver.class, observers).toArray(PlanObserver[]::new);
        this.data = only(DataObserver.class, observers).toArray(DataObserver[]::new);
        this.witnesses = only(InputObserver.class, observers).toArray(InputObserver[]::new);
        this.capture = capture;
    }

    static <T> List<T> only(Class<T> kind, List<Observer> observers) {
        return observers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Calls a hook with the input capture muted, since what observers evaluate is not the agent's doing. */
    public <T> void call(T[] observers, Consumer<T> hook) {
        capture.mute();
        try {
            for (T observer : observers) {
                hook.accept(observer);
            }
        } finally {
            capture.unmute();
        }
    }

    /** Returns the first result that an observer forces on a node, or null. */
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        capture.mute();
        try {
            Status forced = null;
            for (NodeObserver observer : nodes) {
                Status own = observer.ticking(agent, node);
                forced = forced == null ? own : forced;
            }
            return forced;
        } finally {
            capture.unmute();
        }
    }

    public void changed(LiveAgent agent, LinkedVariable variable) {
        capture.changed(agent, variable);
        call(data, observer -> observer.changed(agent, variable));
    }
}
