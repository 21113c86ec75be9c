package dev.wits.runtime.plan.htn;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.plan.FindFact;
import dev.wits.runtime.plan.PlanEntry;
import dev.wits.runtime.plan.PlanPath;
import dev.wits.runtime.plan.Planner.Verdict;
import dev.wits.runtime.plan.Search;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.SearchWriter;
import dev.wits.runtime.plan.StepArguments;
import dev.wits.runtime.plan.htn.HtnAgenda.Strand;
import dev.wits.runtime.plan.htn.HtnAgenda.Todo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One depth-first search of an HTN. At a dead end it goes back to the latest choice of a branch, a fact or an order. */
final class HtnSearch implements Search {
    private final SearchContext search;
    private final LiveAgent agent;
    private final StepArguments arguments;
    private final Map<Task, HtnNode> methods;
    private final Deque<Choice> choices = new ArrayDeque<>();

    /** What it has yet to plan, or null at a dead end. */
    private @Nullable HtnAgenda present;

    private int strands;
    private boolean keeps;

    /** Where the search stood, and which alternative to try there next. */
    private record Choice(HtnAgenda agenda, int alternative, int trailSize, int planSize) {}

    HtnSearch(SearchContext search, Map<Task, HtnNode> methods) {
        this.search = search;
        this.agent = search.agent;
        this.arguments = search.planner.arguments;
        this.methods = methods;
    }

    HtnSearch from(HtnNode root) {
        arguments.pretendDefaults(search.undoLog);
        Todo all = new Todo(List.of(root), 0, arguments.read(agent), null, null);
        present = new HtnAgenda(new Strand(all, ++strands, 0), List.of());
        return this;
    }

    @Override
    public Verdict advance() {
        while (!keeps
                && (present == null
                        || present.strand() != null
                        || !present.others().isEmpty())) {
            if (present == null && choices.isEmpty()) {
                return Verdict.NONE;
            } else if (search.mustPause()) {
                return Verdict.PAUSED;
            }
            search.worked(1);
            present = present == null ? goBack() : planOne(present, 0);
        }
        return keeps || search.isRepeat() ? Verdict.KEEP : Verdict.FOUND;
    }

    private @Nullable HtnAgenda goBack() {
        Choice choice = choices.pop();
        search.undoLog.undoTo(choice.trailSize());
        search.plan.subList(choice.planSize(), search.plan.size()).clear();
        return planOne(choice.agenda(), choice.alternative());
    }

    @Override
    public void save(Map<String, Object> saved, SearchWriter writer) {
        Function<HtnAgenda, List<?>> plain = SavedAgendas.writer(saved, writer);
        saved.put("strands", strands);
        if (present != null) {
            saved.put("agenda", plain.apply(present));
        }
        saved.put(
                "choices",
                choices.stream()
                        .map(choice -> List.of(
                                plain.apply(choice.agenda()),
                                choice.alternative(),
                                choice.trailSize(),
                                choice.planSize()))
                        .toList());
    }

    HtnSearch restore(SearchReader saved, Map<Task, HtnNode> nodes) {
        Function<Object, HtnAgenda> agendas = SavedAgendas.reader(saved, nodes);
        strands = saved.get("strands", Integer.class);
        present = saved.has("agenda") ? agendas.apply(saved.list("agenda")) : null;
        for (Object each : saved.list("choices")) {
            List<?> fields = (List<?>) each;
            choices.addLast(
                    new Choice(agendas.apply(fields.get(0)), (Integer) fields.get(1), (Integer) fields.get(2), (Integer)
                            fields.get(3)));
        }
        return this;
    }

    /** Plans one item, by its first alternative from a given one on that works. Returns null if none does. */
    private @Nullable HtnAgenda planOne(HtnAgenda agenda, int alternative) {
        Strand strand = agenda.strand();
        if (strand == null) {
            return chooseStrand(agenda, alternative);
        }
        Todo todo = strand.todo();
        if (todo.next() == todo.items().size()) {
            return agenda.with(todo.after());
        }
        search.spend();
        arguments.pretend(agent, todo.values());
        HtnNode item = todo.items().get(todo.next());
        return switch (item.kind()) {
            case METHOD -> chooseBranch(agenda, todo, item, item, alternative);
            case TASK -> chooseBranch(agenda, todo, item, requireNonNull(methods.get(item.node())), alternative);
            case ANY_ORDER -> split(agenda, todo, item);
            case CONTINUE -> keep(agenda, todo, item);
            case CHECK ->
                item.node().tick(agent) == Status.SUCCESS ? bound(agenda, todo) : reject(todo, item, Rejection.CHECK);
            default ->
                item.node().guardsHold(agent)
                        ? take(agenda, todo, item, alternative)
                        : reject(todo, item, Rejection.GUARD);
        };
    }

    private @Nullable HtnAgenda take(HtnAgenda agenda, Todo todo, HtnNode item, int alternative) {
        if (item.node() instanceof FindFact find) {
            return chooseFact(agenda, todo, item, find, alternative);
        } else if (item.kind() == HtnNode.Kind.BINDING) {
            bind(item);
            return bound(agenda, todo);
        }
        PlanEntry entry = new PlanEntry(item.node(), todo.values(), requireNonNull(todo.descent()));
        if (search.failedLately(entry)) {
            return reject(todo, item, Rejection.FAILED_LATELY);
        }
        search.plan.add(entry);
        if (item.node() instanceof VariableChange change) {
            search.undoLog.imagine(change);
        }
        Todo rest = todo.movedOn(todo.values());
        // A step and the changes after it are one deed, between any two of which another strand may have a turn.
        return agenda.others().isEmpty() || rest.comesTo(HtnNode.Kind.CHANGE)
                ? agenda.with(rest)
                : agenda.with(rest).parked(List.of());
    }

    private void bind(HtnNode set) {
        search.undoLog.imagine((VariableChange) set.node());
        passed(set);
    }

    /** Tells observers of a node that has done its work in the search, without being ticked. */
    private void passed(HtnNode item) {
        Notify.taking(agent, item.node().site());
        Notify.left(agent, item.node().site());
    }

    private HtnAgenda bound(HtnAgenda agenda, Todo todo) {
        return agenda.with(todo.movedOn(arguments.read(agent)));
    }

    private @Nullable HtnAgenda chooseBranch(HtnAgenda agenda, Todo todo, HtnNode call, HtnNode method, int first) {
        PlanPath outer = todo.descent();
        List<@Nullable Object> values = todo.values();
        int mark = search.undoLog.size();
        if (call.kind() == HtnNode.Kind.TASK) {
            outer = new PlanPath(call.node(), outer);
            for (HtnNode argument : call.inside()) {
                if (argument.node().guardsHold(agent)) {
                    bind(argument);
                }
            }
            values = call.inside().isEmpty() ? values : arguments.read(agent);
        }
        for (int i = first; i < method.inside().size(); i++) {
            HtnNode branch = method.inside().get(i);
            if (branch.node().guardsHold(agent)) {
                choices.push(new Choice(agenda, i + 1, mark, search.plan.size()));
                PlanPath descent = new PlanPath(branch.node(), new PlanPath(method.node(), outer));
                return agenda.with(new Todo(branch.inside(), 0, values, descent, todo.movedOn(todo.values())));
            }
            Notify.rejected(agent, branch.node(), branch.node(), Rejection.GUARD);
        }
        return reject(todo, method, Rejection.NO_BRANCH);
    }

    private @Nullable HtnAgenda chooseFact(HtnAgenda agenda, Todo todo, HtnNode item, FindFact find, int first) {
        List<List<?>> facts = find.pattern.matching(agent);
        for (int i = first; i < facts.size(); i++) {
            if (find.accepts(agent, facts.get(i))) {
                offer(agenda, i + 1, facts.size());
                find.bindBy(search.undoLog::pretend, facts.get(i));
                passed(item);
                return bound(agenda, todo);
            }
        }
        return first == 0 ? reject(todo, item, Rejection.NO_FACT) : null;
    }

    private HtnAgenda chooseStrand(HtnAgenda agenda, int alternative) {
        List<Strand> ready = agenda.ready();
        offer(agenda, alternative + 1, ready.size());
        return agenda.choosing(ready.get(alternative));
    }

    private void offer(HtnAgenda agenda, int alternative, int count) {
        if (alternative < count) {
            choices.push(new Choice(agenda, alternative, search.undoLog.size(), search.plan.size()));
        }
    }

    private HtnAgenda split(HtnAgenda agenda, Todo todo, HtnNode anyOrder) {
        int parent = requireNonNull(agenda.strand()).number();
        PlanPath descent = new PlanPath(anyOrder.node(), todo.descent());
        List<Strand> fresh = new ArrayList<>();
        for (HtnNode item : anyOrder.inside()) {
            fresh.add(new Strand(new Todo(List.of(item), 0, todo.values(), descent, null), ++strands, parent));
        }
        return agenda.with(todo.movedOn(todo.values())).parked(fresh);
    }

    private @Nullable HtnAgenda keep(HtnAgenda agenda, Todo todo, HtnNode item) {
        Task method = requireNonNull(requireNonNull(todo.descent()).outer).part;
        keeps = !search.running.isEmpty()
                && search.running.get(0).descent().parts().contains(method);
        if (!keeps) {
            return reject(todo, item, Rejection.NOTHING_TO_KEEP);
        }
        passed(item);
        return agenda;
    }

    /** Tells observers why the branch being planned will not do, and returns the null that says so. */
    private @Nullable HtnAgenda reject(Todo todo, HtnNode culprit, Rejection why) {
        PlanPath descent = todo.descent();
        Notify.rejected(agent, descent == null ? search.planner : descent.part, culprit.node(), why);
        return null;
    }
}
