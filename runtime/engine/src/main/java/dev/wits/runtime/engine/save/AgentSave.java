package dev.wits.runtime.engine.save;

import static dev.wits.runtime.engine.save.SaveFormat.get;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.SpawnedAs;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.DelayedEvent;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Store;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns an agent into named values, and back. What no longer fits the files starts again, and is listed. */
public final class AgentSave {
    /** Stands where a running node has whether it is due to start again. */
    private static final String SUSPENDED = "suspended";

    private final LiveAgent agent;
    private final LinkedBehavior program;
    private final LinkedBehaviors library;

    public AgentSave(LiveAgent agent) {
        this.agent = agent;
        this.program = agent.program();
        this.library = agent.simulation().programs();
    }

    /** Saves it as plain data or, for a reload, with the game's objects as they are. */
    public Map<String, Object> save(boolean asData) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Map<String, List<Object>> running = new LinkedHashMap<>();
        program.jobs().visit(agent, job -> {
            job.kept().forEach((key, entry) -> {
                Object value = entry.field().get(agent);
                fields.put(key, asData && value instanceof ObjectState.Live live ? live.toTree() : value);
            });
            for (Task task : job.nodes) {
                if (task.isRunning(agent) || task.isSuspended(agent)) {
                    Object standing = task.isSuspended(agent) ? SUSPENDED : task.isRestarting(agent);
                    running.put(
                            task.key(),
                            List.of(holderOf(task), task.site().node().path(), standing));
                }
            }
        });
        Map<String, Object> saved = new LinkedHashMap<>(agent.saveOwnFields());
        saved.put("behavior", program.name());
        program.spawnedAs().saveIn(saved);
        saved.put("variables", saveVariables(program.sharedIn(Variable.Home.AGENT), agent));
        saved.put("memories", library.memories().save(agent, agent.now()));
        saved.put("fields", fields);
        saved.put("running", running);
        saved.put("inbox", agent.openInbox().save(event -> true));
        List<DelayedEvent> pending = agent.pendingEvents();
        if (!pending.isEmpty()) {
            saved.put("outbox", pending.stream().map(DelayedEvent::save).toList());
        }
        return saved;
    }

    /** Decides about a node that was running, and whose parent goes on. */
    interface Resumer {
        /** Marks it as running or as due to start again, and returns whether it goes on. */
        boolean resume(Task task, boolean mayGoOn);
    }

    public void restore(Map<?, ?> saved, List<RestoreLoss> lost) {
        Resumer resumer = (task, mayGoOn) -> {
            boolean goesOn = task.restore(agent, mayGoOn, false);
            if (mayGoOn && !goesOn) {
                String path = task.site().node().path();
                lost.add(new RestoreLoss(agent.name(), path + " was running, and starts again"));
            }
            return goesOn;
        };
        restore(saved, lost, resumer)
                .forEach(path ->
                        lost.add(new RestoreLoss(agent.name(), path + " was running, and has changed or is gone")));
    }

    /** Returns the paths of the nodes that were running and no longer fit. */
    List<String> restore(Map<?, ?> saved, List<RestoreLoss> lost, Resumer resumer) {
        agent.restoreOwnFields(saved);
        SpawnedAs then = SpawnedAs.in(saved);
        if (then.extendsSets() && program.spawnedAs().archetype().isEmpty()) {
            lost.add(new RestoreLoss(
                    agent.name(),
                    "the archetype " + then.archetype()
                            + " is gone or runs another behaviour, so what it added to sets is gone"));
        }
        restoreVariables(
                program.sharedIn(Variable.Home.AGENT), agent, get(saved, "variables", Map.class), agent.name(), lost);
        library.memories().restore(agent, get(saved, "memories", Map.class), agent.now());
        agent.openInbox().restore(get(saved, "inbox", Map.class));
        if (saved.containsKey("outbox")) {
            agent.openOutbox().restore(get(saved, "outbox", List.class));
        }

        Map<?, ?> fields = get(saved, "fields", Map.class);
        List<String> keys = fields.keySet().stream().map(String::valueOf).toList();
        Map<?, ?> running = get(saved, "running", Map.class);
        Map<?, ?> unclaimed = new LinkedHashMap<>(running);
        BitSet resumed = new BitSet();
        // A Run that goes on loads its job as it resumes. The other jobs are loaded just to be filled in and parked.
        program.jobs().visit(agent, site -> site.namedIn(keys), job -> {
            Set<String> unfit = restoreFields(job, fields, lost);
            if (program.endsForGood()
                    && agent.status() != Status.RUNNING
                    && unfit.contains(program.root().key())) {
                agent.revive();
                lost.add(new RestoreLoss(
                        agent.name(), program.name() + " had ended in a state that has changed or is gone"));
            }
            resume(job, unclaimed, unfit, resumed, resumer);
        });
        return unclaimed.values().stream()
                .map(entry -> String.valueOf(((List<?>) entry).get(1)))
                .toList();
    }

    /** Returns the keys of the nodes whose saved state no longer fits. */
    private Set<String> restoreFields(LinkedJob job, Map<?, ?> fields, List<RestoreLoss> lost) {
        Set<String> unfit = new HashSet<>();
        job.kept().forEach((own, entry) -> {
            String key = fields.containsKey(own) ? own : entry.formerKey();
            Object value = entry.field() instanceof ObjectState && fields.get(key) instanceof Map<?, ?> tree
                    ? new SavedValuesReader(tree, agent.name(), agent.simulation(), lost)
                    : fields.get(key);
            if (fields.containsKey(key) && !entry.field().set(agent, value)) {
                unfit.add(entry.ownerKey());
            }
        });
        return unfit;
    }

    /** Goes through the tasks, parents first, and takes out of the running ones those that go on. */
    private void resume(LinkedJob job, Map<?, ?> running, Set<String> unfit, BitSet resumed, Resumer resumer) {
        for (Task task : job.nodes) {
            int parent = LinkedJob.parentOf(task);
            boolean parentGoesOn = parent < 0 || resumed.get(parent);
            if ((parentGoesOn || task.isChildOfResumable())
                    && running.get(task.key()) instanceof List<?> entry
                    && (parentGoesOn || !entry.get(2).equals(false))
                    && entry.get(0).equals(holderOf(task))) {
                boolean fits = !unfit.contains(task.key()) && task.fits(agent);
                boolean goesOn = fits && !entry.get(2).equals(true);
                resumed.set(task.index(), resumer.resume(task, goesOn));
                if (resumed.get(task.index()) && entry.get(2).equals(SUSPENDED)) {
                    task.markSuspended(agent);
                }
                if (fits) {
                    running.remove(task.key());
                }
            }
        }
    }

    /** A node that has been moved is no longer the one that its parent is running. */
    private static String holderOf(Task task) {
        Optional<CompiledNode> parent = task.site().node().parent();
        return parent.flatMap(holder -> holder.is(MachineParts.DO) ? holder.parent() : parent)
                .map(CompiledNode::key)
                .orElse("");
    }

    public static Map<String, @Nullable Object> saveVariables(List<LinkedVariable> variables, Store store) {
        Map<String, @Nullable Object> saved = new LinkedHashMap<>();
        variables.forEach(
                cell -> saved.put(cell.type() + " " + cell.name(), cell.slot().item(store)));
        return saved;
    }

    public static void restoreVariables(
            List<LinkedVariable> variables, Store store, Map<?, ?> saved, String owner, List<RestoreLoss> lost) {
        Set<Object> unclaimed = new LinkedHashSet<>(saved.keySet());
        for (LinkedVariable cell : variables) {
            String key = cell.type() + " " + cell.name();
            if (saved.containsKey(key) && cell.slot().restore(store, saved.get(key))) {
                unclaimed.remove(key);
            }
        }
        unclaimed.forEach(key -> lost.add(new RestoreLoss(owner, "the variable " + key + " has changed or is gone")));
    }
}
