package dev.wits.world.path;

import dev.wits.world.work.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request for a path, which is answered when the budget allows. */
public abstract class Query implements Budget.Job {
    private @Nullable List<Corner> answer;

    /** Returns the corners up to and with the goal, or none if there is no way; or null while it is unanswered. */
    public final @Nullable List<Corner> answer() {
        return answer;
    }

    /** Says that nobody wants the answer any more. */
    public final void cancel() {
        answer = List.of();
    }

    /** Returns the cells in the middle of the areas that it planned over, if it did. */
    public List<Integer> corridor() {
        return List.of();
    }

    @Override
    public final boolean work(Budget budget) {
        if (answer == null) {
            answer = search(budget);
        }
        return answer != null;
    }

    /** Goes on searching, and returns the answer or else null. */
    protected abstract @Nullable List<Corner> search(Budget budget);
}
