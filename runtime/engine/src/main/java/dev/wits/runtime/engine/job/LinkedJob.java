package dev.wits.runtime.engine.job;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.StartDraws;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.StoreLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that are linked together: one job at one {@code Run}, with all that it runs by name. An agent's own
 * behaviour is the outermost, and is always loaded. The linker fills it in, and after that it does not change.
 */
public final class LinkedJob {
    public final StoreLayout layout;

    /** Its nodes, parents first, without those of the jobs inside it. */
    public final List<Task> nodes = new ArrayList<>();

    /** For each node, the index of the one that it runs inside, or -1. */
    public final List<Integer> parents = new ArrayList<>();

    /** Each use of a state machine in it, outermost first. */
    public final List<ActiveStates> machines = new ArrayList<>();

    /** Its own {@code Run}s with an expression, in written order. */
    public final List<JobSite> sites = new ArrayList<>();

    /** The ranges that its parameters have as defaults. */
    public final StartDraws draws = new StartDraws();

    /** Of the outermost: every behaviour that can be a job, linked once to learn what it needs. These never run. */
    public final List<LinkedJob> samples = new ArrayList<>();

    /** Of the outermost: the agent's ref that holds its first {@link ParkedJob}, or -1 if it runs no jobs. */
    public int parkedRef = -1;

    /** Where it is run, or null for the outermost. */
    public final @Nullable JobSite site;

    /** Which of its site's behaviours it is. */
    final int choice;

    /** The {@link Task#index} of its root. */
    public final int firstIndex;

    /** Its root, and then its sensors if it has any. */
    private Task[] roots = {};

    /** The waits and machines that a loop around it serves, and those of them that are in no loop inside it. */
    List<EventConsumer> listeners = List.of();

    List<EventConsumer> unlooped = List.of();

    private boolean maySuspend;
    private @Nullable JobMemory memory;
    private @Nullable Map<String, StateAllocator.Entry> kept;

    public LinkedJob(@Nullable JobSite site, int choice, int firstIndex, StoreLayout layout) {
        this.site = site;
        this.choice = choice;
        this.firstIndex = firstIndex;
        this.layout = layout;
    }

    /** Completes a job, once all its nodes are made. */
    public void finish(List<Task> outermost, List<EventConsumer> heard, List<EventConsumer> inNoLoop) {
        roots = outermost.toArray(Task[]::new);
        listeners = heard;
        unlooped = inNoLoop;
        maySuspend = requireNonNull(site).owner.maySuspend
                || nodes.stream().anyMatch(node -> node.site().node().is(TreeNodes.RESUMABLE));
        // A suspended node needs all that a running one does.
        memory = new JobMemory(this, maySuspend);
    }

    public Task[] roots() {
        return roots;
    }

    public List<EventConsumer> listeners() {
        return listeners;
    }

    JobMemory memory() {
        return requireNonNull(memory);
    }

    /** Tells whether it is the one in its stretch of an agent's arrays. Only then can its nodes be asked anything. */
    public boolean isLoaded(LiveAgent agent) {
        return site == null || (site.owner.isLoaded(agent) && site.loaded(agent) == this);
    }

    /** Loads it into an agent that has its owner loaded. */
    public void loadInto(LiveAgent agent) {
        if (site != null) {
            site.load(agent, choice);
        }
    }

    /** Loads it, and the jobs inside it that were parked along with it. */
    void load(LiveAgent agent) {
        memory().load(agent);
        for (int i = 0; i < sites.size(); i++) {
            LinkedJob inner = sites.get(i).loaded(agent);
            if (inner != null) {
                inner.load(agent);
            }
        }
    }

    void park(LiveAgent agent) {
        for (int i = 0; i < sites.size(); i++) {
            LinkedJob inner = sites.get(i).loaded(agent);
            if (inner != null) {
                inner.park(agent);
            }
        }
        memory().park(agent);
    }

    public static boolean mayHaveParkedSuspendedWork(LiveAgent agent) {
        for (ParkedJob parked = ParkedJob.firstOf(agent); parked != null; parked = parked.next) {
            if (parked.job.maySuspend) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a test holds for it, or for any job that is loaded inside it. */
    public <T> boolean anyLoaded(LiveAgent agent, Test<T> test, T subject) {
        boolean holds = test.holds(this, agent, subject);
        for (int i = 0; i < sites.size() && !holds; i++) {
            LinkedJob inner = sites.get(i).loaded(agent);
            holds = inner != null && inner.anyLoaded(agent, test, subject);
        }
        return holds;
    }

    /** It is handed all that it needs, so that asking it allocates nothing. */
    public interface Test<T> {
        boolean holds(LinkedJob job, LiveAgent agent, T subject);
    }

    /** Tells whether one of its own machines is running and in a state. */
    public boolean isIn(LiveAgent agent, String state) {
        for (int i = 0; i < machines.size(); i++) {
            if (machines.get(i).isRunning(agent) && machines.get(i).isIn(agent, state)) {
                return true;
            }
        }
        return false;
    }

    /** Finds a node by its index, here or in a job that is loaded inside it. */
    public @Nullable Task find(LiveAgent agent, int index) {
        Task found = index >= firstIndex && index - firstIndex < nodes.size() ? nodes.get(index - firstIndex) : null;
        for (int i = 0; i < sites.size() && found == null; i++) {
            LinkedJob inner = sites.get(i).loaded(agent);
            found = inner == null ? null : inner.find(agent, index);
        }
        return found;
    }

    /** Adds its nodes to a list, with those of each loaded job straight after its {@code Run}. */
    public void listLoaded(LiveAgent agent, List<Task> all) {
        int listed = 0;
        for (JobSite inside : sites) {
            LinkedJob inner = inside.loaded(agent);
            if (inner != null) {
                all.addAll(nodes.subList(listed, inside.index - firstIndex + 1));
                listed = inside.index - firstIndex + 1;
                inner.listLoaded(agent, all);
            }
        }
        all.addAll(nodes.subList(listed, nodes.size()));
    }

    /** Visits it and then, outermost first, each job inside it that is loaded or parked. Each is loaded meanwhile. */
    public void visit(LiveAgent agent, Consumer<LinkedJob> visitor) {
        visit(agent, inside -> inside.remembered(agent), visitor);
    }

    /** Does the same for the jobs that are loaded or are picked at each site. */
    public void visit(LiveAgent agent, Function<JobSite, BitSet> picked, Consumer<LinkedJob> visitor) {
        visitor.accept(this);
        for (JobSite inside : sites) {
            inside.visit(agent, picked.apply(inside), inner -> inner.visit(agent, picked, visitor));
        }
    }

    /** Returns the index of the node that one runs inside, or -1. */
    public static int parentOf(Task task) {
        LinkedJob job = task.site().frame().job();
        int parent = job.parents.get(task.index() - job.firstIndex);
        return parent < 0 && job.site != null ? job.site.index : parent;
    }

    /** Returns what a save holds of its nodes, by key. The keys are worked out for the first save. */
    public synchronized Map<String, StateAllocator.Entry> kept() {
        if (kept == null) {
            kept = new LinkedHashMap<>();
            for (StateAllocator.Entry entry : layout.kept) {
                kept.put(entry.key(), entry);
            }
        }
        return kept;
    }
}
