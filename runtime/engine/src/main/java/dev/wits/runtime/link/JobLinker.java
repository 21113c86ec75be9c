package dev.wits.runtime.link;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.Parameter;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Limits;
import dev.wits.program.text.Spelling;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.job.JobSite;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.BlackboardSlots;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.ExpressionLinker;
import dev.wits.runtime.tree.JobRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Links the jobs of one program, each when it is first run at a site. It begins with a sample of every behaviour that can
 * be a job. That reserves their blackboards' variables in the agent, and finds what is wrong before any agent runs.
 */
final class JobLinker {
    private final ProgramLinker program;
    private final List<CompiledBehavior> behaviors = new ArrayList<>();
    private final List<CompiledNode> roots = new ArrayList<>();
    private final Map<String, Integer> choices = new HashMap<>();
    private final List<EventConsumer> listeners = new ArrayList<>();
    private final List<JobPlacement> placements = List.of(
            new JobPlacement(StoreLayout.INTS),
            new JobPlacement(StoreLayout.LONGS),
            new JobPlacement(StoreLayout.REFS));
    private boolean isSampling;
    private int nextIndex;
    private int nodeCount;

    JobLinker(ProgramLinker program) {
        this.program = program;
        for (String name : program.library.program.behaviorValues()) {
            CompiledBehavior behavior = program.library.program.behaviors().get(name);
            if (behavior != null) {
                choices.put(name, behaviors.size());
                behaviors.add(behavior);
                roots.add(ProgramLinker.rootOf(behavior));
            }
        }
    }

    /** Links the samples, at the program's first site. */
    void sample(NodeSite run) {
        program.job.parkedRef = program.layout.oneRef();
        behaviors.forEach(behavior -> behavior.blackboard().values().forEach(program::sharedVariable));
        isSampling = true;
        Site site = new Site(run, 0, 0, 0, Map.of(), Map.of());
        for (int choice = 0; choice < behaviors.size(); choice++) {
            LinkedJob sample = site.linkAt(choice, 0, new int[StoreLayout.ARRAYS]);
            count(sample);
            program.job.samples.add(sample);
            listeners.addAll(sample.listeners());
        }
        isSampling = false;
        nodeCount = 0;
    }

    private void count(LinkedJob job) {
        nodeCount += job.nodes.size();
        if (nodeCount > Limits.NODES) {
            throw ProgramLinker.refusal(job.nodes.get(0).site().node(), Limits.TOO_MANY_NODES);
        }
    }

    /** Makes the task of a {@code Run}. Its ranges are drawn, and what its arguments need is reserved, outside its jobs. */
    Task make(NodeLinker node, int lane, int depth) {
        Map<String, Value> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        node.source().arguments().forEach((name, argument) -> given.put(name, node.link(argument)));
        Site site = new Site(
                node.siteOf(node.source()),
                node.index,
                lane,
                depth,
                node.source().arguments(),
                given);
        site.owner.sites.add(site);
        return new JobRun(node, site, roots);
    }

    private final class Site extends JobSite {
        private final int depth;
        private final Map<String, Expr> arguments;
        private final Map<String, Value> given;
        private final boolean isInASample = isSampling;

        /** The latest name that was no job, with its fault, so that asking for it on every tick allocates nothing. */
        private volatile Map.@Nullable Entry<String, FaultException> lastStranger;

        Site(NodeSite run, int index, int lane, int depth, Map<String, Expr> arguments, Map<String, Value> given) {
            super(run, index, lane, JobLinker.this.behaviors);
            this.depth = depth;
            this.arguments = arguments;
            this.given = given;
        }

        @Override
        public int choiceOf(@Nullable String behavior) {
            Integer choice = choices.get(behavior);
            if (choice == null && behavior != null && !behavior.isEmpty()) {
                throw refusalOfStranger(behavior);
            }
            return choice == null ? -1 : choice;
        }

        private FaultException refusalOfStranger(String name) {
            Map.Entry<String, FaultException> last = lastStranger;
            if (last == null || !last.getKey().equals(name)) {
                Set<String> known = program.library.program.behaviors().keySet();
                String why = known.contains(name)
                        ? "no file gives it as a Behavior value; list it in the Default of a Behavior[] variable"
                        : "there is no such behaviour; " + Spelling.advice(name, known, "check its name");
                last = Map.entry(name, refusal(name, why));
                lastStranger = last;
            }
            return last.getValue();
        }

        @Override
        public List<EventConsumer> possibleListeners() {
            return isInASample ? List.of() : listeners;
        }

        @Override
        protected LinkedJob link(int choice) {
            CompiledBehavior behavior = behaviors.get(choice);
            if (NodeLinker.isInsideItsOwnCall(run, behavior)) {
                throw refusal(behavior.name(), "this Run is already running it; choose another behaviour");
            }
            String misfit = misfitOf(behavior);
            if (misfit.isEmpty()) {
                try {
                    return linkInItsPlace(choice);
                } catch (LoadException refused) {
                    misfit = refused.problems().get(0).message();
                }
            }
            throw refusal(behavior.name(), misfit);
        }

        private static FaultException refusal(String job, String why) {
            return new FaultException(job + " cannot be run here: " + why);
        }

        /** Checking has seen to this for the behaviours that the files bring here, but a game may bring any. */
        private String misfitOf(CompiledBehavior behavior) {
            String remedy = "; choose another behaviour, or change its parameters";
            for (Map.Entry<String, Expr> argument : arguments.entrySet()) {
                Parameter parameter = Spelling.find(argument.getKey(), behavior.parameters(), Parameter::name)
                        .orElse(null);
                Expr value = argument.getValue();
                boolean isWritable =
                        value instanceof Expr.Read read && read.variable().isWritable();
                if (parameter == null) {
                    return "it has no parameter " + argument.getKey() + remedy;
                } else if (!parameter.takes(value) || (parameter.isOutput() && !isWritable)) {
                    return "its " + parameter.name() + " does not take this "
                            + value.type().name() + remedy;
                }
            }
            for (Parameter parameter : behavior.parameters()) {
                if (!arguments.isEmpty()
                        && parameter.attribute().required()
                        && !arguments.containsKey(parameter.name())) {
                    return "it needs " + parameter.name() + remedy;
                }
            }
            return "";
        }

        /** A job with no rivals follows its owner. Any other is linked twice, the first time to learn its size. */
        private LinkedJob linkInItsPlace(int choice) {
            synchronized (JobLinker.this) {
                int[] start = owner.layout.end();
                if (JobPlacement.hasRivals(this)) {
                    int[] sizes =
                            linkAt(choice, 0, new int[start.length]).layout.end();
                    for (int array = 0; array < start.length; array++) {
                        start[array] = placements.get(array).place(this, sizes[array], program.job.samples);
                    }
                }
                int first = Math.max(nextIndex, program.job.nodes.size());
                LinkedJob job = linkAt(choice, first + Math.floorMod(-first, Task.PER_WORD), start);
                count(job);
                nextIndex = job.firstIndex + job.nodes.size();
                return job;
            }
        }

        LinkedJob linkAt(int choice, int firstIndex, int[] start) {
            LinkedJob job = new LinkedJob(this, choice, firstIndex, new StoreLayout(start));
            CompiledBehavior behavior = behaviors.get(choice);
            Map<Variable, Value> parameters = new LinkedHashMap<>();
            behaviors.subList(0, choice).forEach(other -> skipRangesOf(other, job));
            behavior.parameters()
                    .forEach(parameter -> parameters.put(parameter.variable(), argument(parameter, behavior, job)));
            behaviors.subList(choice + 1, behaviors.size()).forEach(other -> skipRangesOf(other, job));
            new ProgramLinker(program, job, depth + 1).linkJob(behavior, run, parameters);
            return job;
        }

        /** A {@code Run} draws the ranges of all the behaviours that it may run, whichever it chooses. */
        private void skipRangesOf(CompiledBehavior other, LinkedJob job) {
            for (Parameter parameter : other.parameters()) {
                if (!parameter.isOutput()
                        && !arguments.containsKey(parameter.name())
                        && parameter.variable().initial() instanceof Expr.RandomDuration) {
                    job.draws.skip();
                }
            }
        }

        private Value argument(Parameter parameter, CompiledBehavior behavior, LinkedJob job) {
            Value linked = given.get(parameter.name());
            if (parameter.isOutput()) {
                CompiledNode definition = behavior.definition();
                return linked != null
                        ? linked
                        : BlackboardSlots.local(
                                parameter.variable(), new StateAllocator(job.layout, run, definition, definition));
            }
            Expr written = arguments.getOrDefault(
                    parameter.name(), parameter.variable().initial());
            StateAllocator ofRun = new StateAllocator(job.layout, run.frame().caller(), run.node(), run.node());
            Linker library = program.library;
            Value value = new ExpressionLinker(
                            run,
                            library,
                            library.bindings,
                            range -> linked != null ? linked : job.draws.add(range, ofRun))
                    .link(written, parameter.type());
            program.measureArgument(value, written, run);
            return value;
        }
    }
}
