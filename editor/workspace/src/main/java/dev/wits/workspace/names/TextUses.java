package dev.wits.workspace.names;

import static dev.wits.workspace.names.TextValue.assign;
import static dev.wits.workspace.names.TextValue.compare;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.NameType;
import dev.wits.schema.check.MockAnswers;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.names.TextValue.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that are written as plain text: those of entities, markers, links, enums' values and whatever else a
 * {@link NameType} stands for. Only where a text goes tells whether it is one, so this reads a whole project.
 */
public final class TextUses {
    private static final Pattern ANSWERS = Pattern.compile("([^|;]+)");

    /** A literal that is, or may be, one of a set of names. */
    public record Use(NameSet topic, NameMention mention, TextValue value) {}

    private final Declarations declarations;
    private final TextFlow flow;
    private final Map<Element, Scope> scopes = new HashMap<>();
    private final List<Use> uses = new ArrayList<>();

    TextUses(List<Element> definitions, Declarations declarations) {
        this.declarations = declarations;
        this.flow = new TextFlow(definitions, declarations);
        definitions.stream()
                .filter(definition -> !definition.is(Parts.LAYOUT) && !definition.has(Trait.GAME_CODE))
                .flatMap(ElementQueries::within)
                .forEach(element -> ElementQueries.likelyTypeOf(element).ifPresent(type -> read(element, type)));
        flow.joinSharedVariables();
        TextValue.propagate(flow.values);
        for (TextValue value : flow.values) {
            NameMention literal = value.literal();
            if (literal != null) {
                value.topics().forEach((topic, sure) -> {
                    NameMention mention = literal.as(topic.kind());
                    uses.add(new Use(topic, sure ? mention : mention.inDoubt(), value));
                });
            }
        }
    }

    public List<Use> uses() {
        return uses;
    }

    public List<ComputedText> computations() {
        return flow.computations;
    }

    private void read(Element element, ElementType type) {
        List<AttributeType> own = new ArrayList<>(declarations.attributesOf(element, type));
        own.addAll(element.attributesFromParent());
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign()) {
                SourceText value = SourceText.valueOf(element, attribute);
                AttributeType.find(own, attribute.name())
                        .ifPresentOrElse(
                                described -> readOwn(value, described),
                                () -> readArgument(element, type, attribute.name(), value));
            }
        }
        element.children(Parts.ARGUMENT)
                .forEach(argument -> readArgument(element, type, argument.value("Name"), SourceText.textOf(argument)));
        if (type.equals(TreeNodes.SCRIPT)) {
            SourceText script = SourceText.textOf(element);
            code(script, LenientTokens.ofCode(script.text(), true));
        }
        if (!NodeIds.definitionOf(element).is(Definitions.TEST)) {
            declarations
                    .typeNamedBy(element, type)
                    .filter(declared -> declared.element().has(Trait.GAME_CODE))
                    .ifPresent(declared -> declared.parameters().forEach(each -> readDefault(element, each)));
        }
    }

    private void readOwn(SourceText value, AttributeType described) {
        Element element = value.element();
        if (element.is(TreeNodes.FOR_EACH) && described.type().isList()) {
            TextValue into = flow.of(scopeAt(element).variables().get(element.variable("Into")));
            if (Expressions.isBraced(value.text())) {
                assign(expression(value), into);
            } else if (into != null) {
                assign(items(value, MentionFinder.LIST_ITEMS, NameMention.Syntax.ITEM), into);
            }
            return;
        }
        switch (described.form()) {
            case ASSIGNMENT -> assign(expression(value), flow.of(MentionFinder.assignedBy(element, scopeAt(element))));
            case MESSAGE -> code(value, LenientTokens.ofMessage(value.text()));
            case TEXT -> readText(value, described.name());
            default -> valueOf(value, described, null);
        }
    }

    private void readText(SourceText value, String attribute) {
        Element element = value.element();
        if (attribute.equals("Default")) {
            TextValue variable = flow.of(element);
            assign(literals(value, variable), variable);
        } else if (element.is(TestSteps.REMOVE) && attribute.equals("Entity")) {
            assign(literals(value, null), flow.entityName());
        } else if (attribute.equals("Gives")) {
            namesGivenBy(element).ifPresent(names -> assign(items(value, ANSWERS, NameMention.Syntax.ANSWER), names));
        }
    }

    private Optional<TextValue> namesGivenBy(Element answer) {
        return MockAnswers.kindOf(answer.value("Type"), answer.value("About"), declarations)
                .map(kind -> switch (kind) {
                    case TARGET, ENTITIES -> flow.entityName();
                    case BEHAVIOR -> flow.behaviorName();
                    default -> null;
                });
    }

    private void readArgument(Element giver, ElementType type, String name, SourceText value) {
        AttributeType parameter =
                AttributeType.find(declarations.parametersOf(giver, type), name).orElse(null);
        if (parameter == null) {
            // Nothing describes it, as under a misspelt type.
            assign(Expressions.isBraced(value.text()) ? expression(value) : literals(value, null), flow.unknown());
            return;
        }
        TextValue taker = takerOf(giver, type, parameter);
        TextValue given = valueOf(value, parameter, taker);
        if (parameter.form() == AttributeType.Form.OUTPUT) {
            assign(taker, given);
            assign(given, taker);
        } else if (giver.has(Trait.COMPARES_ARGUMENTS)) {
            compare(given, taker);
        } else {
            assign(given, taker);
        }
    }

    /** Returns the value of the parameter or the property that an argument is for. */
    private @Nullable TextValue takerOf(Element giver, ElementType type, AttributeType described) {
        String name = described.name();
        if (giver.has(Trait.ENTITY) && declarations.properties().containsKey(name)) {
            return flow.property(name);
        }
        if (Jobs.areRunBy(giver)) {
            return takerAmongJobs(giver, name);
        }
        Optional<TypeDeclaration> declared = giver.is(TestSteps.OUTPUT)
                ? declarations
                        .type(Namespace.ACTION, giver.value("Type"))
                        .or(() -> declarations.type(Namespace.CONDITION, giver.value("Type")))
                : declarations.typeNamedBy(giver, type);
        List<Parameter> parameters = declared.map(TypeDeclaration::parameters)
                .or(() -> declarations
                        .behavior(declarations.archetypes().behaviorOf(giver))
                        .map(BehaviorDeclaration::parameters))
                .orElse(List.of());
        for (Parameter parameter : parameters) {
            if (name.equals(parameter.name())
                    || (giver.is(PlanNodes.FIND_FACT) && name.equals(parameter.name() + PlanNodes.INTO))) {
                return flow.of(parameter.variable());
            }
        }
        NameType names = described.names();
        return names == null ? null : flow.named(NameSet.of(names), Role.USED);
    }

    /** The first job's parameter stands for those of the others, which get whatever it does. */
    private @Nullable TextValue takerAmongJobs(Element run, String name) {
        TextValue first = null;
        for (Jobs.Job job : declarations.jobs().of(run)) {
            Parameter parameter = job.parameter(name).orElse(null);
            TextValue taker = parameter == null ? null : flow.of(parameter.variable());
            if (first == null) {
                first = taker;
            } else if (parameter != null) {
                assign(first, taker);
                assign(parameter.isOutput() ? taker : null, first);
            }
        }
        return first;
    }

    /** A game's default is in its code, so a node that leaves the parameter out is itself the use. */
    private void readDefault(Element node, Parameter parameter) {
        String usual = parameter.attribute().defaultText();
        boolean given = node.hasAttribute(parameter.name())
                || node.argument(parameter.name()).isPresent();
        TextValue taker = flow.of(parameter.variable());
        if (!given && !usual.isEmpty() && taker != null) {
            assign(flow.literal(NameMention.omittedAttribute(usual, node, parameter.name())), taker);
        }
    }

    private @Nullable TextValue valueOf(SourceText value, AttributeType described, @Nullable TextValue taker) {
        return switch (described.form()) {
            case EXPRESSION, MEASURE, OUTPUT -> expression(value);
            case VALUE, FIXED ->
                Expressions.isBraced(value.text()) ? expression(value) : taker == null ? null : literals(value, taker);
            default -> null;
        };
    }

    private @Nullable TextValue literals(SourceText value, @Nullable TextValue taker) {
        if (taker != null && taker.isList()) {
            return items(value, MentionFinder.LIST_ITEMS, NameMention.Syntax.ITEM);
        }
        return NameMention.whole(SymbolKind.TEXT, value).map(flow::literal).orElse(null);
    }

    private TextValue items(SourceText value, Pattern pattern, NameMention.Syntax syntax) {
        TextValue list = flow.value(true);
        NameMention.each(SymbolKind.TEXT, value, pattern, syntax).forEach(item -> assign(flow.literal(item), list));
        return list;
    }

    private @Nullable TextValue expression(SourceText value) {
        return code(value, LenientTokens.ofCode(value.text(), false));
    }

    private @Nullable TextValue code(SourceText value, LenientTokens tokens) {
        return new TextFlowParser(flow, declarations, value, tokens, scopeAt(value.element())).read();
    }

    private Scope scopeAt(Element element) {
        return scopes.computeIfAbsent(MentionFinder.scopeOwnerOf(element), declarations::scopeAt);
    }
}
