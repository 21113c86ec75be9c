package dev.wits.program.catalogue;

/** A set of names that an attribute can refer to. */
public enum Namespace {
    NONE("name", ""),
    VALUE_TYPE("type", ""),
    BLACKBOARD("blackboard", "Blackboard"),
    SCENARIO("scenario", "Scenario"),
    ACTION("action type", "ActionType"),
    CONDITION("condition type", "ConditionType"),
    CONTROL("control type", "ControlType"),
    CONSIDERATION("consideration type", "ConsiderationType"),
    FILTER("filter type", "FilterType"),
    TARGET("target type", "TargetType"),
    PROPERTY("number property", "PropertyType"),
    NAMED_CONSIDERATION("named consideration", "Consideration"),
    NAMED_TARGET("named target", "Target"),
    FUNCTION("function", "FunctionType"),
    FACT("kind of fact", "FactType"),
    /** Sets of all three kinds, of which this tag declares one. */
    SET("set", "OptionSet"),
    ARCHETYPE("archetype", "Archetype"),
    VARIANT("variant", "Variant"),
    /** Open to any name: an event without data needs no declaration. */
    EVENT("event", "EventType");

    private final String noun;
    private final String declaredBy;

    Namespace(String noun, String declaredBy) {
        this.noun = noun;
        this.declaredBy = declaredBy;
    }

    public String noun() {
        return noun;
    }

    /** Returns the tag of the definitions that declare these names. */
    public String declaredBy() {
        return declaredBy;
    }

    /** Tells whether these are the names of types that have parameters. */
    public boolean holdsTypes() {
        return switch (this) {
            case ACTION, CONDITION, CONTROL, CONSIDERATION, FILTER, TARGET, FUNCTION, FACT, EVENT -> true;
            default -> false;
        };
    }
}
