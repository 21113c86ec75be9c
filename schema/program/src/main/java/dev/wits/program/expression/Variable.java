package dev.wits.program.expression;

import dev.wits.program.value.ValueType;

/** A name that holds a value: a blackboard's variable, a behaviour's own, or a parameter. One declaration, one object. */
public class Variable {
    /** Who holds the value. */
    public enum Home {
        AGENT,
        TEAM,
        WORLD,
        /** A behaviour's own variable: one for each agent and call site. */
        LOCAL,
        IN_PARAMETER,
        OUT_PARAMETER;

        public boolean isParameter() {
            return this == IN_PARAMETER || this == OUT_PARAMETER;
        }
    }

    private final String name;
    private final ValueType type;
    private final Home home;
    private final Expr initial;

    public Variable(String name, ValueType type, Home home, Expr initial) {
        this.name = name;
        this.type = type;
        this.home = home;
        this.initial = initial;
    }

    public String name() {
        return name;
    }

    public ValueType type() {
        return type;
    }

    public Home home() {
        return home;
    }

    public boolean isWritable() {
        return home != Home.IN_PARAMETER;
    }

    /** Returns its default: a constant or, for a parameter, perhaps a random duration. */
    public Expr initial() {
        return initial;
    }

    @Override
    public String toString() {
        return name;
    }
}
