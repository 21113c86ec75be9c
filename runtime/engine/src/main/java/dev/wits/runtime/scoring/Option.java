package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** A linked option of a utility selector. */
final class Option {
    final CompiledNode element;
    final NodeSite site;
    final Task work;
    final boolean interruptible;

    final OptionHistory history;
    private final Scorer scorer;
    private final @Nullable Value when;
    private final Value weight;
    private final Value rank;
    private final Value cooldown;
    private final @Nullable Aim aim;
    private final int readyAt;
    private final int pause;
    private final int heldLuck;

    /** Its target, and the variables for the candidate being scored and the one that was chosen. */
    private record Aim(LinkedTargets target, LinkedVariable scored, LinkedVariable chosen) {}

    Option(ScoringContext option, Task work, boolean compensate) {
        StateAllocator allocator = option.allocator();
        this.element = option.source();
        this.site = option.site();
        this.work = work;
        interruptible = option.flag("Interruptible");
        history = new OptionHistory(allocator);
        scorer = new Scorer(option.parts(ScoringParts.CONSIDERATION), compensate, history);
        when = option.has("When") ? option.value("When") : null;
        weight = option.value("Weight");
        rank = option.value("Rank");
        cooldown = option.value("Cooldown");
        aim = option.part(ScoringParts.TARGET)
                .map(target -> new Aim(
                        LinkedTargets.of(target),
                        option.ownCandidate(),
                        option.part(MachineParts.DO).orElseThrow().ownCandidate()))
                .orElse(null);
        readyAt = allocator.time("ready");
        pause = allocator.bits("pause");
        heldLuck = allocator.bits("luck");
        // A running option that has gained a target has no candidate to go on with.
        boolean aims = aim != null;
        allocator.keep("aims", agent -> aims, (agent, saved) -> saved.equals(aims) || !history.isRunning(agent));
    }

    boolean isReady(LiveAgent agent) {
        return agent.now() >= agent.longs[readyAt];
    }

    /** Adds an entry for itself, or for each of its candidates. Returns the one that is running, if any. */
    int stand(LiveAgent agent, ScoredCandidates scored, int index, boolean running, double momentum) {
        int first = scored.size();
        int incumbent = ScoredCandidates.NONE;
        try {
            if (aim == null) {
                scored.add();
            } else if (isReady(agent)) {
                aim.target().gather(agent, scored, running ? aim.chosen().spot(agent) : null);
            } else {
                Notify.heldBack(agent, site, "Cooldown");
            }
        } catch (Throwable thrown) {
            agent.report(element, thrown);
        }
        for (int i = first; i < scored.size(); i++) {
            ScoredCandidates.Entry entry = scored.get(i);
            entry.option = index;
            if (entry.score > 0) {
                boolean holds = running && incumbent == ScoredCandidates.NONE && isChosen(agent, entry.spot);
                incumbent = holds ? i : incumbent;
                entry.luck = holds ? Double.longBitsToDouble(agent.longs[heldLuck]) : history.drawLuck(agent);
                score(agent, entry);
                entry.score = entry.score > 0 ? entry.score * (holds ? momentum : 1) : 0;
                Notify.weighed(agent, element, candidateOf(entry), entry.score, entry.rank);
            }
        }
        return incumbent;
    }

    @Nullable
    MutableTarget candidateOf(ScoredCandidates.Entry entry) {
        return aim == null ? null : entry.spot;
    }

    private boolean isChosen(LiveAgent agent, MutableTarget candidate) {
        return aim == null || candidate.isSameAs(aim.chosen().spot(agent));
    }

    private void score(LiveAgent agent, ScoredCandidates.Entry entry) {
        try {
            if (aim != null) {
                aim.scored().setSpot(agent, entry.spot);
            }
            if (!isReady(agent) || (when != null && !when.bool(agent))) {
                Notify.heldBack(agent, site, isReady(agent) ? "When" : "Cooldown");
                entry.score = 0;
                return;
            }
            history.useLuck(agent, entry.luck);
            entry.rank = rank.number(agent);
            scorer.score(agent, weight.number(agent), entry);
        } catch (Throwable thrown) {
            agent.report(element, thrown);
            entry.score = 0;
        }
    }

    /** Work that was suspended for another candidate ends first, while {@code candidate} is still that one. */
    void aimAt(LiveAgent agent, ScoredCandidates.Entry entry) {
        if (aim != null) {
            if (!isChosen(agent, entry.spot)) {
                work.abortForGood(agent);
            }
            aim.chosen().setSpot(agent, entry.spot);
        }
    }

    void begin(LiveAgent agent, ScoredCandidates.Entry entry) {
        agent.longs[pause] = cooldown.micros(agent);
        agent.longs[heldLuck] = Double.doubleToRawLongBits(entry.luck);
        history.setRunning(agent, true);
    }

    void end(LiveAgent agent) {
        work.abort(agent);
        history.setRunning(agent, false);
        agent.longs[readyAt] = agent.now() + agent.longs[pause];
        Notify.left(agent, site);
    }
}
