package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.fixed;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;
import static dev.wits.program.catalogue.AttributeType.word;

import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.ValueType;

/** The steps of a designer's test, and what stands in a scenario. */
public final class TestSteps {
    private static final AttributeType[] PLACE = {coordinate("X"), coordinate("Y"), coordinate("Z")};

    static final AttributeType ARCHETYPE =
            reference("Archetype", Namespace.ARCHETYPE, "A kind of agent, in place of Behavior.");

    public static final ElementType MOCK = step(
                    "Mock", "Stands in for an action, a condition, a control, or a function that gives a Bool.")
            .needs(text("Type", "The type, or * for all that have no mock of their own."))
            .with(text("Returns", "Success, Failure or Running for each call; the last repeats.")
                    .byDefault("Success"))
            .with(AttributeType.flag("Repeat", "After the last result, start again with the first."))
            .with(AttributeType.flag("TickChildren", "For a control: tick each of its children on every call."))
            .icon("drama-masks", Colour.VIOLET);

    public static final ElementType OUTPUT = step("Output", "Has a mock write to its Out parameters on each call.")
            .needs(text("Type", "An action or condition type; add a value for each parameter to write."))
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS)
            .icon("export");

    public static final ElementType ANSWER = step("Answer", "Stands in for the world, or for game code with no status.")
            .with(text("Type", "A consideration, filter or target of the game's, or a function that gives no Bool."))
            .with(word(
                            "About",
                            "A question to the world, in place of Type.",
                            "LineOfSight",
                            "Nearby",
                            "Markers",
                            "Camera",
                            "Random",
                            "KeepPlanning",
                            "InRegion")
                    .byDefault(""))
            .needs(text("Gives", "An answer for each call, separated by |. After the last comes the first."))
            .icon("message-reply-outline");

    public static final ElementType DURING = step(
                    "During", "Holds back the steps up to the next During or Tick, until a call in that tick.")
            .needs(text("Type", "The type whose Mock or Answer is called."))
            .with(fixed("Call", ValueType.INT, "Which of its calls in the tick.")
                    .atLeast(1)
                    .byDefault("1"))
            .icon("debug-step-into")
            .says("Do what follows when {Type} is called[, on call {Call}]");

    public static final ElementType RESUME = new ElementType(
                    "Resume",
                    "Takes up where a recorded agent was. Its text is what was running; the editor writes it.")
            .with(fixed("Time", ValueType.DURATION, "What the clock says.").byDefault("0s"))
            .is(Trait.TEXT)
            .icon("restore");

    public static final ElementType REMEMBER = step(
                    "Remember", "Does what other agents do to a Cooldown, Once or Semaphore that is shared with them.")
            .needs(text("Memory", "The node, its Scope and its Key, such as Cooldown Team key shout."))
            .needs(fixed(
                            "Is",
                            ValueType.FLOAT,
                            "When a cooldown ends, 1 for a Once that has run, or how many are inside.")
                    .atLeast(0))
            .icon("account-group-outline")
            .says("Let others leave {Memory} at {Is}");

    public static final ElementType ENTITY = entity("Places or moves an entity. The agent is the entity named self.")
            .with(AttributeType.flag("Hidden", "There is no line of sight to it or from it."));

    public static final ElementType REMOVE = step("Remove", "Removes an entity.")
            .needs(text("Entity", "Its name."))
            .icon("account-remove-outline")
            .says("Remove {Entity}");

    public static final ElementType SET = step("Set", "Changes a variable.")
            .with(TreeNodes.ASSIGNS)
            .icon("equal")
            .says("Set {Variable} to {Value}");

    public static final ElementType CANCEL = step("Cancel", "Drops the agent's delayed events that have a key.")
            .with(TreeNodes.CANCELS)
            .icon("timer-off-outline")
            .says("Cancel the delayed events with key {Key}");

    public static final ElementType SEND = step("Send", "Sends an event, now or after a delay.")
            .with(TreeNodes.SENDS)
            .with(AttributeType.value("Sender", ValueType.TARGET, "An entity in braces, or null; else the agent."))
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.SENDS)
            .icon("send-outline")
            .says("Send {Event}[ to {To}][ from {Sender}][ after {#After}][, key {Key}]");

    public static final ElementType ADD_FACT = step("AddFact", "Gives the agent a fact.")
            .with(PlanNodes.FACT)
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS)
            .icon("database-plus-outline")
            .says("Let it know {Fact}");

    public static final ElementType TICK = step("Tick", "Ticks the agent.")
            .with(fixed("Count", ValueType.INT, "How many times.").atLeast(0).byDefault("1"))
            .with(fixed("Duration", ValueType.DURATION, "How long each takes; the test's TickTime if left out."))
            .icon("play-outline", Colour.BLUE)
            .says(PhraseCases.of("Tick once[, for {#Duration}]")
                    .when("Count", "1", "Tick once[, for {#Duration}]")
                    .whenGiven("Count", "Tick {Count} times[, for {#Duration}]"));

    public static final ElementType ADVANCE = step("Advance", "Ticks the agent until so much time has passed.")
            .needs(fixed("Duration", ValueType.DURATION, "How long."))
            .icon("fast-forward-outline", Colour.BLUE)
            .says("Let {Duration} pass");

    public static final ElementType SAVE_AND_RESTORE = step(
                    "SaveAndRestore", "Saves the agent to bytes, and goes on with a restored one.")
            .icon("content-save-outline")
            .says("Save the agent, and go on with a restored one");

    public static final ElementType EXPECT = step("Expect", "Fails the test unless all that it says is so.")
            .with(word("Status", "The result of the latest tick.", "Success", "Failure", "Running")
                    .byDefault(""))
            .with(test("That", "An expression that must be true."))
            .with(text("Trace", "What mocked actions did since the previous Trace, such as start:Walk tick:Walk."))
            .with(text(
                    "Did", "What was new in the latest tick, such as abort:Walk, enter:Fight; and nothing before it."))
            .with(text("States", "The active leaf states, separated by commas, in any order."))
            .with(text("Plan", "The steps of the latest plan, by name and in order, separated by commas."))
            .with(text("Chosen", "The option that a utility selector chose last."))
            .with(text("Option", "An option whose Score is expected."))
            .with(fixed("Score", ValueType.FLOAT, "Its latest score, or that of its best candidate, to 1e-6."))
            .with(reference("Started", Namespace.ACTION, "An action that was started; add the arguments it had."))
            .with(text("Sent", "The events that the agent sent since the previous Sent, in order."))
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.COMPARES_ARGUMENTS)
            .icon("eye-check-outline", Colour.AMBER);

    public static final ElementType EXPECT_DECISION = step("ExpectDecision", "Ticks until the agent decides.")
            .with(text("Is", "Its next decisions, such as run:Engage, choose:Shoot. Empty expects none."))
            .with(fixed("Within", ValueType.DURATION, "How long it may take.").byDefault("1s"))
            .icon("call-split", Colour.AMBER);

    public static final ElementType SCENARIO_ENTITY = entity("Someone or something that stands in the level.")
            .with(fixed("Behavior", ValueType.BEHAVIOR, "What it runs; its parameters are further attributes."))
            .with(ARCHETYPE)
            .parts(SET);

    public static final ElementType MARKER = step("Marker", "A named place. Several with one name make a route.")
            .needs(text("Name", "Its name."))
            .with(PLACE)
            .is(Trait.PLACED)
            .icon("map-marker-outline")
            .says("Put a marker {Name} at {#X}, {#Y}[, {#Z}]");

    public static final ElementType REGION = step("Region", "A named area. Several with one name make one region.")
            .needs(text("Name", "Its name."))
            .needs(fixed("Corners", ValueType.VECTOR.list(), "Its outline on the ground, such as 0, 0; 8, 0; 8, 5."))
            .with(fixed("Bottom", ValueType.FLOAT, "The height at which it begins; no floor if left out.")
                    .in("m"))
            .with(fixed("Top", ValueType.FLOAT, "The height at which it ends; no ceiling if left out.")
                    .in("m"))
            .is(Trait.PLACED)
            .icon("vector-polygon")
            .says("Put a region {Name} with corners {#Corners}[, from height {#Bottom}][, below height {#Top}]");

    private TestSteps() {}

    private static ElementType step(String name, String help) {
        return new ElementType(name, help).parts(Parts.COMMENT);
    }

    private static ElementType entity(String help) {
        return step("Entity", help)
                .with(text("Name", "Its name.").needed(), text("Side", "Its side, which is also its team."))
                .with(PLACE)
                .with(text("Tags", "Its tags, separated by commas."), text("Role", "Its role."))
                .with(fixed("Rank", ValueType.FLOAT, "Its rank.").byDefault("0"))
                .with(fixed("Facing", ValueType.FLOAT, "Its heading, from +x towards the other axis of the ground.")
                        .in("degrees")
                        .byDefault("0"))
                .parts(Parts.ARGUMENT)
                .is(Trait.ARGUMENTS, Trait.ENTITY, Trait.PLACED)
                .icon("account-outline");
    }

    private static AttributeType coordinate(String axis) {
        return fixed(axis, ValueType.FLOAT, "Where it stands.").in("m").byDefault("0");
    }
}
