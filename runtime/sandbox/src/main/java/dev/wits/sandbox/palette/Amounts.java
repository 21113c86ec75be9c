package dev.wits.sandbox.palette;

import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;

/** Declares the number parameters, none of which means anything below zero. */
final class Amounts {
    private Amounts() {}

    static FloatValue of(Setup node, String name, double byDefault, String unit, String help) {
        FloatValue amount = node.number(name, byDefault);
        node.describe(name).unit(unit).help(help).range(0, Double.POSITIVE_INFINITY);
        // The range limits only literals, and an expression can give anything.
        return agent -> Math.max(0, amount.get(agent));
    }
}
