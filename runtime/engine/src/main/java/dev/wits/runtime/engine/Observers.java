package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A simulation's observers. Each agent points straight at those that watch it. Use it on the simulation's thread. */
public final class Observers {
    private final List<LiveAgent> agents;

    /** Replaced rather than changed, so that an observer can leave while it is being called. */
    private List<Observer> all = List.of();

    private SimulationObserver[] ofSimulation = {};

    Observers(List<LiveAgent> agents) {
        this.agents = agents;
    }

    public void add(Observer observer) {
        replace(Stream.concat(all.stream(), Stream.of(observer)).toList());
    }

    public void remove(Observer observer) {
        replace(all.stream().filter(other -> !other.equals(observer)).toList());
    }

    private void replace(List<Observer> observers) {
        all = observers;
        ofSimulation = AgentObservers.only(SimulationObserver.class, all).toArray(SimulationObserver[]::new);
        refresh();
    }

    /** Asks again who watches each agent. */
    public void refresh() {
        agents.forEach(this::refresh);
    }

    void refresh(LiveAgent agent) {
        List<Observer> watching = new ArrayList<>();
        for (Observer observer : all) {
            if (observer.watches(agent)) {
                watching.add(observer);
                Witness witness = observer.witness(agent);
                if (witness != null) {
                    watching.add(witness);
                }
            }
        }
        agent.observers = watching.isEmpty() ? null : new AgentObservers(watching, agent.simulation().tap);
    }

    void forEach(Consumer<SimulationObserver> call) {
        for (SimulationObserver observer : ofSimulation) {
            call.accept(observer);
        }
    }

    boolean halt(LiveAgent agent, Task node) {
        boolean stopped = false;
        for (SimulationObserver observer : ofSimulation) {
            stopped |= observer.halt(agent, node);
        }
        return stopped;
    }
}
