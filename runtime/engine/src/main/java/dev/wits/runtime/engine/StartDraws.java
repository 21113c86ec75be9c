package dev.wits.runtime.engine;

import dev.wits.program.CompiledNode;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.StoreSlot;
import dev.wits.runtime.engine.state.Value;
import java.util.Arrays;

/** What a node settles each time it starts: its random durations, and its pickers' targets. Linking gathers them. */
public final class StartDraws {
    private Draw[] all = {};

    private interface Draw {
        void draw(LiveAgent agent);
    }

    /** Adds a range, and returns the duration that was last drawn from it. */
    public Value add(Expr.RandomDuration range, StateAllocator allocator) {
        String name = "drawn " + Numbers.floatText(range.shortest()) + ".." + Numbers.floatText(range.longest());
        StoreSlot slot = allocator.slot(name + " " + all.length, ValueType.DURATION, range.shortest());
        return add(slot, agent -> slot.setNumber(agent, from(range, agent)));
    }

    /** Adds a picker, and returns the target that it last picked. After a fault, that is null. */
    public Value hold(Value picker, CompiledNode element, StateAllocator allocator) {
        StoreSlot slot = allocator.slot("picked", ValueType.TARGET, null);
        return add(slot, agent -> {
            try {
                slot.assign(agent, picker, agent);
            } catch (Throwable thrown) {
                agent.report(element, thrown);
                slot.setRef(agent, null);
            }
        });
    }

    /** Adds a draw whose result is not wanted. */
    public void skip() {
        add(LiveAgent::random);
    }

    private void add(Draw draw) {
        all = Arrays.copyOf(all, all.length + 1);
        all[all.length - 1] = draw;
    }

    private Value add(StoreSlot slot, Draw draw) {
        add(draw);
        return new LinkedVariable("", Variable.Home.LOCAL, slot);
    }

    /** Draws a number of seconds. */
    public static double from(Expr.RandomDuration range, LiveAgent agent) {
        return range.shortest() + agent.random() * (range.longest() - range.shortest());
    }

    boolean isEmpty() {
        return all.length == 0;
    }

    public void draw(LiveAgent agent) {
        for (Draw draw : all) {
            draw.draw(agent);
        }
    }
}
