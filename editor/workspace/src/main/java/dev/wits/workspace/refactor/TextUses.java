package dev.wits.workspace.refactor;

import static dev.wits.workspace.refactor.TextValue.assign;
import static dev.wits.workspace.refactor.TextValue.compare;

import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.Steps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.NameType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.project.Gives;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.refactor.TextValue.Role;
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
final class TextUses {
    private static final Pattern ANSWERS = Pattern.compile("([^|;]+)");

    /** A literal that is, or may be, one of a set of names. */
    record Use(Topic topic, Mention mention, TextValue value) {}

    private final Declarations declarations;
    private final TextFlow flow;
    private final Map<Element, Scope> scopes = new HashMap<>();
    private final List<Use> uses = new ArrayList<>();

    TextUses(List<Element> definitions, Declarations declarations) {
        this.declarations = declarations;
        this.flow = new TextFlow(definitions, declarations);
        definitions.stream()
                .filter(definition -> !definition.is(Parts.LAYOUT) && !definition.has(Trait.GAME_CODE))
                .flatMap(Elements::within)
                .forEach(element -> Elements.likelyTypeOf(element).ifPresent(type -> read(element, type)));
        flow.joinSharedVariables();
        TextValue.propagate(flow.values());
        for (TextValue value : flow.values()) {
            Mention literal = value.literal();
            if (literal != null) {
                value.topics().forEach((topic, sure) -> {
                    Mention mention = literal.as(topic.kind());
                    uses.add(new Use(topic, sure ? mention : mention.inDoubt(), value));
                });
            }
        }
    }

    List<Use> uses() {
        return uses;
    }

    List<Computation> computations() {
        return flow.computations();
    }

    private void read(Element element, ElementType type) {
        List<AttributeType> own = new ArrayList<>(declarations.attributesOf(element, type));
        own.addAll(element.attributesFromParent());
        for (Attribute attribute : element.attributes()) {
            if (!attribute.isForeign()) {
                Passage value = Passage.valueOf(element, attribute);
                AttributeType.find(own, attribute.name())
                        .ifPresentOrElse(
                                described -> readOwn(value, described),
                                () -> readArgument(element, type, attribute.name(), value));
            }
        }
        element.children(Parts.ARGUMENT)
                .forEach(argument -> readArgument(element, type, Elements.nameOf(argument), Passage.textOf(argument)));
        if (type.equals(TreeNodes.SCRIPT)) {
            Passage script = Passage.textOf(element);
            code(script, Tokens.ofCode(script.text(), true));
        }
        if (!Identities.definitionOf(element).is(Definitions.TEST)) {
            declarations
                    .typeNamedBy(element, type)
                    .filter(declared -> declared.element().has(Trait.GAME_CODE))
                    .ifPresent(declared -> declared.parameters().forEach(each -> readDefault(element, each)));
        }
    }

    private void readOwn(Passage value, AttributeType described) {
        Element element = value.element();
        switch (described.form()) {
            case ASSIGNMENT ->
                assign(
                        expression(value),
                        flow.of(scopeAt(element)
                                .variables()
                                .get(element.value("Variable").replaceAll("[{}\\s]", ""))));
            case MESSAGE -> code(value, Tokens.ofMessage(value.text()));
            case TEXT -> readText(value, described.name());
            default -> valueOf(value, described, null);
        }
    }

    private void readText(Passage value, String attribute) {
        Element element = value.element();
        if (attribute.equals("Default")) {
            TextValue variable = flow.of(element);
            assign(literals(value, variable), variable);
        } else if (element.is(Steps.REMOVE) && attribute.equals("Entity")) {
            assign(literals(value, null), flow.named(Topic.of(Kind.ENTITY), Role.USED));
        } else if (attribute.equals("Gives") && givesEntities(element)) {
            assign(items(value, ANSWERS, Mention.Syntax.ANSWER), flow.named(Topic.of(Kind.ENTITY), Role.USED));
        }
    }

    private boolean givesEntities(Element answer) {
        return Gives.kindOf(answer.value("Type"), answer.value("About"), declarations)
                .filter(kind -> kind == Gives.Kind.TARGET || kind == Gives.Kind.ENTITIES)
                .isPresent();
    }

    private void readArgument(Element giver, ElementType type, String name, Passage value) {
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
        Optional<Declared> declared = giver.is(Steps.OUTPUT)
                ? declarations
                        .type(Namespace.ACTION, giver.value("Type"))
                        .or(() -> declarations.type(Namespace.CONDITION, giver.value("Type")))
                : declarations.typeNamedBy(giver, type);
        List<Parameter> parameters = declared.map(Declared::parameters)
                .or(() -> declarations
                        .behavior(declarations.archetypes().behaviorOf(giver))
                        .map(Behavior::parameters))
                .orElse(List.of());
        for (Parameter parameter : parameters) {
            if (name.equals(parameter.name())
                    || (giver.is(PlanNodes.FIND_FACT) && name.equals(parameter.name() + PlanNodes.INTO))) {
                return flow.of(parameter.variable());
            }
        }
        NameType names = described.names();
        return names == null ? null : flow.named(Topic.of(names), Role.USED);
    }

    /** A game's default is in its code, so a node that leaves the parameter out is itself the use. */
    private void readDefault(Element node, Parameter parameter) {
        String usual = parameter.attribute().defaultText();
        boolean given = node.attribute(parameter.name()).isPresent()
                || ValueEdits.argumentOf(node, parameter.name()).isPresent();
        TextValue taker = flow.of(parameter.variable());
        if (!given && !usual.isEmpty() && taker != null) {
            assign(flow.literal(Mention.omittedAttribute(usual, node, parameter.name())), taker);
        }
    }

    private @Nullable TextValue valueOf(Passage value, AttributeType described, @Nullable TextValue taker) {
        return switch (described.form()) {
            case EXPRESSION, MEASURE, OUTPUT -> expression(value);
            case VALUE, FIXED ->
                Expressions.isBraced(value.text()) ? expression(value) : taker == null ? null : literals(value, taker);
            default -> null;
        };
    }

    private @Nullable TextValue literals(Passage value, @Nullable TextValue taker) {
        if (taker != null && taker.isList()) {
            return items(value, Mentions.LIST_ITEMS, Mention.Syntax.ITEM);
        }
        return Mention.whole(Kind.TEXT, value).map(flow::literal).orElse(null);
    }

    private TextValue items(Passage value, Pattern pattern, Mention.Syntax syntax) {
        TextValue list = flow.value(true);
        pattern.matcher(value.text())
                .results()
                .flatMap(item -> Mention.of(Kind.TEXT, value, item.start(1), item.end(1), syntax).stream())
                .forEach(item -> assign(flow.literal(item), list));
        return list;
    }

    private @Nullable TextValue expression(Passage value) {
        return code(value, Tokens.ofCode(value.text(), false));
    }

    private @Nullable TextValue code(Passage value, Tokens tokens) {
        return new TextParser(flow, declarations, value, tokens, scopeAt(value.element())).read();
    }

    private Scope scopeAt(Element element) {
        return scopes.computeIfAbsent(Mentions.scopeOwnerOf(element), declarations::scopeAt);
    }
}
