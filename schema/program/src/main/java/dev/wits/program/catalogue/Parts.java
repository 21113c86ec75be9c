package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.ValueType;

/** The elements that stand inside definitions and nodes without being either. */
public final class Parts {
    static final AttributeType VALUE_TYPE =
            reference("Type", Namespace.VALUE_TYPE, "The type of its value.").needed();
    static final AttributeType HELP = text("Help", "A sentence that explains it to designers.");
    static final AttributeType UNIT = text("Unit", "What it is measured in, such as m/s.");

    private static final AttributeType NAME =
            text("Name", "The name that expressions use.").needed();
    private static final AttributeType DEFAULT = text("Default", "Its value until it is given another.");

    public static final ElementType COMMENT = new ElementType("Comment", "A designer's note.")
            .with(text("Author", "Who wrote it."), text("Date", "When it was written."))
            .with(flag("Resolved", "It has been dealt with."))
            .with(text("Recording", "The recording that it is pinned to, relative to this file."))
            .with(AttributeType.fixed("Tick", ValueType.INT, "The moment in that recording."))
            .with(text("Agent", "The agent to follow there, by name."))
            .is(Trait.TEXT);

    public static final ElementType BLACKBOARD_VARIABLE = new ElementType(
                    "Variable", "A value that behaviours read and change.")
            .with(NAME, VALUE_TYPE, DEFAULT)
            .with(word("Scope", "Who shares it.", "Agent", "Team", "World"))
            .parts(COMMENT)
            .is(Trait.VARIABLE)
            .icon("variable");

    public static final ElementType OWN_VARIABLE = new ElementType(
                    "Variable", "A value of this behaviour alone, kept for each agent and call site.")
            .with(NAME, VALUE_TYPE, DEFAULT)
            .parts(COMMENT)
            .is(Trait.VARIABLE)
            .icon("variable");

    public static final ElementType PARAMETER = new ElementType("Parameter", "A value that its user passes in.")
            .with(NAME, VALUE_TYPE, DEFAULT)
            .with(word("Direction", "Whether it is read, written or both.", "In", "Out", "InOut"))
            .with(flag("Required", "Leaving it out is an error."), UNIT, HELP)
            .with(flag("Creates", "For a name, such as a LinkName: the game makes the thing that it names."))
            .with(fixed("Min", ValueType.FLOAT, "The lowest literal allowed."))
            .with(fixed("Max", ValueType.FLOAT, "The highest literal allowed."))
            .parts(COMMENT)
            .is(Trait.VARIABLE)
            .icon("tune-variant");

    public static final ElementType ARGUMENT = new ElementType(
                    "Argument", "Gives a parameter whose name clashes with one of the node's own attributes.")
            .needs(text("Name", "The parameter."))
            .is(Trait.TEXT);

    public static final ElementType ON_EXIT = new ElementType(
                    "OnExit", "Instant nodes that run when the node ends or the state is left, however that happens.")
            .holds(Children.MANY)
            .parts(COMMENT)
            .is(Trait.INSTANT_INSIDE, Trait.HOLDER)
            .icon("exit-to-app");

    public static final ElementType EVERY = new ElementType("Every", "Instant nodes that a service repeats.")
            .holds(Children.MANY)
            .parts(COMMENT)
            .is(Trait.INSTANT_INSIDE, Trait.HOLDER)
            .icon("update");

    public static final ElementType SENSORS = new ElementType(
                    "Sensors", "Nodes that tick before the rest, start again when they end, and decide nothing.")
            .holds(Children.MANY)
            .parts(COMMENT)
            .is(Trait.HOLDER, Trait.BLIND_TO_GUARDS)
            .icon("eye-outline", ElementType.Colour.AMBER);

    public static final ElementType DRAFT = new ElementType("Draft", "Unconnected nodes, which never run.")
            .holds(Children.MANY)
            .is(Trait.OPAQUE, Trait.BLIND_TO_GUARDS)
            .icon("pencil");

    public static final ElementType LAYOUT =
            new ElementType("Layout", "Positions, frames and sticky notes.").is(Trait.OPAQUE);

    private Parts() {}
}
