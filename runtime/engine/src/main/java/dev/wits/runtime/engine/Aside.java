package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.runtime.Status;
import org.jspecify.annotations.Nullable;

/** Keeps the tap deaf while an agent's observers are at work, since what they evaluate is not the agent's doing. */
record Aside(Observer observer, Tap tap) implements Observer {
    @Override
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        tap.mute();
        try {
            return observer.ticking(agent, node);
        } finally {
            tap.unmute();
        }
    }

    @Override
    public void starting(LiveAgent agent, Task node) {
        aside(() -> observer.starting(agent, node));
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        aside(() -> observer.ticked(agent, node, status));
    }

    @Override
    public void refused(LiveAgent agent, Task node) {
        aside(() -> observer.refused(agent, node));
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        aside(() -> observer.aborted(agent, node));
    }

    @Override
    public void heldBack(LiveAgent agent, Site site, String attribute) {
        aside(() -> observer.heldBack(agent, site, attribute));
    }

    @Override
    public void excused(LiveAgent agent, String reason) {
        aside(() -> observer.excused(agent, reason));
    }

    @Override
    public void tripped(LiveAgent agent, CompiledNode element, Throwable thrown) {
        aside(() -> observer.tripped(agent, element, thrown));
    }

    @Override
    public void left(LiveAgent agent, Site part) {
        aside(() -> observer.left(agent, part));
    }

    @Override
    public void taking(LiveAgent agent, Site part) {
        aside(() -> observer.taking(agent, part));
    }

    @Override
    public void gathering(LiveAgent agent, Site picker) {
        aside(() -> observer.gathering(agent, picker));
    }

    @Override
    public void picked(LiveAgent agent, CompiledNode picker, Spot winner) {
        aside(() -> observer.picked(agent, picker, winner));
    }

    @Override
    public void entered(LiveAgent agent, Site state, int index) {
        aside(() -> observer.entered(agent, state, index));
    }

    @Override
    public void deciding(LiveAgent agent, Task selector) {
        aside(() -> observer.deciding(agent, selector));
    }

    @Override
    public void scored(LiveAgent agent, CompiledNode consideration, double input, double share, double score) {
        aside(() -> observer.scored(agent, consideration, input, share, score));
    }

    @Override
    public void joined(LiveAgent agent, CompiledNode consideration, ScoreUse use, double amount) {
        aside(() -> observer.joined(agent, consideration, use, amount));
    }

    @Override
    public void ruledOut(LiveAgent agent, CompiledNode filter, Spot candidate) {
        aside(() -> observer.ruledOut(agent, filter, candidate));
    }

    @Override
    public void choosing(LiveAgent agent, Ballot ballot, boolean weighted, double cutoff) {
        aside(() -> observer.choosing(agent, ballot, weighted, cutoff));
    }

    @Override
    public void weighed(LiveAgent agent, CompiledNode owner, @Nullable Spot candidate, double score, double rank) {
        aside(() -> observer.weighed(agent, owner, candidate, score, rank));
    }

    @Override
    public void chose(LiveAgent agent, Site option, @Nullable Spot candidate) {
        aside(() -> observer.chose(agent, option, candidate));
    }

    @Override
    public void planning(LiveAgent agent, Task planner) {
        aside(() -> observer.planning(agent, planner));
    }

    @Override
    public void rejected(LiveAgent agent, Site part, Site culprit, Rejection why) {
        aside(() -> observer.rejected(agent, part, culprit, why));
    }

    @Override
    public void changed(LiveAgent agent, Cell variable) {
        tap.changed(agent, variable);
        aside(() -> observer.changed(agent, variable));
    }

    @Override
    public void scheduled(LiveAgent agent, Event event) {
        aside(() -> observer.scheduled(agent, event));
    }

    @Override
    public void sent(LiveAgent agent, Event event) {
        aside(() -> observer.sent(agent, event));
    }

    private void aside(Runnable hook) {
        tap.mute();
        try {
            hook.run();
        } finally {
            tap.unmute();
        }
    }
}
