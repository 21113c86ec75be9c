package dev.wits.runtime.plan;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Rejection;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Tell;
import dev.wits.runtime.plan.Agenda.Strand;
import dev.wits.runtime.plan.Agenda.Todo;
import dev.wits.runtime.plan.Planner.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One depth-first search of an HTN. At a dead end it goes back to the latest choice of a branch, a fact or an order. */
final class Decomposition {
    private final Search search;
    private final LiveAgent agent;
    private final Arguments arguments;
    private final Map<Task, Item> methods;
    private final Deque<Choice> choices = new ArrayDeque<>();
    private int strands;
    private boolean keeps;

    /** Where the search stood, and which alternative to try there next. */
    private record Choice(Agenda agenda, int alternative, int trailSize, int planSize) {}

    Decomposition(Search search, Map<Task, Item> methods) {
        this.search = search;
        this.agent = search.agent;
        this.arguments = search.planner.arguments;
        this.methods = methods;
    }

    Verdict from(Item root) {
        arguments.pretendDefaults(search.trail);
        Todo all = new Todo(List.of(root), 0, arguments.read(agent), null, null);
        Agenda agenda = new Agenda(new Strand(all, ++strands, 0), List.of());
        while (!keeps && (agenda.strand() != null || !agenda.others().isEmpty())) {
            Agenda next = advance(agenda, 0);
            while (next == null) {
                if (choices.isEmpty()) {
                    return Verdict.NONE;
                }
                Choice choice = choices.pop();
                search.trail.undoTo(choice.trailSize());
                search.plan.subList(choice.planSize(), search.plan.size()).clear();
                next = advance(choice.agenda(), choice.alternative());
            }
            agenda = next;
        }
        return keeps || search.isRepeat() ? Verdict.KEEP : Verdict.FOUND;
    }

    /** Plans one item, by its first alternative from a given one on that works. Returns null if none does. */
    private @Nullable Agenda advance(Agenda agenda, int alternative) {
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
        Item item = todo.items().get(todo.next());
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

    private @Nullable Agenda take(Agenda agenda, Todo todo, Item item, int alternative) {
        if (item.node() instanceof FindFact find) {
            return chooseFact(agenda, todo, item, find, alternative);
        } else if (item.kind() == Item.Kind.BINDING) {
            bind(item);
            return bound(agenda, todo);
        }
        Entry entry = new Entry(item.node(), todo.values(), requireNonNull(todo.descent()));
        if (search.failedLately(entry)) {
            return reject(todo, item, Rejection.FAILED_LATELY);
        }
        search.plan.add(entry);
        if (item.node() instanceof Change change) {
            search.trail.imagine(change);
        }
        Todo rest = todo.movedOn(todo.values());
        // A step and the changes after it are one deed, between any two of which another strand may have a turn.
        return agenda.others().isEmpty() || rest.comesTo(Item.Kind.CHANGE)
                ? agenda.with(rest)
                : agenda.with(rest).parked(List.of());
    }

    private void bind(Item set) {
        search.trail.imagine((Change) set.node());
        passed(set);
    }

    /** Tells observers of a node that has done its work in the search, without being ticked. */
    private void passed(Item item) {
        Tell.taking(agent, item.node().site());
        Tell.left(agent, item.node().site());
    }

    private Agenda bound(Agenda agenda, Todo todo) {
        return agenda.with(todo.movedOn(arguments.read(agent)));
    }

    private @Nullable Agenda chooseBranch(Agenda agenda, Todo todo, Item call, Item method, int first) {
        Descent outer = todo.descent();
        List<@Nullable Object> values = todo.values();
        int mark = search.trail.size();
        if (call.kind() == Item.Kind.TASK) {
            outer = new Descent(call.node(), outer);
            for (Item argument : call.inside()) {
                if (argument.node().guardsHold(agent)) {
                    bind(argument);
                }
            }
            values = call.inside().isEmpty() ? values : arguments.read(agent);
        }
        for (int i = first; i < method.inside().size(); i++) {
            Item branch = method.inside().get(i);
            if (branch.node().guardsHold(agent)) {
                choices.push(new Choice(agenda, i + 1, mark, search.plan.size()));
                Descent descent = new Descent(branch.node(), new Descent(method.node(), outer));
                return agenda.with(new Todo(branch.inside(), 0, values, descent, todo.movedOn(todo.values())));
            }
            Tell.rejected(agent, branch.node(), branch.node(), Rejection.GUARD);
        }
        return reject(todo, method, Rejection.NO_BRANCH);
    }

    private @Nullable Agenda chooseFact(Agenda agenda, Todo todo, Item item, FindFact find, int first) {
        List<List<?>> facts = find.pattern.matching(agent);
        for (int i = first; i < facts.size(); i++) {
            if (find.accepts(agent, facts.get(i))) {
                offer(agenda, i + 1, facts.size());
                find.bindBy(search.trail::pretend, facts.get(i));
                passed(item);
                return bound(agenda, todo);
            }
        }
        return first == 0 ? reject(todo, item, Rejection.NO_FACT) : null;
    }

    private Agenda chooseStrand(Agenda agenda, int alternative) {
        List<Strand> ready = agenda.ready();
        offer(agenda, alternative + 1, ready.size());
        return agenda.choosing(ready.get(alternative));
    }

    private void offer(Agenda agenda, int alternative, int count) {
        if (alternative < count) {
            choices.push(new Choice(agenda, alternative, search.trail.size(), search.plan.size()));
        }
    }

    private Agenda split(Agenda agenda, Todo todo, Item anyOrder) {
        int parent = requireNonNull(agenda.strand()).number();
        Descent descent = new Descent(anyOrder.node(), todo.descent());
        List<Strand> fresh = new ArrayList<>();
        for (Item item : anyOrder.inside()) {
            fresh.add(new Strand(new Todo(List.of(item), 0, todo.values(), descent, null), ++strands, parent));
        }
        return agenda.with(todo.movedOn(todo.values())).parked(fresh);
    }

    private @Nullable Agenda keep(Agenda agenda, Todo todo, Item item) {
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
    private @Nullable Agenda reject(Todo todo, Item culprit, Rejection why) {
        Descent descent = todo.descent();
        Tell.rejected(agent, descent == null ? search.planner : descent.part, culprit.node(), why);
        return null;
    }
}
