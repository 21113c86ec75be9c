package dev.wits.schema.expression;

import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Element;

/** A name that holds a value: a blackboard's variable, a behaviour's own, or a parameter. One declaration, one object. */
public final class Variable {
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
    private final Element element;

    public Variable(String name, ValueType type, Home home, Expr initial, Element element) {
        this.name = name;
        this.type = type;
        this.home = home;
        this.initial = initial;
        this.element = element;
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

    /** Returns its default: a constant or, for a parameter, perhaps a random duration. */
    public Expr initial() {
        return initial;
    }

    public Element element() {
        return element;
    }

    @Override
    public String toString() {
        return name;
    }
}
