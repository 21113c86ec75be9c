package dev.wits.runtime.plan.htn;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.plan.PlanPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What an HTN search has yet to plan. It never changes, so a search goes back to a choice by keeping the one it had there.
 * An any-order splits the work into strands, and the one that split waits until they are done.
 *
 * @param strand the one being planned, or null if the next is yet to be chosen
 */
record HtnAgenda(@Nullable Strand strand, List<Strand> others) {
    /**
     * The rest of one list of items, and what comes after that.
     *
     * @param values those of the planner's own variables, which a method's bindings change only until it is done
     */
    record Todo(
            List<HtnNode> items,
            int next,
            List<@Nullable Object> values,
            @Nullable PlanPath descent,
            @Nullable Todo after) {
        Todo movedOn(List<@Nullable Object> newValues) {
            return new Todo(items, next + 1, newValues, descent, after);
        }

        boolean comesTo(HtnNode.Kind kind) {
            return next < items.size() && items.get(next).kind() == kind;
        }
    }

    /** A line of work, and the number of the one that it split from. */
    record Strand(Todo todo, int number, int parent) {}

    /** Goes on with the same strand, which is done if nothing is left. */
    HtnAgenda with(@Nullable Todo todo) {
        Strand old = requireNonNull(strand);
        return new HtnAgenda(todo == null ? null : new Strand(todo, old.number(), old.parent()), others);
    }

    /** Sets the strand aside behind some new ones, so that the next must be chosen. */
    HtnAgenda parked(List<Strand> fresh) {
        List<Strand> all = new ArrayList<>(fresh);
        all.add(requireNonNull(strand));
        all.addAll(others);
        return new HtnAgenda(null, all);
    }

    /** Returns those that wait for no other. */
    List<Strand> ready() {
        Set<Integer> waiting = others.stream().map(Strand::parent).collect(Collectors.toSet());
        return others.stream().filter(each -> !waiting.contains(each.number())).toList();
    }

    HtnAgenda choosing(Strand chosen) {
        return new HtnAgenda(
                chosen,
                others.stream().filter(each -> each.number() != chosen.number()).toList());
    }
}
