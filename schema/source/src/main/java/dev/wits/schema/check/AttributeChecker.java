package dev.wits.schema.check;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks all the attributes and arguments of one element. */
final class AttributeChecker {
    private final Element element;
    private final ElementType type;
    private final Context context;
    private final Declarations declarations;
    private final Findings findings;
    private final AttributeReader reader;
    private final Map<String, Expr> values = new HashMap<>();
    private final Map<String, Expr> arguments = new LinkedHashMap<>();

    /**
     * What an element's expressions can see.
     *
     * @param whole false if variables are missing because of a problem that is reported elsewhere
     */
    record Context(Scope scope, boolean whole) {}

    AttributeChecker(Element element, ElementType type, Context context, Declarations declarations, Findings findings) {
        this.element = element;
        this.type = type;
        this.context = context;
        this.declarations = declarations;
        this.findings = findings;
        this.reader = new AttributeReader(declarations);
    }

    Map<String, Expr> values() {
        return Map.copyOf(values);
    }

    Map<String, Expr> arguments() {
        return arguments.isEmpty() ? Map.of() : Collections.unmodifiableMap(arguments);
    }

    /** Checks the element, which may also have the attributes that its parent gives it. */
    void check() {
        List<AttributeType> own = new ArrayList<>(declarations.attributesOf(element, type));
        own.addAll(type.isTreeNode() ? element.attributesFromParent() : List.of());
        List<AttributeType> parameters = declarations.parametersOf(element, type);
        Map<String, Attribute> unread = distinctAttributes();
        List<AttributeType> absent = new ArrayList<>();

        for (AttributeType described : own) {
            Attribute given = unread.remove(described.name());
            if (given == null) {
                absent.add(described);
            } else {
                read(described, given.value(), given::locationOf, values);
            }
        }
        if (element.is("Variable") || element.is("Parameter")) {
            element.attribute("Default").ifPresent(this::checkCommasOfDefault);
        }
        Map<String, Element> unreadArguments = argumentElements();
        Set<String> givenByTargets =
                CandidateScope.targetsOf(element, parameters).keySet();
        for (AttributeType parameter : parameters) {
            if (!readArgument(parameter, unread.remove(parameter.name()), unreadArguments.remove(parameter.name()))
                    && !givenByTargets.contains(parameter.name())) {
                if (mayLeaveArgumentsOut()) {
                    checkArchetypeGives(parameter);
                } else {
                    absent.add(parameter);
                }
            }
        }

        List<String> known = Stream.concat(own.stream(), parameters.stream())
                .map(AttributeType::name)
                .toList();
        if (parametersAreKnown()) {
            unread.values().forEach(attribute -> unknown(attribute.name(), attribute.location(), known));
            unreadArguments.forEach((name, argument) -> unknown(name, argument.locationOf("Name"), known));
        } else {
            unread.values().stream()
                    .filter(attribute ->
                            Spelling.closest(attribute.name(), known).isPresent())
                    .forEach(attribute -> unknown(attribute.name(), attribute.location(), known));
        }
        absent.stream()
                .filter(AttributeType::required)
                .filter(needed ->
                        Spelling.closest(needed.name(), unread.keySet()).isEmpty())
                .forEach(this::missing);
    }

    /** A default is plain text in the catalogue, since its type is the declaration's. */
    private void checkCommasOfDefault(Attribute given) {
        ValueType declared = declarations.valueType(element.value("Type")).orElse(ValueType.STRING);
        DecimalCommas.Reader<Expr> literal = text -> Expressions.literal(text, declared, context.scope());
        try {
            new DecimalCommas(given.value(), literal)
                    .doubtAbout(literal.read(given.value()))
                    .ifPresent(doubt -> findings.add(doubt.warning(given::locationOf)));
        } catch (BadValue reportedWithTheDeclaration) {
            // What cannot be read at all is not in doubt.
        }
    }

    /** An expectation names only those it cares about, and an archetype shares the job with its users. */
    private boolean mayLeaveArgumentsOut() {
        return element.is(TestSteps.EXPECT, Definitions.ARCHETYPE, Definitions.VARIANT)
                || values.containsKey("Archetype");
    }

    private Map<String, Attribute> distinctAttributes() {
        Map<String, Attribute> distinct = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign() && distinct.putIfAbsent(attribute.name(), attribute) != null) {
                givenTwice(attribute.name(), attribute.location());
            }
        }
        return distinct;
    }

    private Map<String, Element> argumentElements() {
        Map<String, Element> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (type.has(ElementType.Trait.ARGUMENTS)) {
            for (Element argument : element.children(Parts.ARGUMENT.name())) {
                String name = argument.value("Name");
                if (!name.isEmpty() && byName.putIfAbsent(name, argument) != null) {
                    givenTwice(name, argument.location());
                }
            }
        }
        return byName;
    }

    private boolean readArgument(AttributeType parameter, @Nullable Attribute attribute, @Nullable Element argument) {
        if (attribute != null) {
            read(parameter, attribute.value(), attribute::locationOf, arguments);
            if (argument != null) {
                givenTwice(parameter.name(), argument.location());
            }
        } else if (argument != null) {
            read(parameter, argument.text(), argument::locationInText, arguments);
        }
        return attribute != null || argument != null;
    }

    private void read(AttributeType described, String text, IntFunction<Location> locate, Map<String, Expr> into) {
        DecimalCommas commas = new DecimalCommas(text, other -> reader.read(described, other, context.scope(), values));
        try {
            Expr value = reader.read(described, text, context.scope(), values);
            commas.doubtAbout(value).ifPresent(doubt -> findings.add(doubt.warning(locate)));
            into.put(described.name(), value);
        } catch (BadValue refused) {
            BadValue bad = type.attributes().contains(described)
                    ? commas.explain(refused)
                    : JobRules.blame(element, described, commas.explain(refused), declarations);
            if (bad.missingName().isEmpty() || namesADefinition(described)) {
                findings.add(locate.apply(bad.index()), bad);
            } else if (context.whole()) {
                forgottenBlackboard(bad.missingName())
                        .ifPresentOrElse(findings::add, () -> findings.add(locate.apply(bad.index()), bad));
            }
        }
    }

    /** A tree that names no blackboard has one problem, however many of a blackboard's variables it uses. */
    private Optional<Finding> forgottenBlackboard(String variable) {
        return declarations
                .behaviorAround(element)
                .filter(behavior -> behavior.element().equals(NodeIds.definitionOf(element)))
                .filter(behavior -> behavior.element().attribute("Blackboard").isEmpty())
                .flatMap(behavior -> declarations.blackboards().stream()
                        .filter(blackboard -> blackboard.variables().containsKey(variable))
                        .findFirst()
                        .map(blackboard -> behavior.element()
                                .error(Spelling.quote(behavior.name()) + " uses variables of " + blackboard.name()
                                        + ", but names no blackboard; add Blackboard=\"" + blackboard.name() + "\"")
                                .because(new FindingCause.ForgottenBlackboard(blackboard.name()))));
    }

    private static boolean namesADefinition(AttributeType described) {
        return described.form() == AttributeType.Form.REFERENCE
                || described.type().equals(ValueType.BEHAVIOR);
    }

    /** If the type or behaviour that the element names is wrong, nobody can tell which arguments it takes. */
    private boolean parametersAreKnown() {
        return !type.has(ElementType.Trait.ARGUMENTS)
                || type.attributes().stream()
                        .filter(attribute ->
                                namesADefinition(attribute) && !attribute.name().equals("Blackboard"))
                        .allMatch(names -> values.containsKey(names.name())
                                || (!names.required()
                                        && element.attribute(names.name()).isEmpty()));
    }

    private void unknown(String name, Location location, List<String> known) {
        String remedy = Spelling.oneOf(known, "remove it");
        if (element.is("Send") && name.equalsIgnoreCase("Delay")) {
            remedy = "to delay the event, write After";
        } else if (element.is("Send")) {
            remedy = "declare it as a Parameter of <EventType Name=\"" + element.value("Event") + "\">";
        } else if (type.equals(PlanNodes.TASK)) {
            remedy = "give an argument as a <Set> inside the task";
        } else if (name.equalsIgnoreCase("Weight")) {
            remedy = "only the children of a <Random> have one";
        } else if (type.equals(MachineParts.STATE) && name.equalsIgnoreCase("Repeat")) {
            remedy = "write it on the state's <Do>";
        } else if (type.equals(Parts.SENSORS) && name.matches("(?i)When|While")) {
            remedy = "write it on each node inside";
        } else if (type.isTreeNode() && !type.has(ElementType.Trait.ARGUMENTS)) {
            remedy = Spelling.find(name, TreeNodes.ALL, ElementType::name)
                    .filter(node -> node.children() == ElementType.Children.ONE)
                    .map(decorator -> "put this node inside a " + decorator)
                    .orElse(remedy);
        }
        String problem = Jobs.areRunBy(element)
                ? JobRules.unknownArgument(element, name, known, declarations)
                : subject() + " has no attribute " + Spelling.quote(name) + "; " + Spelling.advice(name, known, remedy);
        findings.add(location.error(problem)
                .because(new FindingCause.UnknownAttribute(
                        name, Spelling.closest(name, known).orElse(""))));
    }

    private void missing(AttributeType needed) {
        boolean clashes = AttributeType.find(declarations.attributesOf(element, type), needed.name())
                .isPresent();
        String example = type.attributes().contains(needed) || !clashes
                ? needed.name() + "=\"...\""
                : "<Argument Name=\"" + needed.name() + "\">";
        findings.add(element.error(subject() + " needs " + needed.name() + "; add " + example)
                .because(new FindingCause.Omitted(needed.name())));
    }

    private void checkArchetypeGives(AttributeType parameter) {
        String archetype = element.value("Archetype");
        if (parameter.required()
                && values.containsKey("Archetype")
                && !declarations.archetypes().gives(archetype, parameter.name())) {
            findings.add(element.warning(archetype + " needs " + parameter.name()
                    + ", which nothing gives; add it here or to the archetype"));
        }
    }

    private void givenTwice(String name, Location location) {
        findings.add(location.error(Spelling.quote(name) + " is given twice; keep one"));
    }

    private String subject() {
        boolean ofGame = type.isTreeNode() && values.containsKey("Type");
        return ofGame ? element.value("Type") : type.toString();
    }
}
