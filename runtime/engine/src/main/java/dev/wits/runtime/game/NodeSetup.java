package dev.wits.runtime.game;

import dev.wits.program.CompiledNode;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.expression.Variable.Home;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.ObjectValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.Vector;
import dev.wits.runtime.VectorKey;
import dev.wits.runtime.VectorValue;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Setup} of one node. It records what the factory asks for, and binds each request to the node's argument. */
public final class NodeSetup implements Setup {
    private final String typeName;
    private final TypeDescription description;
    private final Map<String, Value> arguments = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final @Nullable StateAllocator allocator;
    private final ReservedState state = new ReservedState();
    private int objects;
    private boolean resumesByItself;
    private Value subject = new Constant(ValueType.TARGET, null);

    /** Makes the setup of a node that has a value for every parameter which its type declares. A function has no allocator. */
    public NodeSetup(String typeName, Map<String, Value> arguments, @Nullable StateAllocator allocator) {
        this(typeName, new TypeDescription(Definitions.ACTION_TYPE, typeName), allocator);
        this.arguments.putAll(arguments);
    }

    NodeSetup(String typeName, TypeDescription description, @Nullable StateAllocator allocator) {
        this.typeName = typeName;
        this.description = description;
        this.allocator = allocator;
    }

    /** Says what a consideration or filter is about. */
    public NodeSetup about(Optional<Value> target) {
        target.ifPresent(found -> subject = found);
        return this;
    }

    /** Calls one of the game's factories, for the element that this is the setup of. */
    public <T> T passTo(Function<NodeSetup, T> factory, CompiledNode element) {
        try {
            return factory.apply(this);
        } catch (RuntimeException e) {
            String message = "the game's factory for " + typeName + " threw " + e + "; mend the factory";
            LoadException refusal = new LoadException(List.of(element.origin().error(message)));
            refusal.initCause(e);
            throw refusal;
        }
    }

    /** Returns the type's name, as its palette spells it. */
    public String typeName() {
        return typeName;
    }

    public Map<String, Value> arguments() {
        return Collections.unmodifiableMap(arguments);
    }

    /** Returns a parameter that has been asked for. */
    public Parameter declared(String name) {
        return description.declared(name).declared();
    }

    /** Returns the numbers that the factory reserved, which are zeroed on each start. */
    public ReservedState state() {
        return state;
    }

    /** Says that a save holds all that its action needs to go on, with no call of {@code resume}. */
    public void resumeByItself() {
        resumesByItself = true;
    }

    public boolean resumesByItself() {
        return resumesByItself;
    }

    /** A parameter that the project's own declaration of the type leaves out keeps the game's default. */
    private Value input(String name, ValueType type, @Nullable Object byDefault, String defaultText) {
        description.declare(name, type, false).byDefault(byDefault, defaultText);
        return arguments.getOrDefault(name, new Constant(type, byDefault));
    }

    private ValueHandles.Finder output(String name, ValueType type) {
        description.declare(name, type, true);
        LinkedVariable cell = arguments.get(name) instanceof LinkedVariable given
                ? given
                : new LinkedVariable("", Home.LOCAL, allocator().layout().slot(type, type.zero()));
        return agent -> cell;
    }

    private StateAllocator allocator() {
        if (allocator == null) {
            throw new IllegalArgumentException(typeName + " is a function, so it can have no state and no outputs");
        }
        return allocator;
    }

    @Override
    public BoolValue bool(String name, boolean byDefault) {
        Value value = input(name, ValueType.BOOL, byDefault, String.valueOf(byDefault));
        return agent -> value.bool((LiveAgent) agent);
    }

    @Override
    public IntValue integer(String name, int byDefault) {
        Value value = input(name, ValueType.INT, byDefault, String.valueOf(byDefault));
        if (value instanceof Constant constant) {
            int fixed = (int) constant.number();
            return agent -> fixed;
        }
        return agent -> value.whole((LiveAgent) agent);
    }

    @Override
    public FloatValue number(String name, double byDefault) {
        Value value = input(name, ValueType.FLOAT, byDefault, Numbers.text(byDefault));
        return agent -> value.number((LiveAgent) agent);
    }

    @Override
    public FloatValue duration(String name, double byDefault) {
        Value value = input(name, ValueType.DURATION, byDefault, Numbers.text(byDefault) + "s");
        return agent -> value.number((LiveAgent) agent);
    }

    @Override
    public StringValue text(String name, String byDefault) {
        Value value = input(name, ValueType.STRING, byDefault, byDefault);
        return agent -> ValueHandles.text(value, agent);
    }

    @Override
    public StringValue behavior(String name) {
        Value value = input(name, ValueType.BEHAVIOR, null, "");
        return agent -> ValueHandles.text(value, agent);
    }

    @Override
    public <E extends Enum<E>> Function<Agent, E> choice(String name, E byDefault) {
        EnumChoices<E> choices = new EnumChoices<>(byDefault.getDeclaringClass());
        String usual = EnumChoices.wordFor(byDefault);
        Value value = input(name, choices.type(), usual, usual);
        return agent -> choices.named(ValueHandles.text(value, agent));
    }

    @Override
    public VectorValue vector(String name) {
        Value value = input(name, ValueType.VECTOR, ValueType.VECTOR.zero(), "");
        return agent -> ValueHandles.vector(value, agent);
    }

    @Override
    public VectorValue vector(String name, Vector byDefault) {
        Point usual = new Point(byDefault.x(), byDefault.y(), byDefault.z());
        // With two numbers, its meaning would depend on which way is up.
        String text = Numbers.text(usual.x()) + ", " + Numbers.text(usual.y()) + ", " + Numbers.text(usual.z());
        Value value = input(name, ValueType.VECTOR, usual, text);
        return agent -> ValueHandles.vector(value, agent);
    }

    @Override
    public TargetValue target(String name) {
        Value value = input(name, ValueType.TARGET, null, "");
        return agent -> ValueHandles.target(value, agent);
    }

    @Override
    public ListValue list(String name, String itemType) {
        return new ListHandles.OfValue(input(name, TypeDescription.listOf(itemType), List.of(), ""));
    }

    @Override
    public <T> ObjectValue<T> object(String name, Class<T> type) {
        Value value = input(name, description.typeOf(type), null, "");
        return agent -> type.cast(value.object((LiveAgent) agent));
    }

    @Override
    public <T> ObjectKey<T> objectOut(String name, Class<T> type) {
        return new ValueHandles.OfObject<>(output(name, description.typeOf(type)), type);
    }

    @Override
    public ListKey listOut(String name, String itemType) {
        return new ListHandles.OfVariable(output(name, TypeDescription.listOf(itemType)));
    }

    @Override
    public BoolKey boolOut(String name) {
        return new ValueHandles.OfBool(output(name, ValueType.BOOL));
    }

    @Override
    public IntKey integerOut(String name) {
        return new ValueHandles.OfInt(output(name, ValueType.INT));
    }

    @Override
    public FloatKey numberOut(String name) {
        return new ValueHandles.OfFloat(output(name, ValueType.FLOAT));
    }

    @Override
    public StringKey textOut(String name) {
        return new ValueHandles.OfString(output(name, ValueType.STRING));
    }

    @Override
    public VectorKey vectorOut(String name) {
        return new ValueHandles.OfVector(output(name, ValueType.VECTOR));
    }

    @Override
    public TargetKey targetOut(String name) {
        return new ValueHandles.OfTarget(output(name, ValueType.TARGET));
    }

    @Override
    public boolean isGiven(String name) {
        Value value = arguments.get(name);
        return value != null && !(value instanceof Constant constant && constant.value() == null);
    }

    @Override
    public TargetValue subject() {
        Value value = subject;
        return agent -> ValueHandles.target(value, agent);
    }

    @Override
    public IntKey intState() {
        return state.reserveInt(allocator());
    }

    @Override
    public FloatKey floatState() {
        return state.reserveFloat(allocator());
    }

    @Override
    @SuppressWarnings("unchecked") // Only this function ever fills the slot.
    public <T> Function<Agent, T> objectState(Supplier<T> make) {
        int index = allocator().object("object " + objects++, make);
        return agent -> {
            LiveAgent live = (LiveAgent) agent;
            Object held = live.refs[index];
            if (held == null) {
                held = make.get();
                live.refs[index] = held;
            }
            return (T) held;
        };
    }

    @Override
    public Setup help(String sentence) {
        return say("Help", sentence);
    }

    @Override
    public Setup summary(String template) {
        return say("Summary", template);
    }

    @Override
    public Setup group(String heading) {
        return say("Group", heading);
    }

    @Override
    public Setup instant() {
        return description.is(Definitions.ACTION_TYPE) ? say("Instant", "true") : this;
    }

    @Override
    public Setup endless() {
        return canLast() ? say("Endless", "true") : this;
    }

    @Override
    public Setup endlessWith(String parameter) {
        return canLast() ? say("EndlessWith", parameter) : this;
    }

    private boolean canLast() {
        return description.is(Definitions.ACTION_TYPE) || description.is(Definitions.CONTROL_TYPE);
    }

    @Override
    public Setup decorator() {
        return description.is(Definitions.CONTROL_TYPE) ? say("Children", "One") : this;
    }

    @Override
    public Description describe(String name) {
        return description.declared(name);
    }

    private Setup say(String attribute, String value) {
        description.say(attribute, value);
        return this;
    }
}
