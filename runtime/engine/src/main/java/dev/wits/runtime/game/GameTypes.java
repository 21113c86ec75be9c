package dev.wits.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Palette;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Signature;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Control;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.ObjectClass;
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
import org.jspecify.annotations.Nullable;

/** The types, events and entity properties that a game provides. */
public final class GameTypes implements Bindings {
    /** By the tag that declares a type, a space and its name. */
    private final Map<String, Function<Setup, ?>> factories = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final Map<String, TypeDescription> events = new HashMap<>();
    private final Map<String, ValueType> enums = new HashMap<>();
    private final Map<String, ObjectClass<?>> objectClasses = new HashMap<>();
    private final List<TypeDescription> described = new ArrayList<>();

    private record Property(ValueType type, BodyReader reader) {}

    /** Returns a copy, which later additions to this one leave alone. */
    public GameTypes copy() {
        GameTypes copy = new GameTypes();
        copy.factories.putAll(factories);
        copy.properties.putAll(properties);
        copy.events.putAll(events);
        copy.enums.putAll(enums);
        copy.objectClasses.putAll(objectClasses);
        copy.described.addAll(described);
        return copy;
    }

    /** Adds an action, a condition, a control, a consideration, a filter or a target. */
    public void addType(ElementType kind, String name, Function<Setup, ?> factory) {
        TypeDescription description = new TypeDescription(kind, name);
        // A factory that is only describing its type still reserves state, which nothing will use.
        CompiledNode nowhere =
                new CompiledNode(kind, "", Map.of(), Map.of(), List.of(), List.of(), "", Origin.at("", 1, 1));
        StateAllocator unused = new StateAllocator(new StoreLayout(), null, nowhere, nowhere);
        requireNonNull(factory.apply(new NodeSetup(name, description, unused)), "The factory returned null");
        add(factories, kind.name() + " " + name, factory, description);
    }

    public void addFunction(String name, Function<Setup, Value> factory) {
        TypeDescription description = new TypeDescription(Definitions.FUNCTION_TYPE, name);
        Value result = factory.apply(new NodeSetup(name, description, null));
        description.say("Type", result.type().name());
        add(factories, Definitions.FUNCTION_TYPE.name() + " " + name, factory, description);
    }

    public void addEvent(String name, Consumer<EventSetup> describe) {
        TypeDescription description = new TypeDescription(Definitions.EVENT_TYPE, name);
        describe.accept(description);
        add(events, name, description, description);
    }

    public void addProperty(ValueType type, String help, BodyReader reader) {
        TypeDescription description = new TypeDescription(Definitions.PROPERTY_TYPE, reader.name());
        description.say("Type", type.name()).say("Help", help);
        add(properties, reader.name(), new Property(type, reader), description);
        if (type.isEnum()) {
            addEnum(type);
        }
    }

    public void addObjectType(ObjectClass<?> kind, String help) {
        String name = kind.type().getSimpleName();
        if (kind.type().isPrimitive()
                || kind.type().isArray()
                || ValueType.named(name).isPresent()
                || NameType.in(name).isPresent()
                || enums.containsKey(name)) {
            throw new IllegalArgumentException(
                    "An object type cannot be named " + name + "; hold it in a class of your own");
        }
        add(objectClasses, name, kind, new TypeDescription(Definitions.OBJECT_TYPE, name).say("Help", help));
    }

    public boolean hasObjectType(Class<?> type) {
        ObjectClass<?> kind = objectClasses.get(type.getSimpleName());
        return kind != null && kind.type() == type;
    }

    /** Returns the type that files know a class by, or throws if it has not been declared. */
    public ValueType objectTypeOf(Class<?> type) {
        if (!hasObjectType(type)) {
            throw new IllegalArgumentException(
                    type.getName() + " is not an object type; declare it first with Library.Builder.objectType");
        }
        return ValueType.objectOf(type.getSimpleName());
    }

    /** Returns the type of a list of a built-in type or an object type, or throws if there is none of that name. */
    public ValueType listOf(String itemType) {
        ValueType type = TypeDescription.listOf(itemType);
        requireKnown(type.item());
        return type;
    }

    private void requireKnown(ValueType type) {
        if (type.itemOrSelf().isObject()
                && !objectClasses.containsKey(type.itemOrSelf().name())) {
            throw new IllegalArgumentException("There is no type '" + type + "'; use one of " + ValueType.BUILT_IN
                    + ", or declare it first with objectType");
        }
    }

    @Override
    public @Nullable ObjectClass<?> objectClass(String typeName) {
        return objectClasses.get(typeName);
    }

    private <T> void add(Map<String, T> known, String key, T value, TypeDescription description) {
        description.objectClasses.forEach(this::objectTypeOf);
        description.parameters().forEach(parameter -> requireKnown(parameter.type));
        if (known.putIfAbsent(key, value) != null) {
            throw new IllegalArgumentException("'" + description.name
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
        if (objectClasses.containsKey(type.name())) {
            throw new IllegalArgumentException("An enum and an object type are both named " + type.name());
        }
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
        String start = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Generated from the game's code. -->\n"
                + "<Wits Version=\"" + Definitions.VERSION + "\">\n";
        return described.stream()
                .map(type -> type.xml(enums.keySet()))
                .collect(Collectors.joining("", start, "</Wits>\n"));
    }

    @Override
    public Action action(NodeSetup node) {
        return (Action) make(Definitions.ACTION_TYPE, node);
    }

    @Override
    public BoolValue condition(NodeSetup node) {
        return (BoolValue) make(Definitions.CONDITION_TYPE, node);
    }

    @Override
    public Control control(NodeSetup node) {
        return (Control) make(Definitions.CONTROL_TYPE, node);
    }

    @Override
    public FloatValue consideration(NodeSetup node) {
        return (FloatValue) make(Definitions.CONSIDERATION_TYPE, node);
    }

    @Override
    public BoolValue filter(NodeSetup node) {
        return (BoolValue) make(Definitions.FILTER_TYPE, node);
    }

    @Override
    public TargetValue target(NodeSetup node) {
        return (TargetValue) make(Definitions.TARGET_TYPE, node);
    }

    @Override
    public Value function(Signature signature, Map<String, Value> arguments) {
        return (Value) make(Definitions.FUNCTION_TYPE, new NodeSetup(signature.name(), arguments, null));
    }

    @Override
    public BodyReader property(String name) {
        Property property = properties.get(name);
        // A debugger's expression may name a property that a file declares and the game lacks.
        return property == null ? BodyReader.NONE : property.reader();
    }

    private Object make(ElementType kind, NodeSetup node) {
        return requireNonNull(factories.get(kind.name() + " " + node.typeName()))
                .apply(node);
    }
}
