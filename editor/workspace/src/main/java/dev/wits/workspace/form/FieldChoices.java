package dev.wits.workspace.form;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.UsedNames.Topic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The values that are worth offering for the fields of one element. */
record FieldChoices(Element element, Declarations declarations, UsedNames vocabulary, Scope scope) {
    /** Of a parameter whose type is String, only its name tells what it is about. */
    private static final Map<String, Topic> TOPICS = Map.ofEntries(
            Map.entry("Side", Topic.SIDE),
            Map.entry("Marker", Topic.MARKER),
            Map.entry("Route", Topic.MARKER),
            Map.entry("Tag", Topic.TAG),
            Map.entry("Tags", Topic.TAG),
            Map.entry("Role", Topic.ROLE),
            Map.entry("Key", Topic.KEY));

    List<String> of(AttributeType attribute) {
        Set<String> choices = new LinkedHashSet<>(attribute.words());
        choices.addAll(
                attribute.namespace() == Namespace.SET ? sets(attribute) : declarations.names(attribute.namespace()));
        if (attribute.namespace() == Namespace.VALUE_TYPE) {
            Stream.of(NameType.values()).map(NameType::spelling).forEach(choices::add);
            List.copyOf(choices).forEach(type -> choices.add(type + "[]"));
        }
        if (attribute.form() == Form.VALUE || attribute.form() == Form.FIXED) {
            choices.addAll(literalsOf(attribute.type()));
        }
        NameType named = attribute.names();
        if (named != null && attribute.form() != Form.OUTPUT) {
            choices.addAll(known(named));
        } else if (attribute.type().equals(ValueType.STRING)) {
            choices.addAll(names(attribute.name()));
            if (vocabulary.about(Topic.MARKER).contains(attribute.defaultText())) {
                choices.addAll(vocabulary.about(Topic.MARKER));
            }
        }
        if (attribute.form() == Form.ASSIGNMENT) {
            choices.addAll(assignable());
        }
        scope.variables()
                .values()
                .forEach(variable -> spelling(variable, attribute).ifPresent(choices::add));
        if (element.is(TreeNodes.FOR_EACH)) {
            offerListsOnlyAsIn(attribute, choices);
        }
        choices.remove("");
        return List.copyOf(choices);
    }

    /** Returns those of the kind that fits. */
    private Collection<String> sets(AttributeType attribute) {
        SharedSets sets = declarations.sets();
        Optional<ElementType> kind = element.has(Trait.INCLUDES)
                ? Optional.of(SharedSets.kindFor(element))
                : sets.find(element.value("Set"))
                        .flatMap(Element::type)
                        .filter(unused -> attribute.name().equals("With"));
        return kind.<Collection<String>>map(sets::names).orElse(sets.names());
    }

    /** Any list will do as the {@code In} of a {@code ForEach}, since its variable can be made to suit. */
    private void offerListsOnlyAsIn(AttributeType attribute, Set<String> choices) {
        for (Variable variable : scope.variables().values()) {
            if (variable.type().isList() && attribute.type().isList()) {
                choices.add("{" + variable.name() + "}");
            } else if (variable.type().isList()) {
                choices.remove(variable.name());
            }
        }
    }

    private Collection<String> known(NameType type) {
        return switch (type) {
            case BEHAVIOR -> scope.behaviors();
            case ARCHETYPE ->
                Stream.concat(declarations.archetypes().names().stream(), scope.behaviors().stream())
                        .toList();
            case ENTITY -> vocabulary.about(Topic.ENTITY);
            case MARKER, ROUTE, DOOR -> markers(type);
            case REGION -> vocabulary.about(Topic.REGION);
            case LINK -> vocabulary.about(Topic.LINK);
            case OBSTACLE -> vocabulary.about(Topic.OBSTACLE);
            case EVENT -> events();
        };
    }

    /** Any markers can be a route or a door, so all are offered, with the likeliest first. A test's are in no level. */
    private List<String> markers(NameType type) {
        boolean inTest = NodeIds.definitionOf(element).is(Definitions.TEST);
        Predicate<String> isLikely = name -> switch (type) {
            case ROUTE -> vocabulary.about(Topic.ROUTE).contains(name);
            case DOOR -> name.matches("(?i).*(door|gate).*");
            default -> true;
        };
        return Stream.concat(
                        vocabulary.about(Topic.MARKER).stream(),
                        inTest ? vocabulary.about(Topic.TEST_MARKER).stream() : Stream.empty())
                .sorted(Comparator.comparing(name -> !isLikely.test(name)))
                .toList();
    }

    private List<String> literalsOf(ValueType type) {
        if (type.equals(ValueType.BEHAVIOR)) {
            return List.copyOf(scope.behaviors());
        }
        return type.equals(ValueType.BOOL) ? List.of("true", "false") : type.values();
    }

    private List<String> assignable() {
        Variable variable = scope.variables().get(element.variable("Variable"));
        if (variable == null) {
            return List.of();
        }
        ValueType type = variable.type();
        return literalsOf(type).stream()
                .map(value -> type.equals(ValueType.BOOL) ? value : "'" + value + "'")
                .toList();
    }

    /** Returns how a variable is written in a field that it suits. */
    private static Optional<String> spelling(Variable variable, AttributeType attribute) {
        boolean fits = attribute.type().accepts(variable.type());
        boolean hasFewLiterals = fits
                && (attribute.type().equals(ValueType.TARGET)
                        || attribute.type().itemOrSelf().isObject());
        boolean writable = variable.home() != Variable.Home.IN_PARAMETER;
        Optional<String> bare = Optional.of(variable.name());
        Optional<String> braced = Optional.of("{" + variable.name() + "}");
        return switch (attribute.form()) {
            case VARIABLE ->
                bare.filter(unused -> writable && (fits || attribute.type().equals(ValueType.NULL)));
            case EXPRESSION -> bare.filter(unused -> hasFewLiterals);
            case MEASURE -> bare.filter(unused -> fits || variable.type().equals(ValueType.BOOL));
            case OUTPUT -> bare.filter(unused -> writable && fits);
            case VALUE -> braced.filter(unused -> hasFewLiterals);
            default -> Optional.empty();
        };
    }

    /** Returns the names that a field of plain text can refer to. A game's parameter may be called anything. */
    private Collection<String> names(String field) {
        Collection<String> byTopic =
                Optional.ofNullable(TOPICS.get(field)).map(vocabulary::about).orElse(Set.of());
        if (element.type().flatMap(type -> type.attribute(field)).isEmpty()) {
            return byTopic;
        }
        Element definition = NodeIds.definitionOf(element);
        return switch (field) {
            case "To" ->
                element.is(MachineParts.HISTORY)
                        ? namesIn(element.parent().orElse(element), MachineParts.STATE, MachineParts.FINAL)
                        : namesIn(definition, MachineParts.STATE, MachineParts.FINAL, MachineParts.HISTORY);
            case "Initial" -> namesIn(element, MachineParts.STATE, MachineParts.FINAL, MachineParts.HISTORY);
            case "Event", "Sent" -> events();
            case "Key" -> element.has(Trait.REMEMBERS) ? byTopic : vocabulary.about(Topic.EVENT_KEY);
            case "Method" -> namesIn(definition, PlanNodes.METHOD);
            case "Entity" -> namesIn(definition, TestSteps.ENTITY);
            case "States" -> namesUnderTest(MachineParts.STATE, MachineParts.FINAL);
            case "Chosen", "Option" -> namesUnderTest(ScoringParts.OPTION);
            case "Type" -> element.is(TestSteps.MOCK) ? mockable() : byTopic;
            case "Returns" -> List.of("Success", "Failure", "Running", "Running Success", "Running Failure");
            case "Name" ->
                element.is(Definitions.VARIANT)
                        ? declarations.names(Namespace.VARIANT)
                        : element.is(TestSteps.MARKER)
                                ? markers(NameType.MARKER)
                                : element.is(TestSteps.REGION) ? vocabulary.about(Topic.REGION) : byTopic;
            case "For" -> targetParameters();
            case "Default" ->
                declarations
                        .valueType(element.value("Type"))
                        .map(this::literalsOf)
                        .filter(values -> !values.isEmpty())
                        .or(() -> NameType.in(element.value("Type")).map(type -> List.copyOf(known(type))))
                        .orElse(List.of());
            default -> byTopic;
        };
    }

    private List<String> events() {
        return Stream.concat(declarations.names(Namespace.EVENT).stream(), vocabulary.about(Topic.EVENT).stream())
                .toList();
    }

    private static List<String> namesIn(Element owner, ElementType... types) {
        return owner.descendants()
                .filter(inner -> inner.is(types))
                .map(inner -> inner.value("Name"))
                .toList();
    }

    /** Looks in the behaviour that a test is about, and in all that this one runs. */
    private List<String> namesUnderTest(ElementType... types) {
        Traverser<Element> calls = Traverser.forGraph(
                body -> body.descendants().flatMap(this::usedBy).toList());
        return declarations.behaviorAround(element).stream()
                .flatMap(tested -> Streams.stream(calls.breadthFirst(tested.element())))
                .flatMap(body -> namesIn(body, types).stream())
                .toList();
    }

    private Stream<Element> usedBy(Element inner) {
        if (inner.has(Trait.INCLUDES)) {
            return declarations.sets().possibleMembersOf(inner).stream().map(NodeIds::definitionOf);
        }
        if (Jobs.areRunBy(inner)) {
            return declarations.jobs().of(inner).stream()
                    .map(job -> job.behavior().element());
        }
        return inner.is(TreeNodes.RUN)
                ? declarations.behavior(inner.value("Behavior")).map(BehaviorDeclaration::element).stream()
                : Stream.empty();
    }

    private List<String> mockable() {
        List<String> types = new ArrayList<>(List.of("*"));
        types.addAll(declarations.names(Namespace.ACTION));
        types.addAll(declarations.names(Namespace.CONDITION));
        types.addAll(declarations.names(Namespace.CONTROL));
        scope.functions().values().stream()
                .filter(function -> function.result().equals(ValueType.BOOL))
                .forEach(function -> types.add(function.name()));
        return types;
    }

    private List<String> targetParameters() {
        return element.parent().filter(parent -> parent.is(TreeNodes.ACTION)).stream()
                .flatMap(action -> declarations.parametersOf(action, TreeNodes.ACTION).stream())
                .filter(parameter -> parameter.type().equals(ValueType.TARGET) && parameter.form() == Form.VALUE)
                .map(AttributeType::name)
                .toList();
    }
}
