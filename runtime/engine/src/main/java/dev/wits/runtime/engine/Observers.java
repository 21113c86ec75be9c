package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.runtime.Status;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A simulation's observers. Each agent points straight at those that watch it. Use it on the simulation's thread. */
public final class Observers {
    private final List<LiveAgent> agents;

    /** Replaced rather than changed, so that an observer can leave while it is being called. */
    private Observer[] all = {};

    Observers(List<LiveAgent> agents) {
        this.agents = agents;
    }

    public void add(Observer observer) {
        all = Stream.concat(Arrays.stream(all), Stream.of(observer)).toArray(Observer[]::new);
        refresh();
    }

    public void remove(Observer observer) {
        all = Arrays.stream(all).filter(other -> !other.equals(observer)).toArray(Observer[]::new);
        refresh();
    }

    /** Asks again who watches each agent. */
    public void refresh() {
        agents.forEach(this::refresh);
    }

    void refresh(LiveAgent agent) {
        Observer watchers = null;
        Witness[] witnesses = Tap.NOBODY;
        for (Observer observer : all) {
            if (observer.watches(agent)) {
                watchers = watchers == null ? observer : new Both(watchers, observer);
                Witness witness = observer.witness(agent);
                if (witness != null) {
                    watchers = new Both(watchers, witness);
                    witnesses = Arrays.copyOf(witnesses, witnesses.length + 1);
                    witnesses[witnesses.length - 1] = witness;
                }
            }
        }
        agent.witnesses = witnesses;
        agent.observer =
                watchers == null || witnesses.length == 0 ? watchers : new Aside(watchers, agent.simulation().tap);
    }

    void forEach(Consumer<Observer> call) {
        for (Observer observer : all) {
            call.accept(observer);
        }
    }

    boolean halt(LiveAgent agent, Task node) {
        boolean stopped = false;
        for (Observer observer : all) {
            stopped |= observer.halt(agent, node);
        }
        return stopped;
    }

    private record Both(Observer first, Observer second) implements Observer {
        @Override
        public void starting(LiveAgent agent, Task node) {
            first.starting(agent, node);
            second.starting(agent, node);
        }

        @Override
        public void ticked(LiveAgent agent, Task node, Status status) {
            first.ticked(agent, node, status);
            second.ticked(agent, node, status);
        }

        @Override
        public void refused(LiveAgent agent, Task node) {
            first.refused(agent, node);
            second.refused(agent, node);
        }

        @Override
        public void aborted(LiveAgent agent, Task node) {
            first.aborted(agent, node);
            second.aborted(agent, node);
        }

        @Override
        public @Nullable Status ticking(LiveAgent agent, Task node) {
            Status forced = first.ticking(agent, node);
            Status also = second.ticking(agent, node);
            return forced != null ? forced : also;
        }

        @Override
        public void heldBack(LiveAgent agent, Site site, String attribute) {
            first.heldBack(agent, site, attribute);
            second.heldBack(agent, site, attribute);
        }

        @Override
        public void excused(LiveAgent agent, String reason) {
            first.excused(agent, reason);
            second.excused(agent, reason);
        }

        @Override
        public void tripped(LiveAgent agent, CompiledNode element, Throwable thrown) {
            first.tripped(agent, element, thrown);
            second.tripped(agent, element, thrown);
        }

        @Override
        public void left(LiveAgent agent, Site part) {
            first.left(agent, part);
            second.left(agent, part);
        }

        @Override
        public void taking(LiveAgent agent, Site part) {
            first.taking(agent, part);
            second.taking(agent, part);
        }

        @Override
        public void gathering(LiveAgent agent, Site picker) {
            first.gathering(agent, picker);
            second.gathering(agent, picker);
        }

        @Override
        public void picked(LiveAgent agent, CompiledNode picker, Spot winner) {
            first.picked(agent, picker, winner);
            second.picked(agent, picker, winner);
        }

        @Override
        public void entered(LiveAgent agent, Site state, int index) {
            first.entered(agent, state, index);
            second.entered(agent, state, index);
        }

        @Override
        public void deciding(LiveAgent agent, Task selector) {
            first.deciding(agent, selector);
            second.deciding(agent, selector);
        }

        @Override
        public void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
            first.scored(agent, consideration, input, share, score);
            second.scored(agent, consideration, input, share, score);
        }

        @Override
        public void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {
            first.joined(agent, consideration, use, amount);
            second.joined(agent, consideration, use, amount);
        }

        @Override
        public void ruledOut(LiveAgent agent, CompiledNode filter, Spot candidate) {
            first.ruledOut(agent, filter, candidate);
            second.ruledOut(agent, filter, candidate);
        }

        @Override
        public void choosing(LiveAgent agent, Ballot ballot, boolean weighted, double cutoff) {
            first.choosing(agent, ballot, weighted, cutoff);
            second.choosing(agent, ballot, weighted, cutoff);
        }

        @Override
        public void weighed(LiveAgent agent, CompiledNode owner, @Nullable Spot candidate, double score, double rank) {
            first.weighed(agent, owner, candidate, score, rank);
            second.weighed(agent, owner, candidate, score, rank);
        }

        @Override
        public void chose(LiveAgent agent, Site option, @Nullable Spot candidate) {
            first.chose(agent, option, candidate);
            second.chose(agent, option, candidate);
        }

        @Override
        public void planning(LiveAgent agent, Task planner) {
            first.planning(agent, planner);
            second.planning(agent, planner);
        }

        @Override
        public void rejected(LiveAgent agent, Site part, Site culprit, Rejection why) {
            first.rejected(agent, part, culprit, why);
            second.rejected(agent, part, culprit, why);
        }

        @Override
        public void changed(LiveAgent agent, Cell variable) {
            first.changed(agent, variable);
            second.changed(agent, variable);
        }

        @Override
        public void scheduled(LiveAgent agent, Event event) {
            first.scheduled(agent, event);
            second.scheduled(agent, event);
        }

        @Override
        public void sent(LiveAgent agent, Event event) {
            first.sent(agent, event);
            second.sent(agent, event);
        }
    }
}
