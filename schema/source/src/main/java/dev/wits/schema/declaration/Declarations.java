package dev.wits.schema.declaration;

import static java.util.Objects.requireNonNull;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Scope;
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
import java.util.stream.Stream;

/** Everything that a project and its palettes declare. It answers for broken and half-built files too. */
public final class Declarations {
    private final DefinitionIndex index;
    private final Map<String, BlackboardDeclaration> blackboards = new LinkedHashMap<>();
    private final Map<String, BehaviorDeclaration> behaviors = new LinkedHashMap<>();
    private final Map<Namespace, Map<String, TypeDeclaration>> types = new EnumMap<>(Namespace.class);
    private final Map<String, ValueType> properties = new LinkedHashMap<>();
    private final Map<String, ValueType> valueTypes = new LinkedHashMap<>();
    private final Archetypes archetypes;
    private final SharedSets sets;

    private final Space space;
    private final Scope outside;
    private Jobs jobs = Jobs.NONE;

    public Declarations(DefinitionIndex index, Findings findings) {
        this.index = index;
        space = index.named(Definitions.PROJECT).values().stream()
                .findFirst()
                .map(Declarations::spaceOf)
                .orElse(Space.USUAL);
        Map<String, Element> behaviorElements = new LinkedHashMap<>();
        Definitions.BEHAVIORS.forEach(type -> behaviorElements.putAll(index.named(type)));
        index.named(Definitions.ENUM)
                .forEach((name, element) -> valueTypes.put(name, VariableReader.readEnum(element, findings)));
        index.named(Definitions.OBJECT_TYPE)
                .forEach((name, element) -> valueTypes.put(name, VariableReader.readObjectType(element, findings)));
        archetypes = new Archetypes(index.named(Definitions.ARCHETYPE), findings);
        sets = new SharedSets(Stream.concat(Definitions.SETS.stream(), Stream.of(Definitions.ARCHETYPE))
                .flatMap(type -> index.named(type).values().stream())
                .toList());
        VariableReader variables =
                new VariableReader(findings, Scope.ofLiterals(behaviorElements.keySet(), space), valueTypes);

        new BlackboardReader(blackboards, variables, findings).readAll(index.named(Definitions.BLACKBOARD));
        behaviorElements.forEach((name, element) -> behaviors.put(name, readBehavior(element, variables)));
        for (Namespace namespace : Namespace.values()) {
            if (namespace.holdsTypes()) {
                types.put(namespace, readTypes(index.named(namespace), variables));
            }
        }

        index.named(Definitions.PROPERTY_TYPE)
                .forEach((name, element) -> properties.put(name, VariableReader.typeOf(element, valueTypes)));

        Map<String, ValueType> eventFields = new LinkedHashMap<>();
        types(Namespace.EVENT)
                .forEach(event -> event.parameters()
                        .forEach(parameter -> eventFields.putIfAbsent(parameter.name(), parameter.type())));
        Set<String> states = new LinkedHashSet<>();
        index.named(Definitions.MACHINE).values().forEach(machine -> addStates(machine, states));
        Map<String, Signature> functions = new LinkedHashMap<>();
        for (TypeDeclaration type : types(Namespace.FUNCTION)) {
            functions.put(type.name(), compiled(Namespace.FUNCTION, type).signature());
        }
        Map<String, DeclaredType> facts = new LinkedHashMap<>();
        types(Namespace.FACT).forEach(type -> facts.put(type.name(), compiled(Namespace.FACT, type)));
        outside = new Scope(
                Map.of(), properties, eventFields, behaviors.keySet(), states, valueTypes, functions, facts, space);
    }

    /** What is written wrongly is reported with the other attributes, and counts as left out. */
    public static Space spaceOf(Element project) {
        double units = project.number("UnitsPerMetre", 1);
        boolean fits = units >= Space.FEWEST_UNITS && units <= Space.MOST_UNITS;
        return new Space(project.value("Up").strip().equalsIgnoreCase("Y"), fits ? units : 1);
    }

    /** Returns which way is up in the project, and its unit. */
    public Space space() {
        return space;
    }

    private static void addStates(Element parent, Set<String> names) {
        for (Element child : parent.children()) {
            if ((child.is("State") || child.is("Final")) && !child.isDisabled()) {
                names.add(child.value("Name"));
                addStates(child, names);
            }
        }
    }

    private BehaviorDeclaration readBehavior(Element element, VariableReader variables) {
        BlackboardDeclaration blackboard = blackboards.get(element.value("Blackboard"));
        Map<String, Variable> shared = blackboard == null ? Map.of() : blackboard.variables();
        boolean whole = blackboard == null ? element.value("Blackboard").isEmpty() : blackboard.whole();
        return new BehaviorDeclaration(
                element.value("Name"), element, shared, variables.own(element), variables.parameters(element), whole);
    }

    private static Map<String, TypeDeclaration> readTypes(Map<String, Element> elements, VariableReader variables) {
        Map<String, TypeDeclaration> declared = new LinkedHashMap<>();
        elements.forEach((name, element) ->
                declared.put(name, new TypeDeclaration(name, element, variables.parameters(element))));
        return declared;
    }

    /** Returns the definitions of a type that count, those of the palette included. */
    public List<Element> elements(ElementType type) {
        return List.copyOf(index.named(type).values());
    }

    public Collection<BehaviorDeclaration> behaviors() {
        return Collections.unmodifiableCollection(behaviors.values());
    }

    public Optional<BehaviorDeclaration> behavior(String name) {
        return Optional.ofNullable(behaviors.get(name));
    }

    public Collection<BlackboardDeclaration> blackboards() {
        return Collections.unmodifiableCollection(blackboards.values());
    }

    public Optional<BlackboardDeclaration> blackboard(String name) {
        return Optional.ofNullable(blackboards.get(name));
    }

    /** Returns the declared actions, conditions, controls or events. */
    public Collection<TypeDeclaration> types(Namespace namespace) {
        return Collections.unmodifiableCollection(
                types.getOrDefault(namespace, Map.of()).values());
    }

    /** Finds an action, condition or control in any letter case, or an event or a kind of fact by its exact name. */
    public Optional<TypeDeclaration> type(Namespace namespace, String name) {
        TypeDeclaration exact = types.getOrDefault(namespace, Map.of()).get(name);
        if (exact != null || namespace == Namespace.EVENT || namespace == Namespace.FACT) {
            return Optional.ofNullable(exact);
        }
        return Spelling.find(name, types(namespace), TypeDeclaration::name);
    }

    /**
     * Returns an element's own attributes. On a {@code Send}, {@code After} or {@code Key} is not among them while it
     * gives the event's parameter of that name, which it does unless an {@code <Argument>} gives that.
     */
    public List<AttributeType> attributesOf(Element element, ElementType type) {
        if (type.equals(TreeNodes.FOR_EACH)) {
            return type.attributes().stream()
                    .map(new ForEachTypes(element, scopeAt(element))::typed)
                    .toList();
        }
        if (!type.equals(TreeNodes.SEND) && !type.equals(TestSteps.SEND)) {
            return AttributeType.scaledTo(space, type.attributes());
        }
        List<AttributeType> own = new ArrayList<>(type.attributes());
        for (AttributeType parameter : parametersOf(element, type)) {
            String name = parameter.name();

            if (element.argument(name).isEmpty() && element.yieldsToParameter(name)) {
                own.removeIf(attribute -> attribute.name().equalsIgnoreCase(name));
            }
        }
        return own;
    }

    /** Returns the declared type that an element names: an action's, a {@code Send}'s event, and so on. */
    public Optional<TypeDeclaration> typeNamedBy(Element element, ElementType type) {
        return type.typeAttribute().flatMap(attribute -> typeNamedIn(attribute, element.value(attribute.name())));
    }

    /** Returns the declared type that an attribute names. What a test expects to have started may be a control, too. */
    public Optional<TypeDeclaration> typeNamedIn(AttributeType attribute, String name) {
        return type(attribute.namespace(), name)
                .or(() -> TestSteps.EXPECT
                        .typeAttribute()
                        .filter(attribute::equals)
                        .flatMap(started -> type(Namespace.CONTROL, name)));
    }

    /** Returns a declared type as a program has it. */
    public DeclaredType compiled(Namespace namespace, TypeDeclaration type) {
        ValueType result =
                namespace == Namespace.FUNCTION ? VariableReader.typeOf(type.element(), valueTypes) : ValueType.NULL;
        Variable.Home home = VariableReader.sharedHome(type.element());
        return new DeclaredType(
                namespace, type.name(), type.parameters(), result, type.isInstant(), type.isDecorator(), home);
    }

    /** Returns the built-in type that a consideration, filter or target names, unless the game has one of that name. */
    public Optional<BuiltInType> variantNamedBy(Element element, ElementType type) {
        return type.typeAttribute()
                .flatMap(attribute -> BuiltInType.find(attribute.namespace(), element.value("Type")))
                .filter(unused -> typeNamedBy(element, type).isEmpty());
    }

    /** Returns what each {@code Run} with an expression may run. */
    public Jobs jobs() {
        return jobs;
    }

    /** Takes what checking has found out, before anybody else sees the declarations. */
    public void setJobs(Jobs found) {
        jobs = found;
    }

    public SharedSets sets() {
        return sets;
    }

    public Archetypes archetypes() {
        return archetypes;
    }

    /** Finds a built-in type, an enum, an object type or a list of one, in any letter case. */
    public Optional<ValueType> valueType(String name) {
        return VariableReader.find(name, valueTypes);
    }

    /** Returns the entity properties that the game provides. */
    public Map<String, ValueType> properties() {
        return Collections.unmodifiableMap(properties);
    }

    /** Returns the names that a reference can choose from. */
    public Collection<String> names(Namespace namespace) {
        return switch (namespace) {
            case NONE -> List.of();
            case VALUE_TYPE ->
                Stream.concat(ValueType.BUILT_IN.stream(), valueTypes.values().stream())
                        .map(ValueType::name)
                        .toList();
            case SET -> sets.names();
            case ARCHETYPE -> archetypes.names();
            case VARIANT -> archetypes.variants();
            case BLACKBOARD -> Collections.unmodifiableSet(blackboards.keySet());
            case SCENARIO, NAMED_CONSIDERATION, NAMED_TARGET ->
                index.named(namespace).keySet();
            case PROPERTY ->
                properties.keySet().stream()
                        .filter(name -> requireNonNull(properties.get(name)).isNumber())
                        .toList();
            case ACTION, CONDITION, CONTROL, EVENT, FACT, FUNCTION, CONSIDERATION, FILTER, TARGET ->
                Stream.concat(
                                types(namespace).stream().map(TypeDeclaration::name),
                                BuiltInType.in(namespace).map(BuiltInType::name))
                        .distinct()
                        .toList();
        };
    }

    /** Returns the parameters that an element takes beside its own attributes, given what it names. */
    public List<AttributeType> parametersOf(Element element, ElementType type) {
        List<AttributeType> parameters = new ArrayList<>();
        if (!type.has(ElementType.Trait.ARGUMENTS)) {
            return parameters;
        }
        if (Jobs.areRunBy(element)) {
            return jobs.parametersOf(element);
        }
        if (type.equals(TestSteps.OUTPUT)) {
            return outputsOf(element.value("Type"));
        }
        if (type.equals(PlanNodes.FIND_FACT) || type.equals(PlanNodes.REMOVE_FACT)) {
            return typeNamedBy(element, type)
                    .map(fact -> fact.pattern(type.equals(PlanNodes.FIND_FACT)))
                    .orElse(parameters);
        }
        if (element.is("Entity")) {
            properties.forEach((name, valueType) -> parameters.add(asProperty(name, valueType, type)));
        }
        variantNamedBy(element, type)
                .ifPresent(variant -> parameters.addAll(AttributeType.scaledTo(space, variant.parameters())));
        List<Parameter> declared = typeNamedBy(element, type)
                .map(TypeDeclaration::parameters)
                .or(() -> behavior(archetypes.behaviorOf(element)).map(BehaviorDeclaration::parameters))
                .orElse(List.of());
        for (Parameter parameter : declared) {
            // Only a tree node has variables for an output to stand for.
            if (type.isTreeNode() || !parameter.isOutput()) {
                parameters.add(parameter.attribute());
            } else if (type.equals(TestSteps.EXPECT)) {
                parameters.add(asValue(parameter));
            }
        }
        return parameters;
    }

    /** Returns how one of an element's attributes is read, whether that is its own or gives a parameter. */
    public Optional<Form> formOf(Element element, String attribute) {
        return element.type()
                .flatMap(type -> AttributeType.find(attributesOf(element, type), attribute)
                        .or(() -> AttributeType.find(parametersOf(element, type), attribute)))
                .map(AttributeType::form);
    }

    /** Tells whether an attribute names a variable that is written to. */
    public boolean writesTo(Element element, String attribute) {
        return formOf(element, attribute).filter(Form::isWrittenTo).isPresent();
    }

    /** Tells whether an element is an {@code Argument} whose text names a variable that is written to. */
    public boolean isOutputArgument(Element argument) {
        return argument.is(Parts.ARGUMENT)
                && argument.parent()
                        .flatMap(giver -> giver.type().map(type -> parametersOf(giver, type)))
                        .flatMap(parameters -> AttributeType.find(parameters, argument.value("Name")))
                        .filter(parameter -> parameter.form().isWrittenTo())
                        .isPresent();
    }

    /** Returns an action's or a condition's outputs, as the values that a test gives them. */
    private List<AttributeType> outputsOf(String name) {
        return type(Namespace.ACTION, name).or(() -> type(Namespace.CONDITION, name)).stream()
                .flatMap(type -> type.parameters().stream())
                .filter(Parameter::isOutput)
                .map(Declarations::asValue)
                .toList();
    }

    /** No literal names an entity or an object, so a test gives those with an expression. */
    private static AttributeType asProperty(String name, ValueType type, ElementType entity) {
        boolean takesBraces = entity.equals(TestSteps.ENTITY) && (type.isObject() || type.equals(ValueType.TARGET));
        return AttributeType.of(name, takesBraces ? Form.VALUE : Form.FIXED, type, "One of the entity's properties.");
    }

    private static AttributeType asValue(Parameter output) {
        return AttributeType.of(
                output.name(), Form.VALUE, output.type(), output.attribute().help());
    }

    /** Returns the behaviour whose variables an element sees: the one it is in, tests, or spawns. */
    public Optional<BehaviorDeclaration> behaviorAround(Element element) {
        return element.outwards().flatMap(at -> behaviorOpenedBy(at).stream()).findFirst();
    }

    /** Returns the behaviour whose variables come into view at this very element. */
    public Optional<BehaviorDeclaration> behaviorOpenedBy(Element element) {
        if (element.is("Test") || element.is("Entity") || element.is("Archetype")) {
            return behavior(archetypes.behaviorOf(element));
        }
        boolean reusable = Definitions.SHARED.stream().anyMatch(type -> element.is(type.name()))
                && NodeIds.definitionOf(element).equals(element);
        if (!reusable && Definitions.BEHAVIORS.stream().noneMatch(type -> element.is(type.name()))) {
            return Optional.empty();
        }
        // A set, a named target or consideration, or a behaviour without a name of its own, still has variables.
        return behavior(element.value("Name"))
                .filter(behavior -> behavior.element().equals(element))
                .or(() -> Optional.of(readBehavior(element, new VariableReader(new Findings(), outside, valueTypes))));
    }

    /** Returns the names that a behaviour's expressions can use. */
    public Scope scopeOf(BehaviorDeclaration behavior) {
        return outside.withVariables(behavior.variables());
    }

    /** Returns the names that an element's expressions can use. */
    public Scope scopeAt(Element element) {
        return behaviorAround(element).map(this::scopeOf).orElse(outside);
    }
}
