package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.engine.Ballot;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Field;
import dev.wits.runtime.engine.Keeper;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.engine.Value;
import org.jspecify.annotations.Nullable;

/** A linked option of a utility selector. */
final class Option {
    final CompiledNode element;
    final Site site;
    final Task work;
    final boolean interruptible;

    final Track track;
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
    private record Aim(Targets target, Cell scored, Cell chosen) {}

    Option(Setting option, Task work, boolean compensate) {
        Keeper keeper = option.keeper();
        this.element = option.source();
        this.site = option.site();
        this.work = work;
        interruptible = option.source().flag("Interruptible");
        track = new Track(keeper);
        scorer = new Scorer(option.parts(ScoringParts.CONSIDERATION), compensate, track);
        when = option.has("When") ? option.value("When") : null;
        weight = option.value("Weight");
        rank = option.value("Rank");
        cooldown = option.value("Cooldown");
        aim = option.part(ScoringParts.TARGET)
                .map(target -> new Aim(
                        Targets.link(target),
                        option.ownCandidate(),
                        option.part(MachineParts.DO).orElseThrow().ownCandidate()))
                .orElse(null);
        readyAt = keeper.time("ready");
        pause = keeper.bits("pause");
        heldLuck = keeper.bits("luck");
        // A running option that has gained a target has no candidate to go on with.
        boolean aims = aim != null;
        keeper.keep("aims", Field.of(agent -> aims, (agent, saved) -> saved.equals(aims) || !track.isRunning(agent)));
    }

    boolean isReady(LiveAgent agent) {
        return agent.now() >= agent.longs[readyAt];
    }

    /** Adds an entry for itself, or for each of its candidates. Returns the one that is running, if any. */
    int stand(LiveAgent agent, Ballot ballot, int index, boolean running, double momentum) {
        int first = ballot.size();
        int incumbent = Ballot.NONE;
        try {
            if (aim == null) {
                ballot.add();
            } else if (isReady(agent)) {
                aim.target().gather(agent, ballot, running ? aim.chosen().spot(agent) : null);
            } else {
                Tell.heldBack(agent, site, "Cooldown");
            }
        } catch (Throwable thrown) {
            agent.simulation().reports().fault(agent, element, thrown);
        }
        for (int i = first; i < ballot.size(); i++) {
            Ballot.Entry entry = ballot.get(i);
            entry.option = index;
            if (entry.score > 0) {
                boolean holds = running && incumbent == Ballot.NONE && isChosen(agent, entry.spot);
                incumbent = holds ? i : incumbent;
                entry.luck = holds ? Double.longBitsToDouble(agent.longs[heldLuck]) : track.drawLuck(agent);
                score(agent, entry);
                entry.score = entry.score > 0 ? entry.score * (holds ? momentum : 1) : 0;
                Tell.weighed(agent, element, candidateOf(entry), entry.score, entry.rank);
            }
        }
        return incumbent;
    }

    @Nullable
    Spot candidateOf(Ballot.Entry entry) {
        return aim == null ? null : entry.spot;
    }

    private boolean isChosen(LiveAgent agent, Spot candidate) {
        return aim == null || candidate.isSameAs(aim.chosen().spot(agent));
    }

    private void score(LiveAgent agent, Ballot.Entry entry) {
        try {
            if (aim != null) {
                aim.scored().setSpot(agent, entry.spot);
            }
            if (!isReady(agent) || (when != null && !when.bool(agent))) {
                Tell.heldBack(agent, site, isReady(agent) ? "When" : "Cooldown");
                entry.score = 0;
                return;
            }
            track.useLuck(agent, entry.luck);
            entry.rank = rank.number(agent);
            scorer.score(agent, weight.number(agent), entry);
        } catch (Throwable thrown) {
            agent.simulation().reports().fault(agent, element, thrown);
            entry.score = 0;
        }
    }

    void aimAt(LiveAgent agent, Ballot.Entry entry) {
        if (aim != null) {
            aim.chosen().setSpot(agent, entry.spot);
        }
    }

    void begin(LiveAgent agent, Ballot.Entry entry) {
        agent.longs[pause] = cooldown.micros(agent);
        agent.longs[heldLuck] = Double.doubleToRawLongBits(entry.luck);
        track.setRunning(agent, true);
    }

    void end(LiveAgent agent) {
        work.abort(agent);
        track.setRunning(agent, false);
        agent.longs[readyAt] = agent.now() + agent.longs[pause];
        Tell.left(agent, site);
    }
}
