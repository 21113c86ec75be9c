package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.List;

/** A utility selector: scores its options, and runs the winner until it ends or another wins. */
public final class Utility extends Task {
    private final Option[] options;
    private final boolean weighted;
    private final Value momentum;
    private final Value cutoff;
    private final Value interval;
    private final int current;
    private final int decidedAt;

    public Utility(NodeContext node) {
        super(node.basis());
        boolean compensate = node.source().flag("Compensate");
        ScoringContext setting = new ScoringContext(node, node.source());
        options = setting.parts(ScoringParts.OPTION).stream()
                .map(option -> new Option(
                        option, node.nodesIn(option.source(), MachineParts.DO).get(0), compensate))
                .toArray(Option[]::new);
        weighted = node.source().text("Select").equals("Weighted");
        momentum = node.value("Momentum");
        cutoff = node.value("Cutoff");
        interval = node.value("Interval");
        current = node.allocator().choice("option", 0, node.source().parts(ScoringParts.OPTION));
        decidedAt = node.allocator().time("decided");
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[current] = ScoredCandidates.NONE;
        for (Option option : options) {
            option.history.reset(agent);
        }
    }

    @Override
    protected Status run(LiveAgent agent) {
        int running = agent.ints[current];
        if (running != ScoredCandidates.NONE
                && (!options[running].interruptible || agent.now() - agent.longs[decidedAt] < interval.micros(agent))) {
            return options[running].work.tick(agent);
        }
        agent.longs[decidedAt] = agent.now();
        ScoredCandidates scored = agent.simulation().scoredPool.open();
        try {
            return decide(agent, scored, running);
        } finally {
            agent.simulation().scoredPool.close();
        }
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        endCurrent(agent);
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        agent.longs[decidedAt] += micros;
        for (Option option : options) {
            option.history.postpone(agent, micros);
        }
    }

    @Override
    public List<NodeSite> activeParts(LiveAgent agent) {
        int running = agent.ints[current];
        return running == ScoredCandidates.NONE ? List.of() : List.of(options[running].site);
    }

    private Status decide(LiveAgent agent, ScoredCandidates scored, int running) {
        Notify.deciding(agent, this);
        int incumbent = ScoredCandidates.NONE;
        double boost = momentum.number(agent);
        for (int i = 0; i < options.length; i++) {
            incumbent = Math.max(incumbent, options[i].stand(agent, scored, i, i == running, boost));
        }
        while (true) {
            int winner = scored.choose(agent, weighted, cutoff.number(agent), incumbent);
            if (winner == ScoredCandidates.NONE) {
                return Status.FAILURE;
            }
            ScoredCandidates.Entry entry = scored.get(winner);
            if (winner == incumbent) {
                Notify.chose(agent, options[running].site, options[running].candidateOf(entry));
                return options[entry.option].work.tick(agent);
            }
            Status status = attempt(agent, entry);
            if (status != Status.FAILURE) {
                return status;
            }
            entry.score = 0;
            incumbent = agent.ints[current] == ScoredCandidates.NONE ? ScoredCandidates.NONE : incumbent;
        }
    }

    /** An option whose own node refuses to start does not disturb the running one, unless it is the same option. */
    private Status attempt(LiveAgent agent, ScoredCandidates.Entry entry) {
        Option option = options[entry.option];
        if (agent.ints[current] == entry.option) {
            endCurrent(agent);
        } else if (!option.isReady(agent)) {
            return Status.FAILURE;
        }
        option.aimAt(agent, entry);
        if (!option.work.guardsHold(agent)) {
            return Status.FAILURE;
        }
        endCurrent(agent);
        option.begin(agent, entry);
        agent.ints[current] = entry.option;
        Notify.chose(agent, option.site, option.candidateOf(entry));
        Notify.taking(agent, option.site);
        Status status = option.work.tickPastGuards(agent);
        if (status == Status.FAILURE) {
            endCurrent(agent);
        }
        return status;
    }

    private void endCurrent(LiveAgent agent) {
        int running = agent.ints[current];
        if (running != ScoredCandidates.NONE) {
            agent.ints[current] = ScoredCandidates.NONE;
            options[running].end(agent);
        }
    }
}
