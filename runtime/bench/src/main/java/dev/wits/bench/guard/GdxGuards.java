package dev.wits.bench.guard;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.BranchTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.Invert;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeLibrary;
import dev.wits.bench.guard.GdxLeaves.Aim;
import dev.wits.bench.guard.GdxLeaves.ClearNoise;
import dev.wits.bench.guard.GdxLeaves.HasAmmo;
import dev.wits.bench.guard.GdxLeaves.HasMedkit;
import dev.wits.bench.guard.GdxLeaves.Heal;
import dev.wits.bench.guard.GdxLeaves.HearsNoise;
import dev.wits.bench.guard.GdxLeaves.Idle;
import dev.wits.bench.guard.GdxLeaves.InRange;
import dev.wits.bench.guard.GdxLeaves.IsClose;
import dev.wits.bench.guard.GdxLeaves.IsHurt;
import dev.wits.bench.guard.GdxLeaves.Melee;
import dev.wits.bench.guard.GdxLeaves.Move;
import dev.wits.bench.guard.GdxLeaves.Reload;
import dev.wits.bench.guard.GdxLeaves.SeesEnemy;
import dev.wits.bench.guard.GdxLeaves.Shoot;
import dev.wits.bench.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The guard in gdx-ai. Each gets a copy of the tree from the library, as its manual advises. */
public final class GdxGuards implements Workload {
    private static final BehaviorTreeLibrary LIBRARY = new BehaviorTreeLibrary();

    static {
        LIBRARY.registerArchetypeTree("guard", new BehaviorTree<>(root()));
    }

    private final Guard[] guards;
    private final List<BehaviorTree<Guard>> trees;

    public GdxGuards(int count) {
        guards = new Guard[count];
        trees = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            guards[i] = new Guard(i);
            trees.add(LIBRARY.createBehaviorTree("guard", guards[i]));
        }
    }

    @Override
    public void tick() {
        for (Guard guard : guards) {
            guard.sense();
        }
        for (int i = 0; i < trees.size(); i++) {
            trees.get(i).step();
        }
    }

    @Override
    public List<?> states() {
        return Arrays.stream(guards).map(Guard::state).toList();
    }

    private static Task<Guard> root() {
        Task<Guard> recover =
                selector(sequence(new HasMedkit(), new Heal().lasting(4)), sequence(aim(6), new Move(), idle(3)));
        Task<Guard> fight = choose(
                when(new IsClose(), sequence(new Melee(), idle(2))),
                when(new Invert<>(new HasAmmo()), sequence(aim(2), new Move(), new Reload().lasting(3))),
                selector(sequence(new InRange(), idle(2), new Shoot()), sequence(aim(3), new Move())));
        Task<Guard> investigate = sequence(aim(4), new Move(), idle(3), new ClearNoise());
        Task<Guard> patrol = selector(
                sequence(new Invert<>(new HasAmmo()), new Reload().lasting(3)), sequence(aim(5), new Move(), idle(2)));
        return choose(
                when(new IsHurt(), recover), when(new SeesEnemy(), fight), when(new HearsNoise(), investigate), patrol);
    }

    /** An aborted {@link DynamicGuardSelector} keeps its running child, and would not start that again. */
    public static final class Choose extends DynamicGuardSelector<Guard> {
        @Override
        public void start() {
            runningChild = null;
        }
    }

    private static Task<Guard> aim(int steps) {
        Aim aim = new Aim();
        aim.steps = steps;
        return aim;
    }

    private static Task<Guard> idle(int ticks) {
        return new Idle().lasting(ticks);
    }

    private static Task<Guard> when(Task<Guard> guard, Task<Guard> task) {
        task.setGuard(guard);
        return task;
    }

    @SafeVarargs
    private static Task<Guard> choose(Task<Guard>... children) {
        return holding(new Choose(), children);
    }

    @SafeVarargs
    private static Task<Guard> selector(Task<Guard>... children) {
        return holding(new Selector<>(), children);
    }

    @SafeVarargs
    private static Task<Guard> sequence(Task<Guard>... children) {
        return holding(new Sequence<>(), children);
    }

    @SafeVarargs
    private static Task<Guard> holding(BranchTask<Guard> parent, Task<Guard>... children) {
        for (Task<Guard> child : children) {
            parent.addChild(child);
        }
        return parent;
    }
}
