package dev.wits.schema.project;

import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.AttributeType.Form;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Everything that a project and its palettes declare. It answers for broken and half-built files too. */
public final class Declarations {
    private final Map<String, Blackboard> blackboards;
    private final Map<String, Behavior> behaviors = new LinkedHashMap<>();
    private final Map<Namespace, Map<String, Declared>> types = new EnumMap<>(Namespace.class);
    private final Map<String, ValueType> properties = new LinkedHashMap<>();
    private final Set<String> scenarios;
    private final Scope outside;

    Declarations(DefinitionIndex index, Findings findings) {
        Map<String, Element> behaviorElements = new LinkedHashMap<>();
        Definitions.BEHAVIORS.forEach(type -> behaviorElements.putAll(index.named(type)));
        VariableReader variables = new VariableReader(findings, behaviorElements.keySet());

        blackboards = BlackboardReader.read(index.named(Definitions.BLACKBOARD), variables, findings);
        behaviorElements.forEach((name, element) -> behaviors.put(name, readBehavior(element, variables)));
        types.put(Namespace.ACTION, readTypes(index.named(Definitions.ACTION_TYPE), variables));
        types.put(Namespace.CONDITION, readTypes(index.named(Definitions.CONDITION_TYPE), variables));
        types.put(Namespace.CONTROL, readTypes(index.named(Definitions.CONTROL_TYPE), variables));
        types.put(Namespace.EVENT, readTypes(index.named(Definitions.EVENT_TYPE), variables));
        index.named(Definitions.PROPERTY_TYPE)
                .forEach((name, element) -> properties.put(name, VariableReader.typeOf(element)));
        scenarios = index.named(Definitions.SCENARIO).keySet();

        Map<String, ValueType> eventFields = new LinkedHashMap<>();
        types(Namespace.EVENT)
                .forEach(event -> event.parameters()
                        .forEach(parameter -> eventFields.putIfAbsent(parameter.name(), parameter.type())));
        Set<String> states = new LinkedHashSet<>();
        index.named(Definitions.MACHINE).values().forEach(machine -> addStates(machine, states));
        outside = new Scope(Map.of(), properties, eventFields, behaviors.keySet(), states);
    }

    private static void addStates(Element parent, Set<String> names) {
        for (Element child : parent.children()) {
            if ((child.is("State") || child.is("Final")) && !Catalogue.isDisabled(child)) {
                names.add(child.value("Name"));
                addStates(child, names);
            }
        }
    }

    private Behavior readBehavior(Element element, VariableReader variables) {
        Blackboard blackboard = blackboards.get(element.value("Blackboard"));
        return new Behavior(
                element.value("Name"),
                element,
                blackboard == null
                        ? List.of()
                        : List.copyOf(blackboard.variables().values()),
                variables.own(element),
                variables.parameters(element),
                blackboard == null ? element.value("Blackboard").isEmpty() : blackboard.whole());
    }

    private static Map<String, Declared> readTypes(Map<String, Element> elements, VariableReader variables) {
        Map<String, Declared> declared = new LinkedHashMap<>();
        elements.forEach(
                (name, element) -> declared.put(name, new Declared(name, element, variables.parameters(element))));
        return declared;
    }

    public Collection<Behavior> behaviors() {
        return Collections.unmodifiableCollection(behaviors.values());
    }

    public Optional<Behavior> behavior(String name) {
        return Optional.ofNullable(behaviors.get(name));
    }

    public Collection<Blackboard> blackboards() {
        return Collections.unmodifiableCollection(blackboards.values());
    }

    public Optional<Blackboard> blackboard(String name) {
        return Optional.ofNullable(blackboards.get(name));
    }

    /** Returns the declared actions, conditions, controls or events. */
    public Collection<Declared> types(Namespace namespace) {
        return Collections.unmodifiableCollection(
                types.getOrDefault(namespace, Map.of()).values());
    }

    /** Finds an action, condition or control in any letter case, or an event by its exact name. */
    public Optional<Declared> type(Namespace namespace, String name) {
        Declared exact = types.getOrDefault(namespace, Map.of()).get(name);
        if (exact != null || namespace == Namespace.EVENT) {
            return Optional.ofNullable(exact);
        }
        return types(namespace).stream()
                .filter(type -> type.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the declared type that an element names: an action's, a {@code Send}'s event, and so on. */
    public Optional<Declared> typeNamedBy(Element element, ElementType type) {
        return type.attributes().stream()
                .filter(attribute -> types.containsKey(attribute.namespace()))
                .findFirst()
                .flatMap(attribute -> type(attribute.namespace(), element.value(attribute.name())));
    }

    /** Returns the entity properties that the game provides. */
    public Map<String, ValueType> properties() {
        return Collections.unmodifiableMap(properties);
    }

    /** Returns the names that a reference can choose from. */
    public Collection<String> names(Namespace namespace) {
        return switch (namespace) {
            case NONE -> List.of();
            case VALUE_TYPE -> ValueType.BUILT_IN.stream().map(ValueType::name).toList();
            case BLACKBOARD -> Collections.unmodifiableSet(blackboards.keySet());
            case SCENARIO -> Collections.unmodifiableSet(scenarios);
            case ACTION, CONDITION, CONTROL, EVENT ->
                types(namespace).stream().map(Declared::name).toList();
        };
    }

    /** Returns the parameters that an element takes beside its own attributes, given what it names. */
    public List<AttributeType> parametersOf(Element element, ElementType type) {
        List<AttributeType> parameters = new ArrayList<>();
        if (!type.has(ElementType.Trait.ARGUMENTS)) {
            return parameters;
        }
        if (element.is("Entity")) {
            properties.forEach((name, valueType) ->
                    parameters.add(AttributeType.of(name, Form.FIXED, valueType, "One of the entity's properties.")));
        }
        typeNamedBy(element, type)
                .map(Declared::parameters)
                .or(() -> behavior(element.value("Behavior")).map(Behavior::parameters))
                .orElse(List.of())
                .stream()
                // Only a tree node has variables for an output to stand for.
                .filter(parameter -> Catalogue.isTreeNode(type) || !parameter.isOutput())
                .forEach(parameter -> parameters.add(parameter.attribute()));
        return parameters;
    }

    /** Returns the behaviour whose variables an element sees: the one it is in, tests, or spawns. */
    public Optional<Behavior> behaviorAround(Element element) {
        for (Element at = element; at != null; at = at.parent().orElse(null)) {
            Optional<Behavior> found = behaviorOpenedBy(at);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Returns the behaviour whose variables come into view at this very element. */
    Optional<Behavior> behaviorOpenedBy(Element element) {
        if (element.is("Test") || element.is("Entity")) {
            return behavior(element.value("Behavior"));
        }
        if (Definitions.BEHAVIORS.stream().noneMatch(type -> element.is(type.name()))) {
            return Optional.empty();
        }
        // One that is unnamed, or repeats a name, is not in the index, but it still has variables.
        return behavior(element.value("Name"))
                .filter(behavior -> behavior.element().equals(element))
                .or(() -> Optional.of(readBehavior(element, new VariableReader(new Findings(), behaviors.keySet()))));
    }

    /** Returns the names that a behaviour's expressions can use. */
    public Scope scopeOf(Behavior behavior) {
        return outside.withVariables(behavior.variables());
    }

    /** Returns the names that an element's expressions can use. */
    public Scope scopeAt(Element element) {
        return behaviorAround(element).map(this::scopeOf).orElse(outside);
    }
}
