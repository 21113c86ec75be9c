package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.duration;
import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.number;
import static dev.wits.program.catalogue.AttributeType.reference;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.value;
import static dev.wits.program.catalogue.AttributeType.word;
import static dev.wits.program.catalogue.NodeBasics.node;

import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.ElementType.Children;
import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

/** The nodes of behaviour trees. */
public final class TreeNodes {
    /** The attributes that every node has, before its own. */
    public static final List<AttributeType> COMMON = NodeBasics.COMMON;

    private static final AttributeType REACTIVE =
            flag("Reactive", "Begin at the first child on every tick, so that an earlier one can take over.");
    private static final AttributeType MEMORY = flag("Memory", "Keep the place through failure and abort.");
    private static final AttributeType SHUFFLE = flag("Shuffle", "Reorder the children on each start.");
    private static final AttributeType DURATION =
            value("Duration", ValueType.DURATION, "How long: 1.5s, or 1s..3s.").needed();
    private static final AttributeType KEY = value("Key", ValueType.STRING, "Nodes with the same key share a memory.");
    private static final AttributeType SHARED_BY = word("Scope", "Who shares the memory.", "Agent", "Team", "World");
    private static final AttributeType EVENT =
            reference("Event", Namespace.EVENT, "The event's name.").needed();

    static final AttributeType[] ASSIGNS = {
        AttributeType.of("Variable", Form.VARIABLE, ValueType.NULL, "The variable to change.")
                .needed(),
        AttributeType.of("Value", Form.ASSIGNMENT, ValueType.NULL, "Its new value, as an expression.")
                .needed()
    };
    static final AttributeType[] SENDS = {
        EVENT,
        value(
                        "To",
                        ValueType.TARGET,
                        "Self, Team (all but the sender), Machine (after its other events), or a target in braces.")
                .or("Self", "Team", "Machine")
                .byDefault("Self"),
        value("After", ValueType.DURATION, "How long until it is delivered; at once if left out."),
        value("Key", ValueType.STRING, "What a Cancel calls it while it is delayed.")
    };
    static final AttributeType CANCELS =
            value("Key", ValueType.STRING, "The Key of the Send.").needed();

    public static final ElementType SEQUENCE = flow("Sequence", "Runs its children in order, until one fails.")
            .with(REACTIVE, MEMORY, SHUFFLE)
            .is(Trait.IN_ORDER, Trait.BLIND_TO_GUARDS)
            .icon("arrow-right");

    public static final ElementType SELECTOR = flow("Selector", "Tries its children in order, until one succeeds.")
            .with(REACTIVE, MEMORY, SHUFFLE)
            .is(Trait.CHOOSES, Trait.IN_ORDER, Trait.BLIND_TO_GUARDS, Trait.BY_PRIORITY)
            .icon("help");

    public static final ElementType CHOOSE = flow(
                    "Choose", "Runs the first child whose guards hold, and gives its result.")
            .with(flag("Reactive", "Check every guard again on every tick."))
            .is(Trait.CHOOSES, Trait.BY_PRIORITY)
            .icon("call-split");

    public static final ElementType PARALLEL = flow("Parallel", "Runs all its children at once.")
            .with(threshold("Succeed", "How many must succeed: All, Any or a number.", "All"))
            .with(threshold("Fail", "How many must fail: All, Any or a number.", "Any"))
            .with(flag("Restart", "Start finished children again on the next tick."))
            .is(Trait.BLIND_TO_GUARDS)
            .icon("chevron-triple-right");

    public static final ElementType ROTATE = flow("Rotate", "Runs a different child each time, in turn.")
            .is(Trait.CHOOSES)
            .icon("rotate-right");

    public static final ElementType RANDOM = flow("Random", "Runs one child, drawn by weight.")
            .givesChildren(number("Weight", "1", "How likely it is to be drawn, beside its siblings.")
                    .atLeast(0))
            .is(Trait.CHOOSES)
            .icon("dice-5-outline");

    public static final ElementType INVERT = decorator(
                    "Invert", "Turns success into failure, and failure into success.")
            .icon("swap-vertical");

    public static final ElementType ALWAYS_SUCCEED = decorator("AlwaysSucceed", "Succeeds, however its child ends.")
            .holds(Children.OPTIONAL)
            .icon("check-circle-outline");

    public static final ElementType ALWAYS_FAIL = decorator("AlwaysFail", "Fails, however its child ends.")
            .holds(Children.OPTIONAL)
            .icon("close-circle-outline");

    public static final ElementType REPEAT = decorator("Repeat", "Runs its child again and again, until it fails.")
            .with(value("Count", ValueType.INT, "How many times; for ever if left out.")
                    .atLeast(0))
            .is(Trait.LASTS)
            .icon("repeat")
            .says(times("Count"));

    public static final ElementType RETRY = decorator("Retry", "Runs its child again and again, until it succeeds.")
            .with(value("Attempts", ValueType.INT, "How many times; for ever if left out.")
                    .atLeast(0))
            .is(Trait.LASTS)
            .icon("replay")
            .says(times("Attempts"));

    public static final ElementType FOR_EACH = decorator(
                    "ForEach",
                    "Runs its child for each item of a list, or for all that its Target finds, until that fails.")
            .with(value(
                    "In",
                    ValueType.NULL.list(),
                    "The list. Leave it out to go through what a Target finds, best first."))
            .needs(AttributeType.of("Into", Form.VARIABLE, ValueType.NULL, "The variable that gets each item."))
            .laterPart(() -> ScoringParts.TARGET)
            .icon("format-list-numbered");

    public static final ElementType TIMEOUT = decorator("Timeout", "Aborts its child and fails once the time is up.")
            .with(DURATION)
            .icon("timer-outline")
            .says("after {Duration}")
            .failsBecause("Its time was up.");

    public static final ElementType COOLDOWN = decorator("Cooldown", "Fails for a while after its child last ended.")
            .with(DURATION, KEY, SHARED_BY)
            .is(Trait.REMEMBERS)
            .icon("snowflake")
            .says("{Duration}")
            .failsBecause("It is still cooling down.");

    public static final ElementType ONCE = decorator("Once", "Runs its child the first time, and fails after that.")
            .with(KEY, SHARED_BY)
            .is(Trait.REMEMBERS)
            .icon("numeric-1-circle-outline")
            .failsBecause("It has had its one run.");

    public static final ElementType SEMAPHORE = decorator("Semaphore", "Fails while too many agents are inside.")
            .with(KEY)
            .with(value("Limit", ValueType.INT, "How many may be inside.")
                    .atLeast(0)
                    .byDefault("1"))
            .with(SHARED_BY.byDefault("World"))
            .is(Trait.REMEMBERS)
            .icon("traffic-light-outline")
            .says("{Limit} at a time")
            .failsBecause("As many as it allows are inside already.");

    public static final ElementType SERVICE = decorator("Service", "Repeats its Every nodes while its child runs.")
            .with(duration("Interval", "0s", "The time between repeats; 0 is every tick."))
            .parts(Parts.EVERY)
            .icon("update")
            .says("every {Interval}");

    public static final ElementType RESUMABLE = decorator(
                    "Resumable", "Suspends its child when it is interrupted, and later goes on where that was.")
            .icon("play-pause");

    public static final ElementType WAIT = node("Basics", "Wait", "Succeeds once the time is up.")
            .with(DURATION)
            .is(Trait.LASTS, Trait.WAITS)
            .icon("clock-outline")
            .says("{Duration}");

    public static final ElementType WAIT_FOR = node("Basics", "WaitFor", "Runs until an event comes.")
            .with(EVENT)
            .with(AttributeType.fixed(
                            "Keep", ValueType.DURATION, "How long further events wait while its loop is busy with one.")
                    .byDefault("30s"))
            .is(Trait.LASTS, Trait.LISTENS, Trait.WAITS, Trait.OPEN_ENDED)
            .icon("bell-outline")
            .says("{Event}");

    public static final ElementType CONDITION = node(
                    "Basics", "Condition", "Succeeds if an expression, or one of the game's conditions, is true.")
            .with(test("That", "The expression."))
            .with(reference("Type", Namespace.CONDITION, "The game's condition."))
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.CHECKS)
            .icon("help-rhombus-outline", Colour.AMBER)
            .failsBecause("The game answered no.");

    public static final ElementType CHANCE = node("Basics", "Chance", "Succeeds some of the time.")
            .with(number("Probability", "0.5", "From 0, never, to 1, always.").between(0, 1))
            .is(Trait.CHECKS)
            .icon("percent", Colour.AMBER)
            .says("{Probability}")
            .failsBecause("The draw went against it.");

    public static final ElementType SET = node("Basics", "Set", "Changes a variable.")
            .with(ASSIGNS)
            .is(Trait.FORESEEN)
            .icon("equal")
            .says("{Variable} to {Value}");

    public static final ElementType SEND = node("Basics", "Send", "Sends an event, now or after a delay.")
            .with(SENDS)
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.SENDS)
            .icon("send-outline")
            .says(PhraseCases.of("{Event} to {To}").whenGiven("After", "{Event} after {After}[ to {To}][, key {Key}]"));

    public static final ElementType CANCEL = node(
                    "Basics", "Cancel", "Drops this agent's delayed events that have a key. Always succeeds.")
            .with(CANCELS)
            .icon("timer-off-outline")
            .says("{Key}");

    public static final ElementType RUN = node("Basics", "Run", "Runs another behaviour.")
            .needs(value("Behavior", ValueType.BEHAVIOR, "The behaviour to run."))
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS)
            .icon("sitemap-outline", Colour.VIOLET);

    public static final ElementType PICK = node("Basics", "Pick", "Stores its Target in a variable, or null and fails.")
            .needs(AttributeType.of("Into", Form.VARIABLE, ValueType.TARGET, "The variable that gets what is picked."))
            .laterPart(() -> ScoringParts.TARGET)
            .is(Trait.CHECKS)
            .icon("crosshairs", Colour.AMBER);

    public static final ElementType SCRIPT = node(
                    "Basics", "Script", "Runs its text as Groovy, which returns a status, a boolean or nothing.")
            .is(Trait.TEXT, Trait.OPEN_ENDED)
            .icon("code-braces");

    public static final ElementType ACTION = node("Game", "Action", "Runs one of the game's actions.")
            .needs(reference("Type", Namespace.ACTION, "The game's action."))
            .laterPart(() -> ScoringParts.TARGET)
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.OPEN_ENDED)
            .icon("lightning-bolt")
            .failsBecause("The game's code gave no reason.");

    public static final ElementType CONTROL = node("Game", "Control", "One of the game's own composites or decorators.")
            .needs(reference("Type", Namespace.CONTROL, "The game's control."))
            .holds(Children.MANY)
            .parts(Parts.ARGUMENT)
            .is(Trait.ARGUMENTS, Trait.LASTS)
            .colour(Colour.BLUE)
            .failsBecause("The game's code gave no reason.");

    public static final ElementType LOG = node("Debug", "Log", "Writes a line to the game's log.")
            .needs(AttributeType.of("Message", Form.MESSAGE, ValueType.STRING, "Text, with {expressions} in braces."))
            .icon("text", Colour.GREY)
            .says("{Message}");

    public static final ElementType BREAKPOINT = node(
                    "Debug", "Breakpoint", "Stops in the debugger if one is attached and When holds. Always succeeds.")
            .icon("record-circle-outline", Colour.RED);

    public static final ElementType TRAP = node(
                    "Debug",
                    "Trap",
                    "If an expression is false, stops in the debugger, or else reports once and fails.")
            .needs(test("That", "What must be true."))
            .icon("exclamation-thick", Colour.RED)
            .says("unless {That}");

    /** Every node, under the headings of the palette and in its order. */
    public static final List<ElementType> ALL = Stream.of(
                    List.of(SEQUENCE, SELECTOR, CHOOSE, PARALLEL, ROTATE, RANDOM),
                    List.of(INVERT, ALWAYS_SUCCEED, ALWAYS_FAIL, REPEAT, RETRY, FOR_EACH, TIMEOUT),
                    List.of(COOLDOWN, ONCE, SEMAPHORE, SERVICE, RESUMABLE),
                    List.of(WAIT, WAIT_FOR, CONDITION, CHANCE, SET, SEND, CANCEL, RUN, PICK, SCRIPT),
                    List.of(PlanNodes.ADD_FACT, PlanNodes.REMOVE_FACT, PlanNodes.FIND_FACT),
                    List.of(ACTION, CONTROL),
                    List.of(LOG, BREAKPOINT, TRAP),
                    List.of(
                            PlanNodes.METHOD,
                            PlanNodes.BRANCH,
                            PlanNodes.TASK,
                            PlanNodes.ANY_ORDER,
                            PlanNodes.CONTINUE),
                    List.of(PlanNodes.GOAL, PlanNodes.STEP, SetParts.INCLUDE_STEPS))
            .flatMap(List::stream)
            .toList();

    private TreeNodes() {}

    private static ElementType flow(String name, String help) {
        return node("Flow", name, help).holds(Children.MANY).colour(Colour.BLUE);
    }

    private static ElementType decorator(String name, String help) {
        return node("Decorators", name, help).holds(Children.ONE).colour(Colour.TEAL);
    }

    private static PhraseCases<String> times(String count) {
        return PhraseCases.of("for ever").when(count, "1", "once").whenGiven(count, "{" + count + "} times");
    }

    private static AttributeType threshold(String name, String help, String byDefault) {
        return value(name, ValueType.INT, help).or("All", "Any").atLeast(1).byDefault(byDefault);
    }
}
