package dev.wits.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Palette;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Signature;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.BodyReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The types, events and entity properties that a game provides. */
public final class GameTypes implements Bindings {
    private final Map<String, Provided<Action>> actions = byName();
    private final Map<String, Provided<BoolValue>> conditions = byName();
    private final Map<String, Provided<Control>> controls = byName();
    private final Map<String, Provided<FloatValue>> considerations = byName();
    private final Map<String, Provided<BoolValue>> filters = byName();
    private final Map<String, Provided<TargetValue>> targets = byName();
    private final Map<String, Provided<Value>> functions = byName();
    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final Map<String, TypeDescription> events = new HashMap<>();
    private final Map<String, ValueType> enums = new HashMap<>();
    private final List<TypeDescription> described = new ArrayList<>();

    private record Provided<T>(TypeDescription description, Function<Setup, ? extends T> factory) {}

    private record Property(ValueType type, BodyReader reader) {}

    private static <T> Map<String, T> byName() {
        return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    }

    /** Returns a copy, which later additions to this one leave alone. */
    public GameTypes copy() {
        GameTypes copy = new GameTypes();
        copy.actions.putAll(actions);
        copy.conditions.putAll(conditions);
        copy.controls.putAll(controls);
        copy.considerations.putAll(considerations);
        copy.filters.putAll(filters);
        copy.targets.putAll(targets);
        copy.functions.putAll(functions);
        copy.properties.putAll(properties);
        copy.events.putAll(events);
        copy.enums.putAll(enums);
        copy.described.addAll(described);
        return copy;
    }

    public void addAction(String name, Function<Setup, ? extends Action> factory) {
        provide(actions, Definitions.ACTION_TYPE, name, factory);
    }

    public void addCondition(String name, Function<Setup, ? extends BoolValue> factory) {
        provide(conditions, Definitions.CONDITION_TYPE, name, factory);
    }

    public void addControl(String name, Function<Setup, ? extends Control> factory) {
        provide(controls, Definitions.CONTROL_TYPE, name, factory);
    }

    public void addConsideration(String name, Function<Setup, ? extends FloatValue> factory) {
        provide(considerations, Definitions.CONSIDERATION_TYPE, name, factory);
    }

    public void addFilter(String name, Function<Setup, ? extends BoolValue> factory) {
        provide(filters, Definitions.FILTER_TYPE, name, factory);
    }

    public void addTarget(String name, Function<Setup, ? extends TargetValue> factory) {
        provide(targets, Definitions.TARGET_TYPE, name, factory);
    }

    public void addFunction(String name, Function<Setup, Value> factory) {
        TypeDescription description = new TypeDescription(Definitions.FUNCTION_TYPE, name);
        description.say(
                "Type",
                factory.apply(new NodeSetup(name, description, null)).type().name());
        add(functions, name, new Provided<>(description, factory), description);
    }

    public void addEvent(String name, Consumer<EventSetup> describe) {
        TypeDescription description = new TypeDescription(Definitions.EVENT_TYPE, name);
        describe.accept(description);
        add(events, name, description, description);
    }

    public void addProperty(String name, ValueType type, String help, BodyReader reader) {
        TypeDescription description = new TypeDescription(Definitions.PROPERTY_TYPE, name)
                .say("Type", type.name())
                .say("Help", help);
        add(properties, name, new Property(type, reader), description);
    }

    private <T> void provide(
            Map<String, Provided<T>> kind, ElementType type, String name, Function<Setup, ? extends T> factory) {
        TypeDescription description = new TypeDescription(type, name);
        requireNonNull(factory.apply(new NodeSetup(name, description, throwawayKeeper())), "The factory returned null");
        add(kind, name, new Provided<>(description, factory), description);
    }

    /** A factory that is only describing its type still reserves state, which nothing will use. */
    private static StateAllocator throwawayKeeper() {
        CompiledNode nowhere = new CompiledNode(
                TreeNodes.ACTION, "", Map.of(), Map.of(), List.of(), List.of(), "", Origin.at("", 1, 1));
        return new StateAllocator(new StoreLayout(), null, nowhere, nowhere);
    }

    private <T> void add(Map<String, T> kind, String name, T value, TypeDescription description) {
        if (kind.putIfAbsent(name, value) != null) {
            throw new IllegalArgumentException("'" + name
                    + "' is provided twice; give one another name. The kit's names count too, once it is added");
        }
        for (TypeDescription.ParameterDescription parameter : description.parameters()) {
            if (parameter.type.isEnum()) {
                addEnum(parameter.type);
            }
        }
        described.add(description);
    }

    private void addEnum(ValueType type) {
        ValueType first = enums.putIfAbsent(type.name(), type);
        if (first == null) {
            described.add(
                    new TypeDescription(Definitions.ENUM, type.name()).say("Values", String.join(", ", type.values())));
        } else if (!first.equals(type)) {
            throw new IllegalArgumentException("Two different enums are named " + type.name());
        }
    }

    /** Returns them as a program declares its own. */
    public Palette palette() {
        Map<String, ValueType> propertyTypes = new LinkedHashMap<>();
        properties.forEach((name, property) -> propertyTypes.put(name, property.type()));
        return new Palette(
                described.stream().flatMap(type -> type.declared().stream()).toList(), propertyTypes);
    }

    /** Returns the text of a behaviour file that declares them all. */
    public String paletteXml() {
        return described.stream()
                .map(TypeDescription::xml)
                .collect(Collectors.joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Generated from the game's code. -->\n"
                                + "<Wits Version=\"" + Definitions.VERSION + "\">\n",
                        "</Wits>\n"));
    }

    @Override
    public Action action(NodeSetup node) {
        return make(actions, node);
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        return make(conditions, node);
    }

    @Override
    public Control control(NodeSetup node) {
        return make(controls, node);
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        return make(considerations, node);
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        return make(filters, node);
    }

    @Override
    public TargetValue target(NodeSetup node) {
        return make(targets, node);
    }

    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        return make(functions, new NodeSetup(signature.name(), arguments, null));
    }

    @Override
    public BodyReader property(String name) {
        Property property = properties.get(name);
        // A debugger's expression may name a property that a file declares and the game lacks.
        return property == null ? new BodyReader() {} : property.reader();
    }

    private static <T> T make(Map<String, Provided<T>> kind, NodeSetup node) {
        return requireNonNull(kind.get(node.typeName())).factory().apply(node);
    }
}
