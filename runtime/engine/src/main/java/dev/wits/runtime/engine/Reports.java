package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Fault;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.observe.Observers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Passes a simulation's log lines and faults to whoever listens. */
public final class Reports {
    private final Observers observers;
    private final List<BiConsumer<Agent, String>> logListeners = new ArrayList<>();
    private final List<Consumer<Fault>> faultListeners = new ArrayList<>();
    private final Map<CompiledNode, Set<Object>> reported = new HashMap<>();

    Reports(Observers observers) {
        this.observers = observers;
    }

    void onLog(BiConsumer<Agent, String> listener) {
        logListeners.add(listener);
    }

    void onFault(Consumer<Fault> listener) {
        faultListeners.add(listener);
    }

    public void log(LiveAgent agent, String message) {
        if (logListeners.isEmpty()) {
            logger().log(System.Logger.Level.INFO, agent.name() + ": " + message);
        }
        logListeners.forEach(listener -> listener.accept(agent, message));
        observers.forEach(observer -> observer.logged(agent, message));
    }

    /** Reports a fault, unless the same kind has been reported at that element before. */
    public void fault(LiveAgent agent, CompiledNode element, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError fatal) {
            throw fatal;
        }
        if (agent.observers != null) {
            agent.observers.call(agent.observers.nodes, observer -> observer.tripped(agent, element, thrown));
        }
        boolean ours = thrown instanceof FaultException;
        Object kind = ours ? String.valueOf(thrown.getMessage()) : thrown.getClass();
        if (!reported.computeIfAbsent(element, unused -> new HashSet<>()).add(kind)) {
            return;
        }

        String path = element.path();
        Origin at = element.origin();
        String message = explain(thrown) + " (in " + path + ", agent " + agent.name() + ")";
        Optional<Throwable> cause = ours ? Optional.empty() : Optional.of(thrown);
        Fault fault = new Reported(at.file(), at.line(), at.column(), message, agent, path, cause);
        if (faultListeners.isEmpty()) {
            logger().log(System.Logger.Level.WARNING, fault.toString(), cause.orElse(null));
        }
        for (Consumer<Fault> listener : faultListeners) {
            try {
                listener.accept(fault);
            } catch (RuntimeException e) {
                // The node that faulted has yet to end, so nothing may unwind past it.
                logger().log(System.Logger.Level.ERROR, "A fault listener threw on: " + fault, e);
            }
        }
        observers.forEach(observer -> observer.faulted(fault));
    }

    /** Words a fault, without saying where it was. */
    public static String explain(Throwable thrown) {
        return thrown instanceof FaultException
                ? String.valueOf(thrown.getMessage())
                : "the game's code threw " + describe(thrown);
    }

    private static String describe(Throwable thrown) {
        String where = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().startsWith("java."))
                .map(frame -> " at " + frame)
                .findFirst()
                .orElse("");
        return thrown.toString().replaceAll("\\R", " ") + where;
    }

    private static System.Logger logger() {
        return System.getLogger("dev.wits");
    }

    private record Reported(
            String file, int line, int column, String message, Agent agent, String nodePath, Optional<Throwable> cause)
            implements Fault {
        @Override
        public boolean isError() {
            return true;
        }

        @Override
        public String toString() {
            return Origin.at(file, line, column).error(message).toString();
        }
    }
}
