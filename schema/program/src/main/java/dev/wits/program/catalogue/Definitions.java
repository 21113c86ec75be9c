package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.duration;
import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.number;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A file's outermost element, and the definitions that stand in it. */
public final class Definitions {
    /** The newest version of the format that this release reads. */
    public static final int VERSION = 1;

    private static final AttributeType TICK_TIME = fixed("TickTime", ValueType.DURATION, "The game time in one tick.")
            .atLeast(0.000001)
            .in("s");
    private static final AttributeType SEED =
            fixed("Seed", ValueType.INT, "Decides every random draw.").byDefault("1");

    private static final AttributeType IN_VARIANT =
            reference("Variant", Namespace.VARIANT, "The variant of archetypes to use.");

    private static final AttributeType ENDLESS =
            flag("Endless", "It never succeeds: it runs until it is aborted, or fails.");
    private static final AttributeType ENDLESS_WITH = text("EndlessWith", "A Bool parameter that makes it endless.");

    public static final ElementType TREE = behavior("Tree", "A behaviour tree.")
            .holds(Children.ONE)
            .is(Trait.BLIND_TO_GUARDS)
            .icon("sitemap-outline", Colour.BLUE);

    public static final ElementType MACHINE = behavior("Machine", "A hierarchical state machine.")
            .with(MachineParts.INITIAL)
            .parts(MachineParts.STATE, MachineParts.FINAL, MachineParts.TRANSITION)
            .is(Trait.LASTS)
            .icon("state-machine", Colour.TEAL);

    public static final ElementType UTILITY = behavior("Utility", "Scores its options, and runs the winner.")
            .with(word("Select", "Take the best, or draw in proportion to score.", "Best", "Weighted"))
            .with(number("Momentum", "1", "Multiplies the running option's score.")
                    .atLeast(0))
            .with(ScoringParts.COMPENSATE, ScoringParts.CUTOFF)
            .with(duration("Interval", "0s", "The time between decisions; 0 is every tick."))
            .parts(ScoringParts.OPTION, SetParts.INCLUDE)
            .icon("chart-bell-curve-cumulative", Colour.VIOLET)
            .failsBecause("No option scored above zero and could start.");

    public static final ElementType HTN = planner(
                    "Htn", "Plans by breaking tasks down, with methods that a designer orders.")
            .with(AttributeType.value(
                    "Replan", ValueType.DURATION, "How often it looks for a better plan; never if left out."))
            .icon("file-tree-outline", Colour.BLUE);

    public static final ElementType GOAP = planner("Goap", "Plans the cheapest steps to its most relevant goal.")
            .with(duration("Replan", "0.2s", "How often it checks its goal and its plan."))
            .icon("flag-checkered", Colour.BLUE);

    public static final ElementType FACT_TYPE = definition(
                    "FactType", "A kind of fact that agents remember, and the values that each one has.")
            .with(Parts.HELP, word("Scope", "Who shares the facts.", "Agent", "Team", "World"))
            .parts(Parts.PARAMETER)
            .icon("database-outline");

    public static final ElementType CONSIDERATION = ScoringParts.consideration(
                    withBlackboard("Consideration", "A consideration that others can refer to."))
            .is(Trait.DRAWN);

    public static final ElementType TARGET = ScoringParts.target(
                    withBlackboard("Target", "A target that others can refer to."))
            .is(Trait.DRAWN);

    public static final ElementType OPTION_SET =
            set("OptionSet", "Options that utility selectors include.").parts(ScoringParts.OPTION, SetParts.INCLUDE);

    public static final ElementType CONSIDERATION_SET = set(
                    "ConsiderationSet", "Considerations that options and pickers include.")
            .parts(ScoringParts.CONSIDERATION, SetParts.INCLUDE);

    public static final ElementType GOAP_SET = set("GoapSet", "Steps and goals that GOAP planners include.")
            .parts(Parts.DRAFT)
            .holds(Children.MANY)
            .is(Trait.PLANS_INSIDE);

    public static final ElementType CONSIDERATION_TYPE = paletteType(
                    "ConsiderationType", "A consideration that the game provides.")
            .icon("chart-bell-curve-cumulative");

    public static final ElementType FILTER_TYPE =
            paletteType("FilterType", "A filter that the game provides.").icon("filter-outline");

    public static final ElementType TARGET_TYPE =
            paletteType("TargetType", "A target that the game provides.").icon("crosshairs");

    public static final ElementType BLACKBOARD = definition("Blackboard", "Variables that behaviours share.")
            .with(reference("Extends", Namespace.BLACKBOARD, "A blackboard whose variables it also has."))
            .parts(Parts.BLACKBOARD_VARIABLE)
            .icon("format-list-bulleted");

    public static final ElementType EVENT_TYPE = definition("EventType", "An event, and the data it carries.")
            .with(Parts.HELP)
            .parts(Parts.PARAMETER)
            .icon("bell-outline");

    public static final ElementType ACTION_TYPE = paletteType("ActionType", "An action that the game provides.")
            .with(flag("Instant", "It ends in the tick it starts."), ENDLESS, ENDLESS_WITH)
            .icon("lightning-bolt");

    public static final ElementType CONDITION_TYPE =
            paletteType("ConditionType", "A condition that the game provides.").icon("help-rhombus-outline");

    public static final ElementType CONTROL_TYPE = paletteType(
                    "ControlType", "A composite or decorator that the game provides.")
            .with(word("Children", "How many children it takes.", "Many", "One"), ENDLESS, ENDLESS_WITH)
            .icon("arrow-right");

    public static final ElementType PROPERTY_TYPE = definition(
                    "PropertyType", "A property that the game's entities have, read as enemy.health.")
            .with(Parts.VALUE_TYPE, Parts.UNIT, Parts.HELP)
            .is(Trait.GAME_CODE)
            .icon("tag-text-outline");

    public static final ElementType FUNCTION_TYPE = definition(
                    "FunctionType", "A pure function that the game provides.")
            .with(Parts.VALUE_TYPE, Parts.HELP)
            .parts(Parts.PARAMETER)
            .is(Trait.GAME_CODE)
            .icon("function-variant");

    public static final ElementType OBJECT_TYPE = definition(
                    "ObjectType", "A class of the game's own objects, which variables can hold.")
            .with(Parts.HELP)
            .is(Trait.GAME_CODE)
            .icon("cube-outline");

    public static final ElementType ENUM = definition(
                    "Enum", "A type with a few named values, written as Mood.Calm or 'Calm'.")
            .needs(text("Values", "Its values, separated by commas. The first is the default."))
            .icon("tag-outline");

    public static final ElementType VARIANT = new ElementType(
                    "Variant", "What changes in one variant, such as a difficulty.")
            .needs(text("Name", "The variant's name, which archetypes share."))
            .parts(TestSteps.SET, SetParts.EXTEND, Parts.ARGUMENT, Parts.COMMENT)
            .is(Trait.ARGUMENTS)
            .icon("source-branch");

    public static final ElementType ARCHETYPE = definition(
                    "Archetype", "A kind of agent: a behaviour with its own arguments and starting values.")
            .with(fixed("Behavior", ValueType.BEHAVIOR, "What it runs."))
            .with(reference(
                    "Extends", Namespace.ARCHETYPE, "An archetype whose behaviour and settings it starts from."))
            .parts(TestSteps.SET, SetParts.EXTEND, VARIANT, Parts.ARGUMENT)
            .is(Trait.ARGUMENTS)
            .icon("account-outline");

    public static final ElementType PROJECT = new ElementType("Project", "The project's settings.")
            .with(text("Name", "Its title."))
            .with(word("Palettes", "The built-in palette that applies beside its own.", "Sandbox", "None"))
            .with(word("Up", "The game's axis that points up. The other two are the ground.", "Z", "Y"))
            .with(fixed(
                            "UnitsPerMetre",
                            ValueType.FLOAT,
                            "How many of the game's units make a metre: 100 for centimetres.")
                    .between(Space.FEWEST_UNITS, Space.MOST_UNITS)
                    .byDefault("1"))
            .with(reference("Scenario", Namespace.SCENARIO, "The scenario that the game starts with."))
            .with(text("Command", "What Play runs, in the project's folder, to start your own game."))
            .parts(Parts.COMMENT);

    public static final ElementType SCENARIO = definition("Scenario", "A level and who stands in it.")
            .with(
                    text("Level", "A map, or a mesh in OBJ, glTF or GLB, relative to this file."),
                    TICK_TIME.byDefault("0.05s"),
                    SEED)
            .with(IN_VARIANT)
            .parts(TestSteps.SCENARIO_ENTITY, TestSteps.MARKER, TestSteps.REGION, NavmeshParts.NAVMESH)
            .is(Trait.DRAWN)
            .icon("map-outline", Colour.AMBER);

    public static final ElementType TEST = definition("Test", "Checks a behaviour without a game.")
            .with(fixed("Behavior", ValueType.BEHAVIOR, "The behaviour under test."), TestSteps.ARCHETYPE, IN_VARIANT)
            .with(reference(
                    "SetsOf", Namespace.ARCHETYPE, "An archetype whose extensions of sets apply, without its values."))
            .with(TICK_TIME.byDefault("0.1s"), SEED)
            .parts(TestSteps.MOCK, TestSteps.ENTITY, TestSteps.REMOVE, TestSteps.SET, TestSteps.SEND, TestSteps.CANCEL)
            .parts(TestSteps.TICK, TestSteps.ADVANCE, TestSteps.OUTPUT, TestSteps.ANSWER, TestSteps.DURING)
            .parts(TestSteps.RESUME, TestSteps.REMEMBER, TestSteps.ADD_FACT, TestSteps.EXPECT_DECISION)
            .parts(TestSteps.MARKER, TestSteps.REGION, TestSteps.SAVE_AND_RESTORE, TestSteps.EXPECT, Parts.ARGUMENT)
            .is(Trait.ARGUMENTS)
            .icon("flask-outline", Colour.BLUE);

    public static final ElementType WITS = new ElementType("Wits", "A file of definitions.")
            .with(text("Version", "The version of the format.").byDefault("1"))
            .parts(TREE, MACHINE, UTILITY, HTN, GOAP, FACT_TYPE)
            .parts(OPTION_SET, CONSIDERATION_SET, GOAP_SET)
            .parts(CONSIDERATION, TARGET, CONSIDERATION_TYPE, FILTER_TYPE, TARGET_TYPE)
            .parts(BLACKBOARD, EVENT_TYPE, ACTION_TYPE, CONDITION_TYPE, CONTROL_TYPE, PROPERTY_TYPE)
            .parts(FUNCTION_TYPE, OBJECT_TYPE, ENUM, ARCHETYPE, PROJECT, SCENARIO, TEST, Parts.COMMENT, Parts.LAYOUT);

    /** The definitions that an agent, or a {@code Run}, can run. */
    public static final List<ElementType> BEHAVIORS = List.of(TREE, MACHINE, UTILITY, HTN, GOAP);

    /** The definitions that a {@code Reference} can stand for. */
    public static final List<ElementType> REUSABLE = List.of(CONSIDERATION, TARGET);

    /** The definitions that an {@code Include} can stand for. */
    public static final List<ElementType> SETS = List.of(OPTION_SET, CONSIDERATION_SET, GOAP_SET);

    /** The definitions that behaviours share, and that have a blackboard but no variables of their own. */
    public static final List<ElementType> SHARED =
            Stream.concat(REUSABLE.stream(), SETS.stream()).toList();

    /** Every element of the format. Some share a tag, and are told apart by where they stand. */
    public static final List<ElementType> EVERY_ELEMENT =
            withParts(Stream.concat(Stream.of(WITS), TreeNodes.ALL.stream()).toList());

    private Definitions() {}

    private static List<ElementType> withParts(List<ElementType> outermost) {
        List<ElementType> all = new ArrayList<>(outermost);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).parts().stream().filter(part -> !all.contains(part)).forEach(all::add);
        }
        return List.copyOf(all);
    }

    private static ElementType definition(String name, String help) {
        return new ElementType(name, help)
                .needs(text("Name", "Its name, unique in the project."))
                .with(text("Id", "A stable identity."))
                .parts(Parts.COMMENT);
    }

    private static ElementType withBlackboard(String name, String help) {
        return definition(name, help).with(reference("Blackboard", Namespace.BLACKBOARD, "The variables it can use."));
    }

    private static ElementType set(String name, String help) {
        return withBlackboard(name, help).is(Trait.SET, Trait.DRAWN).icon("layers-triple-outline", Colour.VIOLET);
    }

    private static ElementType behavior(String name, String help) {
        return withBlackboard(name, help)
                .with(
                        AttributeType.value(
                                "ThinkEvery",
                                ValueType.DURATION,
                                "The time until its agent's next turn, worked out after each; one tick if left out. A Run ignores it."))
                .parts(Parts.PARAMETER, Parts.OWN_VARIABLE, Parts.DRAFT, Parts.SENSORS)
                .is(Trait.BEHAVIOR, Trait.DRAWN);
    }

    private static ElementType planner(String name, String help) {
        return behavior(name, help)
                .with(fixed("Budget", ValueType.INT, "The most things that one search tries before it fails.")
                        .between(1, 1_000_000)
                        .byDefault("1000"))
                .with(duration("Rest", "3s", "How long steps that have failed are left out of plans."))
                .holds(Children.MANY)
                .is(Trait.LASTS, Trait.PLANNER, Trait.PLANS_INSIDE);
    }

    private static ElementType paletteType(String name, String help) {
        return definition(name, help)
                .with(Parts.HELP, text("Group", "Its heading in the palette."))
                .with(text("Summary", "Its settings in plain words, with {Parameter} names in braces."))
                .parts(Parts.PARAMETER)
                .is(Trait.GAME_CODE);
    }
}
