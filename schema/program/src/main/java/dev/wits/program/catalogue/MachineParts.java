package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.ValueType;

/** The elements that stand inside a state machine. */
public final class MachineParts {
    static final AttributeType INITIAL =
            text("Initial", "The states to begin in, separated by commas; the first one inside if left out.");

    public static final ElementType ON_ENTER = instantNodes(
                    "OnEnter", "Instant nodes that run when the state is entered.")
            .is(Trait.HOLDER);

    public static final ElementType ON_INITIAL = instantNodes(
                    "OnInitial", "Instant nodes that run after OnEnter, when the state goes on to its Initial.")
            .is(Trait.HOLDER);

    public static final ElementType DO = new ElementType("Do", "The node that runs while its owner is active.")
            .with(flag("Repeat", "In a state: start the node again whenever it ends."))
            .holds(Children.ONE)
            .parts(Parts.COMMENT)
            .is(Trait.HOLDER, Trait.BLIND_TO_GUARDS);

    public static final ElementType TRANSITION = instantNodes("Transition", "A way out of a state.")
            .with(NodeBasics.NAME, NodeBasics.ID, NodeBasics.DISABLED)
            .with(text("Event", "The events that fire it, separated by commas, or * for any."))
            .with(value("After", ValueType.DURATION, "Fires once the state has been active this long."))
            .with(word("On", "Fires when the state's Do ends so.", "Success", "Failure")
                    .byDefault(""))
            .with(test("When", "It fires only if this is true."))
            .with(text("To", "The states to go to, separated by commas. Without any, it only runs its nodes."))
            .with(flag("Internal", "Do not leave this state on the way to one inside it."))
            .with(fixed("Priority", ValueType.INT, "A higher one beats a lower, even of an inner state.")
                    .byDefault("0"))
            .is(Trait.LISTENS, Trait.COUNTED)
            .icon("ray-start-arrow", Colour.TEAL);

    public static final ElementType HISTORY = named(instantNodes(
                    "History", "Stands for where its parent was when last left. Its nodes run if it never was."))
            .with(flag("Deep", "Remember the innermost states, not only the parent's own children."))
            .with(text("To", "Where to go if the parent has never been left."))
            .icon("history", Colour.TEAL);

    public static final ElementType FINAL = named(
                    new ElementType("Final", "A state that completes its parent or, at the top, ends the machine."))
            .with(word("Result", "How the machine ends.", "Success", "Failure"))
            .parts(Parts.COMMENT, ON_ENTER, Parts.ON_EXIT)
            .is(Trait.COUNTED)
            .icon("circle-double", Colour.TEAL);

    public static final ElementType STATE = named(new ElementType("State", "A state, which may hold others."))
            .with(INITIAL, flag("Parallel", "All the states directly inside it are active at once."))
            .parts(Parts.COMMENT, FINAL, HISTORY, TRANSITION, ON_ENTER, ON_INITIAL, Parts.ON_EXIT, DO, Parts.SENSORS)
            .laterPart(() -> MachineParts.STATE)
            .is(Trait.COUNTED)
            .icon("square-rounded-outline", Colour.TEAL);

    private MachineParts() {}

    private static ElementType instantNodes(String name, String help) {
        return new ElementType(name, help)
                .holds(Children.MANY)
                .parts(Parts.COMMENT)
                .is(Trait.INSTANT_INSIDE);
    }

    private static ElementType named(ElementType state) {
        return state.with(text("Name", "Its name, unique in the machine.").needed(), NodeBasics.ID, NodeBasics.DISABLED)
                .is(Trait.STATE);
    }
}
