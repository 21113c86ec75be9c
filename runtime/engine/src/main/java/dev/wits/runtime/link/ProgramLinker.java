package dev.wits.runtime.link;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.StateChart;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.text.Limits;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.BlackboardSlots;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Links an agent's own behaviour or one job, with a fresh copy of every behaviour it runs by name at each place that
 * runs it.
 */
final class ProgramLinker {
    final Linker library;
    final LinkedJob job;
    final StoreLayout layout;
    final LoopConsumers listeners = new LoopConsumers();

    /** The linker of the agent's own behaviour, which has what belongs to the whole agent. */
    private final ProgramLinker outermost;

    private final CompiledBehavior main;
    private final @Nullable LinkedVariable[] shared;
    private final Map<Value, Long> argumentSizes;
    private final Set<LinkedVariable> facts;

    /** The first of the ints of each lane, by {@link JobSharing#laneOf its key}. */
    private final Map<String, Integer> lanes = new HashMap<>();

    private @Nullable JobLinker jobs;
    private int depth;
    private int runningWord;
    private boolean isLinked;

    ProgramLinker(Linker library, CompiledBehavior main) {
        this.library = library;
        this.layout = new StoreLayout();
        this.job = new LinkedJob(null, 0, 0, layout);
        this.main = main;
        this.shared = library.shared.newTable();
        this.argumentSizes = new HashMap<>();
        this.facts = new LinkedHashSet<>();
        this.outermost = this;
    }

    /** Makes the linker of a job, whose root stands at some depth. */
    ProgramLinker(ProgramLinker outermost, LinkedJob job, int depth) {
        this.library = outermost.library;
        this.layout = job.layout;
        this.job = job;
        this.main = outermost.main;
        this.shared = outermost.shared;
        this.argumentSizes = outermost.argumentSizes;
        this.facts = outermost.facts;
        this.outermost = outermost;
        this.depth = depth;
    }

    LinkedBehavior link() {
        // Nobody passes arguments to an agent's own behaviour, so its parameters are plain variables.
        Map<Variable, Value> parameters = new LinkedHashMap<>();
        for (Parameter parameter : main.parameters()) {
            parameters.put(
                    parameter.variable(),
                    BlackboardSlots.local(parameter.variable(), allocator(null, main.definition())));
        }
        NodeLinker top = call(main, null, parameters);
        Task root = linkAll(top);
        top.sensors().ifPresent(this::linkAll);
        Value thinkEvery = main.definition()
                .find("ThinkEvery")
                .map(expr -> library.link(expr, root.site().frame().top()))
                .orElse(null);
        if (library.bindings.holdsEveryFact()) {
            library.palette().types(Namespace.FACT).forEach(fact -> sharedVariable(fact.factTable()));
        }
        isLinked = true;
        return new LinkedBehavior(root, loopEvents(root, true), thinkEvery, shared, facts);
    }

    void linkJob(CompiledBehavior behavior, NodeSite run, Map<Variable, Value> parameters) {
        NodeLinker top = call(behavior, run, parameters);
        List<Task> roots = new ArrayList<>(List.of(linkAll(top)));
        top.sensors().map(this::linkAll).ifPresent(roots::add);
        listeners.finish(job, roots);
        isLinked = true;
    }

    /** Returns the linker of the program's jobs, which the first {@code Run} with an expression makes. */
    JobLinker jobs(NodeSite run) {
        JobLinker known = outermost.jobs;
        if (known == null) {
            known = new JobLinker(this);
            jobs = known;
            known.sample(run);
        }
        return known;
    }

    Task makeJobRun(NodeLinker node, NodeSite run) {
        return jobs(run).make(node, lanes.computeIfAbsent(JobSharing.laneOf(run), key -> layout.ints(2)), depth);
    }

    static CompiledNode rootOf(CompiledBehavior behavior) {
        CompiledNode body = behavior.definition();
        return body.is(Definitions.TREE) ? body.children().get(0) : body;
    }

    /** Starts one use of a behaviour, and returns its root, yet to be linked. */
    NodeLinker call(CompiledBehavior behavior, @Nullable NodeSite caller, Map<Variable, Value> parameters) {
        CompiledNode body = behavior.definition();
        ActiveStates machine =
                body.is(Definitions.MACHINE) ? new ActiveStates(new StateChart<>(body), allocator(caller, body)) : null;
        CallFrame frame = frame(behavior, caller, parameters, machine);
        return new NodeLinker(this, rootOf(behavior), frame);
    }

    CallFrame frame(
            CompiledBehavior behavior,
            @Nullable NodeSite caller,
            Map<Variable, Value> parameters,
            @Nullable ActiveStates machine) {
        Map<Variable, Value> variables = new LinkedHashMap<>();
        behavior.blackboard().values().forEach(variable -> variables.put(variable, sharedVariable(variable)));
        behavior.own()
                .forEach(variable -> variables.put(
                        variable, BlackboardSlots.local(variable, allocator(caller, behavior.definition()))));
        variables.putAll(parameters);
        Map<CompiledNode, LinkedVariable> candidates = new HashMap<>();
        Function<CompiledNode, LinkedVariable> reserve = owner ->
                new LinkedVariable("", Home.LOCAL, allocator(caller, owner).slot("candidate", ValueType.TARGET, null));
        Function<CompiledNode, LinkedVariable> candidateOf = owner -> candidates.computeIfAbsent(owner, reserve);
        return new CallFrame(
                behavior, job, caller, Collections.unmodifiableMap(variables), machine, candidateOf, this::tableIfAny);
    }

    StateAllocator allocator(@Nullable NodeSite caller, CompiledNode owner) {
        return new StateAllocator(layout, caller, owner, owner);
    }

    LoopEvents loopEvents(Task body, boolean admitsOld) {
        NodeSite site = body.site();
        return listeners.loopEvents(body, admitsOld, allocator(site.frame().caller(), site.node()));
    }

    LinkedVariable tableOf(DeclaredType fact) {
        LinkedVariable table = sharedVariable(fact.factTable());
        facts.add(table);
        return table;
    }

    /** The expressions of a test or a debugger are linked later, when agents can be given no more room. */
    private @Nullable LinkedVariable tableIfAny(DeclaredType fact) {
        return isLinked ? shared[library.shared.numberOf(fact.factTable())] : tableOf(fact);
    }

    LinkedVariable sharedVariable(Variable variable) {
        int number = library.shared.numberOf(variable);
        LinkedVariable linked = shared[number];
        if (linked == null) {
            if (outermost.isLinked) {
                throw new IllegalStateException("No sample of a job has reserved " + variable);
            }
            linked = BlackboardSlots.reserve(variable, Home.AGENT, outermost.layout);
            shared[number] = linked;
        }
        return linked;
    }

    /** Numbers parents before their children, and makes them after. It keeps its own stack, since trees can be deep. */
    private Task linkAll(NodeLinker root) {
        Deque<Iterator<NodeLinker>> unvisited =
                new ArrayDeque<>(List.of(List.of(root).iterator()));
        Deque<NodeLinker> open = new ArrayDeque<>();
        while (!open.isEmpty() || unvisited.element().hasNext()) {
            if (unvisited.element().hasNext()) {
                NodeLinker node = unvisited.element().next();
                number(node);
                job.nodes.add(null); // It is made on the way back up.
                job.parents.add(innermostThatRuns(open));
                if (node.source().is(Definitions.MACHINE)) {
                    job.machines.add(node.configuration());
                }
                open.push(node);
                depth++;
                unvisited.push(node.expand().iterator());
            } else {
                unvisited.pop();
                NodeLinker node = open.pop();
                depth--;
                layout.forgets = job.site != null && JobSharing.forgets(node.source(), library.palette());
                job.nodes.set(node.index - job.firstIndex, node.make());
                layout.forgets = false;
            }
        }
        return root.made();
    }

    private static int innermostThatRuns(Deque<NodeLinker> open) {
        for (NodeLinker node : open) {
            if (node.runs()) {
                return node.index;
            }
        }
        return -1;
    }

    private void number(NodeLinker node) {
        int count = job.nodes.size();
        // Checking has counted the calls that name their behaviour. These limits catch those that are given it.
        if (count == Limits.NODES || depth >= Limits.EXPANDED_NESTING) {
            throw refusal(main.definition(), count == Limits.NODES ? Limits.TOO_MANY_NODES : Limits.TOO_DEEP_EXPANDED);
        }
        if (count % Task.PER_WORD == 0) {
            layout.forgets = true;
            runningWord = layout.ints(1);
            layout.forgets = false;
        }
        node.index = job.firstIndex + count;
        node.runningWord = runningWord;
    }

    /** An argument is evaluated wherever it is read, so one that is passed down and doubled grows without bound. */
    void measureArgument(Value argument, Expr written, NodeSite call) {
        long size = sizeOf(written, call.frame());
        if (size > Limits.NODES) {
            throw refusal(
                    call.node(),
                    "an argument has more than 1,000,000 parts once the arguments in it are expanded, which is the"
                            + " limit; keep it in a variable");
        }
        argumentSizes.put(argument, size);
    }

    private long sizeOf(Expr expr, CallFrame frame) {
        if (expr instanceof Expr.Read read) {
            return argumentSizes.getOrDefault(frame.variables().get(read.variable()), 1L);
        }
        return 1
                + expr.operands().stream()
                        .mapToLong(operand -> sizeOf(operand, frame))
                        .sum();
    }

    static LoadException refusal(CompiledNode element, String message) {
        return new LoadException(List.of(element.origin().error(message)));
    }
}
