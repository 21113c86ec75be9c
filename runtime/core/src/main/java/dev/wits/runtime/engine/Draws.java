package dev.wits.runtime.engine;

import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Variable;
import dev.wits.schema.value.ValueType;
import java.util.Arrays;

/** A node's random durations. They are gathered while it is linked, and drawn each time it starts. */
public final class Draws {
    private record Draw(Slot slot, Expr.RandomDuration range) {}

    private Draw[] all = {};

    /** Adds a range, and returns the duration that was last drawn from it. */
    public Value add(Expr.RandomDuration range, Layout layout) {
        Slot slot = layout.slot(ValueType.DURATION, range.shortest());
        all = Arrays.copyOf(all, all.length + 1);
        all[all.length - 1] = new Draw(slot, range);
        return new Cell("", Variable.Home.LOCAL, slot);
    }

    /** Draws a number of seconds. */
    public static double from(Expr.RandomDuration range, LiveAgent agent) {
        return range.shortest() + agent.random() * (range.longest() - range.shortest());
    }

    public void draw(LiveAgent agent) {
        for (Draw draw : all) {
            draw.slot().setNumber(agent, from(draw.range(), agent));
        }
    }
}
