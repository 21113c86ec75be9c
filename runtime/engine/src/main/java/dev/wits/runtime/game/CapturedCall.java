package dev.wits.runtime.game;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.runtime.Action;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.InputCapture;
import dev.wits.runtime.engine.observe.InputObserver;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import java.util.LinkedHashMap;
import java.util.Map;

/** Calls a node's action, condition or control while the {@link InputCapture} listens. An exception is heard as a failure. */
public final class CapturedCall {
    private final DeclaredType type;
    private final Map<String, Value> inputs = new LinkedHashMap<>();
    private final Map<String, LinkedVariable> outputs = new LinkedHashMap<>();

    public CapturedCall(DeclaredType type, NodeSetup setup) {
        this.type = type;
        for (Parameter parameter : type.parameters()) {
            Value argument = setup.arguments().get(parameter.name());
            if (argument != null && !parameter.isOutput()) {
                inputs.put(parameter.name(), argument);
            } else if (argument instanceof LinkedVariable output
                    && !output.name().isEmpty()) {
                outputs.put(parameter.name(), output);
            }
        }
    }

    public void start(Action action, LiveAgent agent) {
        InputCapture capture = agent.simulation().capture;
        capture.preview(agent, type.name(), inputs);
        boolean started = false;
        try {
            started = capture.unheard(() -> {
                action.start(agent);
                return true;
            });
        } finally {
            if (!started) {
                tell(agent, Status.FAILURE);
            }
        }
    }

    public Status tick(Action action, LiveAgent agent) {
        InputCapture capture = agent.simulation().capture;
        Status status = null;
        capture.hasTickedChild = false;
        try {
            status = capture.unheard(() -> action.tick(agent));
            return status;
        } finally {
            if (capture.hasTickedChild) {
                capture.tell(InputObserver::tickedChild);
            }
            tell(agent, status == null || (type.instant() && status == Status.RUNNING) ? Status.FAILURE : status);
        }
    }

    private void tell(LiveAgent agent, Status status) {
        agent.simulation().capture.tell(observer -> observer.answered(Source.RESULT, type.name(), status, outputs));
    }
}
