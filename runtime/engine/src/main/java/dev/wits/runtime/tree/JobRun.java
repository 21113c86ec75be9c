package dev.wits.runtime.tree;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.job.JobSite;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.Value;
import java.util.List;

/** A {@code Run} whose behaviour an expression chooses. It has no children: what is inside it is the job that is loaded. */
public final class JobRun extends Task implements EventConsumer {
    private static final int NEVER = -1;

    private final Value behavior;
    private final JobSite jobs;
    private final int chosen;

    /** The agent's int that says it has been woken and must ask for its job again, or {@link #NEVER}. */
    private final int asksAgain;

    /** Makes one. A save knows each job by its root, as it does a child. */
    public JobRun(NodeContext node, JobSite jobs, List<CompiledNode> roots) {
        super(node.basis());
        this.behavior = node.value("Behavior");
        this.jobs = jobs;
        this.chosen = node.allocator().choice("child", 0, roots);
        this.asksAgain = node.source().find("Behavior").orElseThrow() instanceof Expr.Call && outlastsAControl(site())
                ? node.allocator().count("asks again")
                : NEVER;
    }

    /** Returns whether a {@code Resumable} keeps it while a control around that ends. The game's function may speak for that control. */
    private static boolean outlastsAControl(NodeSite run) {
        boolean isKept = false;
        for (NodeSite site = run; site != null; site = site.frame().caller()) {
            for (CompiledNode outer = site.node();
                    outer != null;
                    outer = outer.parent().orElse(null)) {
                if (isKept && outer.is(TreeNodes.CONTROL)) {
                    return true;
                }
                isKept |= outer.is(TreeNodes.RESUMABLE);
            }
        }
        return false;
    }

    @Override
    protected void start(LiveAgent agent) {
        if (asksAgain != NEVER) {
            agent.ints[asksAgain] = 0;
        }
        load(agent, choose(agent));
    }

    private int choose(LiveAgent agent) {
        int choice = jobs.choiceOf(behavior.text(agent));
        if (choice < 0) {
            throw Run.NO_BEHAVIOR;
        }
        return choice;
    }

    private void load(LiveAgent agent, int choice) {
        jobs.load(agent, choice).draws.draw(agent);
        agent.ints[chosen] = choice;
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected void postpone(LiveAgent agent, long micros) {
        if (asksAgain != NEVER) {
            agent.ints[asksAgain] = 1;
        }
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (asksAgain != NEVER && agent.ints[asksAgain] != 0) {
            agent.ints[asksAgain] = 0;
            int choice = choose(agent);
            if (choice != agent.ints[chosen]) {
                abortChildren(agent);
                load(agent, choice);
            }
        }
        return Sensors.tickCalled(agent, requireNonNull(jobs.loaded(agent)).roots());
    }

    @Override
    public boolean fits(LiveAgent agent) {
        return jobs.canRun(agent.ints[chosen]);
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        jobs.load(agent, agent.ints[chosen]);
        return true;
    }

    @Override
    protected Task[] inside(LiveAgent agent) {
        LinkedJob job = jobs.loaded(agent);
        return job == null ? children : job.roots();
    }

    @Override
    protected void abortChildren(LiveAgent agent) {
        for (Task root : inside(agent)) {
            root.abort(agent);
        }
    }

    @Override
    protected void endSuspended(LiveAgent agent) {
        // An option does this whenever its candidate changes, and a visit allocates.
        if (LinkedJob.mayHaveParkedSuspendedWork(agent)) {
            jobs.visit(agent, jobs.remembered(agent), job -> super.endSuspended(agent));
        } else {
            super.endSuspended(agent);
        }
    }

    @Override
    public boolean runsJobs() {
        return true;
    }

    @Override
    public boolean waitsFor(Event event) {
        List<EventConsumer> listeners = jobs.possibleListeners();
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).waitsFor(event)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean listensFor(Event event) {
        List<EventConsumer> listeners = jobs.possibleListeners();
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i).listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long keepSpan(LiveAgent agent, Event event, long since, boolean innermost) {
        return jobs.tellWaits(agent, event, since, innermost);
    }

    @Override
    public void beginRound(LiveAgent agent) {
        jobs.tellWaits(agent, null, 0, true);
    }
}
