package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Ballot;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import java.util.Arrays;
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

    public Utility(Blueprint node, Setting setting) {
        super(node.basis());
        boolean compensate = node.source().flag("Compensate");
        options = setting.parts(ScoringParts.OPTION).stream()
                .map(option -> new Option(
                        option, node.nodesIn(option.source(), MachineParts.DO).get(0), compensate))
                .toArray(Option[]::new);
        weighted = node.source().text("Select").equals("Weighted");
        momentum = node.value("Momentum");
        cutoff = node.value("Cutoff");
        interval = node.value("Interval");
        current = node.keeper()
                .choice(
                        "option",
                        0,
                        Arrays.stream(options).map(option -> option.element).toList());
        decidedAt = node.keeper().time("decided");
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[current] = Ballot.NONE;
        for (Option option : options) {
            option.track.reset(agent);
        }
    }

    @Override
    protected Status run(LiveAgent agent) {
        int running = agent.ints[current];
        if (running != Ballot.NONE
                && (!options[running].interruptible || agent.now() - agent.longs[decidedAt] < interval.micros(agent))) {
            return options[running].work.tick(agent);
        }
        agent.longs[decidedAt] = agent.now();
        Ballot ballot = agent.simulation().ballots().open();
        try {
            return decide(agent, ballot, running);
        } finally {
            agent.simulation().ballots().close();
        }
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        endCurrent(agent);
    }

    @Override
    public List<Site> activeParts(LiveAgent agent) {
        int running = agent.ints[current];
        return running == Ballot.NONE ? List.of() : List.of(options[running].site);
    }

    private Status decide(LiveAgent agent, Ballot ballot, int running) {
        Tell.deciding(agent, this);
        int incumbent = Ballot.NONE;
        double boost = momentum.number(agent);
        for (int i = 0; i < options.length; i++) {
            incumbent = Math.max(incumbent, options[i].stand(agent, ballot, i, i == running, boost));
        }
        while (true) {
            int winner = ballot.choose(agent, weighted, cutoff.number(agent), incumbent);
            if (winner == Ballot.NONE) {
                return Status.FAILURE;
            }
            Ballot.Entry entry = ballot.get(winner);
            if (winner == incumbent) {
                Tell.chose(agent, options[running].site, options[running].candidateOf(entry));
                return options[entry.option].work.tick(agent);
            }
            Status status = attempt(agent, entry);
            if (status != Status.FAILURE) {
                return status;
            }
            entry.score = 0;
            incumbent = agent.ints[current] == Ballot.NONE ? Ballot.NONE : incumbent;
        }
    }

    /** An option whose own node refuses to start does not disturb the running one, unless it is the same option. */
    private Status attempt(LiveAgent agent, Ballot.Entry entry) {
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
        Tell.chose(agent, option.site, option.candidateOf(entry));
        Tell.taking(agent, option.site);
        Status status = option.work.tickPastGuards(agent);
        if (status == Status.FAILURE) {
            endCurrent(agent);
        }
        return status;
    }

    private void endCurrent(LiveAgent agent) {
        int running = agent.ints[current];
        if (running != Ballot.NONE) {
            agent.ints[current] = Ballot.NONE;
            options[running].end(agent);
        }
    }
}
