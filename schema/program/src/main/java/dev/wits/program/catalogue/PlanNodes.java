package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.number;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.NodeBasics.node;

import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;

/** The nodes that planners are made of, and those that keep facts. */
public final class PlanNodes {
    /** The headings of the nodes that stand only in one kind of planner. */
    public static final String HTN_GROUP = "HTN";

    public static final String GOAP_GROUP = "GOAP";

    /** What a fact's parameter is followed by, to name the variable that gets its value. */
    public static final String INTO = "Into";

    static final AttributeType FACT =
            reference("Fact", Namespace.FACT, "The kind of fact.").needed();

    public static final ElementType ADD_FACT = aboutFacts("AddFact", "Remembers a fact, unless it is known.")
            .is(Trait.FORESEEN)
            .icon("database-plus-outline");

    public static final ElementType REMOVE_FACT = aboutFacts(
                    "RemoveFact", "Forgets every fact that has the values given.")
            .is(Trait.COMPARES_ARGUMENTS, Trait.FORESEEN)
            .icon("database-minus-outline");

    public static final ElementType FIND_FACT = aboutFacts(
                    "FindFact",
                    "Finds the oldest fact that has the values given, or fails. In a branch, it tries each in turn.")
            .with(test("That", "What must also be true, once the Into variables have the fact's values."))
            .is(Trait.COMPARES_ARGUMENTS, Trait.CHECKS)
            .icon("database-search-outline", Colour.AMBER)
            .failsBecause("It knows no such fact.");

    public static final ElementType METHOD = new ElementType(
                    "Method", "The ways to do one task, best first. Planning starts at the first method.")
            .under(HTN_GROUP)
            .needs(text("Name", "The name that tasks call it by."))
            .with(NodeBasics.ID, NodeBasics.DISABLED)
            .parts(Parts.COMMENT)
            .holds(Children.MANY)
            .is(Trait.PLANS_INSIDE)
            .icon("file-tree-outline", Colour.VIOLET);

    public static final ElementType BRANCH = part(
                    HTN_GROUP, "Branch", "One way to do a method: checks, tasks and steps, in order.")
            .with(test("When", "It is tried only if this would be true."))
            .holds(Children.MANY)
            .is(Trait.PLANS_INSIDE)
            .icon("source-branch", Colour.BLUE);

    public static final ElementType TASK = part(
                    HTN_GROUP, "Task", "Plans by a method. The Set nodes inside it are its arguments.")
            .needs(text("Method", "The method's name."))
            .holds(Children.MANY)
            .icon("clipboard-list-outline", Colour.VIOLET)
            .says("{Method}");

    public static final ElementType ANY_ORDER = part(
                    HTN_GROUP, "AnyOrder", "Plans its children in whatever order works, interleaved if need be.")
            .holds(Children.MANY)
            .is(Trait.PLANS_INSIDE)
            .icon("shuffle-variant", Colour.BLUE);

    public static final ElementType CONTINUE = part(
                    HTN_GROUP, "Continue", "Keeps the running plan, if that is inside this same method.")
            .icon("step-forward", Colour.VIOLET);

    public static final ElementType GOAL = part(GOAP_GROUP, "Goal", "Something to bring about.")
            .needs(test("That", "What is true once it is met."))
            .with(number("Relevance", "1", "The highest that has a plan wins; with 0 it is left alone."))
            .with(test("When", "It counts only while this is true."))
            .icon("flag-checkered", Colour.AMBER)
            .says("{That}");

    public static final ElementType EFFECTS = new ElementType(
                    "Effects", "What the planner expects of a step. They are carried out once it succeeds.")
            .holds(Children.MANY)
            .parts(Parts.COMMENT)
            .is(Trait.INSTANT_INSIDE, Trait.HOLDER)
            .icon("auto-fix");

    public static final ElementType STEP = node(
                    GOAP_GROUP,
                    "Step",
                    "An action that a plan may use. When is its precondition, and its child does the work.")
            .with(number("Cost", "1", "The plan with the lowest sum wins.").atLeast(0))
            .holds(Children.OPTIONAL)
            .parts(EFFECTS)
            .icon("shoe-print", Colour.BLUE)
            .says("at cost {Cost}");

    private PlanNodes() {}

    private static ElementType aboutFacts(String name, String help) {
        return node("Facts", name, help).with(FACT).parts(Parts.ARGUMENT).is(Trait.ARGUMENTS);
    }

    /** Describes a node that a planner reads, and that never runs. */
    private static ElementType part(String group, String name, String help) {
        return NodeBasics.labelled(name, help).under(group).parts(Parts.COMMENT);
    }
}
