package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.bake.Rebake;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.Layer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a kit's layers up with its obstacles. One bake takes all the changes so far, and its layers replace the old all
 * at once. The layers follow from the obstacles alone, so a save holds only obstacles and a count of steps.
 */
final class Baker {
    private final BakedLevel level;
    private final Supplier<List<Obstacle>> closedNow;
    private List<Layer> layers;
    private List<Obstacle> baked = List.of();
    private Solids solids;
    private @Nullable Rebake underWay;
    private int version;

    /** How many changes there have been; how many the bake that is under way takes in; and how many the layers show. */
    private long changes;

    private long changesTaken;
    private long changesShown;

    Baker(BakedLevel level, Supplier<List<Obstacle>> closedNow) {
        this.level = level;
        this.closedNow = closedNow;
        this.layers = level.layers();
        this.solids = new Solids(level.triangles(), baked);
    }

    Layer layer(int size) {
        return layers.get(size);
    }

    /** Returns what the layers were baked with. */
    Solids solids() {
        return solids;
    }

    int version() {
        return version;
    }

    long hash() {
        return baked.stream().mapToLong(Obstacle::hashCode).sum();
    }

    long changes() {
        return changes;
    }

    void noteChange() {
        changes++;
    }

    boolean isSettled() {
        return changesShown == changes;
    }

    /** Bakes as a budget allows until the layers show so many changes, and returns whether they do. */
    boolean catchUp(long wanted, WorkBudget budget) {
        while (changesShown < wanted && budget.left() > 0) {
            budget.spend(step());
        }
        return changesShown >= wanted;
    }

    void settle() {
        while (!isSettled()) {
            step();
        }
    }

    private int step() {
        if (underWay == null) {
            List<Obstacle> closed = closedNow.get();
            changesTaken = changes;
            if (closed.equals(baked)) {
                changesShown = changes;
            } else {
                underWay = new Rebake(level, layers, baked, closed);
            }
            return 1 + 4 * closed.size();
        }
        int work = underWay.step();
        if (underWay.isDone()) {
            show(underWay);
            changesShown = changesTaken;
            underWay = null;
        }
        return work;
    }

    private void show(Rebake done) {
        layers = done.layers();
        baked = done.obstacles();
        solids = done.solids();
        version++;
    }

    void save(StateWriter out) {
        out.put("changes", changes).put("taken", changesTaken).put("shown", changesShown);
        baked.forEach(obstacle -> obstacle.save(out.add("baked")));
        if (underWay != null) {
            out.put("steps", underWay.stepsDone());
            underWay.obstacles().forEach(obstacle -> obstacle.save(out.add("baking")));
        }
    }

    void restore(StateReader in) {
        changes = in.longInteger("changes");
        changesTaken = Math.min(changes, in.longInteger("taken"));
        changesShown = Math.min(changesTaken, in.longInteger("shown"));
        if (!in.list("baked").isEmpty()) {
            show(replay(in.list("baked"), Integer.MAX_VALUE));
        }
        if (in.has("steps")) {
            underWay = replay(in.list("baking"), in.integer("steps"));
            if (underWay.isDone()) {
                throw new IllegalArgumentException("The navmesh's bake has fewer steps than the save says were done");
            }
        }
    }

    private Rebake replay(List<StateReader> obstacles, int steps) {
        Rebake bake = new Rebake(
                level, layers, baked, obstacles.stream().map(Obstacle::restore).toList());
        while (!bake.isDone() && bake.stepsDone() < steps) {
            bake.step();
        }
        return bake;
    }
}
