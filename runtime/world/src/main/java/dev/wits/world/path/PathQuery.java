package dev.wits.world.path;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.save.SavedOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request for a path, which is answered when the budget allows. */
public abstract class PathQuery implements WorkBudget.Job {
    private @Nullable List<Waypoint> answer;

    /** Returns the waypoints up to and with the goal, or none if there is no way; or null while it is unanswered. */
    public final @Nullable List<Waypoint> answer() {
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
    public final boolean work(WorkBudget budget) {
        if (answer == null) {
            answer = search(budget);
        }
        return answer != null;
    }

    /** Goes on searching, and returns the answer or else null. */
    protected abstract @Nullable List<Waypoint> search(WorkBudget budget);

    /** Writes what the constructor that restores it reads. */
    protected abstract void saveSearch(StateWriter out);

    public final void save(StateWriter out, WorkBudget budget, SavedOrder ranks) {
        saveSearch(out);
        if (answer == null) {
            out.put("turn", budget.turnOf(this, ranks));
        } else {
            Waypoint.saveAll(answer, "answer", out);
        }
    }

    /** Gives a restored one its answer, or else its place in the queue. */
    public final void resume(StateReader in, NavGrid grid, WorkBudget budget, SavedOrder ranks) {
        if (in.has("turn")) {
            budget.requeue(this, in.integer("turn"), ranks);
        } else {
            answer = Waypoint.restoreAll(in, "answer", grid);
        }
    }
}
