package dev.wits.runtime.engine.observe;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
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

    public Observers(List<LiveAgent> agents) {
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

    public void refresh(LiveAgent agent) {
        List<Observer> watching = new ArrayList<>();
        for (Observer observer : all) {
            if (observer.watches(agent)) {
                watching.add(observer);
                InputObserver inputObserver = observer.inputObserver(agent);
                if (inputObserver != null) {
                    watching.add(inputObserver);
                }
            }
        }
        agent.observers = watching.isEmpty() ? null : new AgentObservers(watching, agent.simulation().capture);
    }

    public void forEach(Consumer<SimulationObserver> call) {
        for (SimulationObserver observer : ofSimulation) {
            call.accept(observer);
        }
    }

    public boolean halt(LiveAgent agent, Task node) {
        boolean stopped = false;
        for (SimulationObserver observer : ofSimulation) {
            stopped |= observer.halt(agent, node);
        }
        return stopped;
    }
}
