package dev.wits.workspace.refactor;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the names that elements refer to, going by the catalogue; {@link TextUses} finds those in plain text. Drafts,
 * disabled nodes and errors are read too.
 */
final class Mentions {
    private static final String DONE = "done.state.";
    private static final Pattern WORDS = Pattern.compile("([^\\s,]+?)(?:\\.\\*?)?(?=[\\s,]|$)");
    static final Pattern ITEMS = Pattern.compile("([^,]+)");
    static final Pattern LIST_ITEMS =
            Pattern.compile("(?:^\\s*\\[)?\\s*(?:['\"](?=[^,]*['\"]))?([^,]+?)['\"]?\\s*(?:,|]?\\s*$)");
    private static final Pattern TRACED = Pattern.compile(":([^\\s,]+)");
    private static final Pattern SUMMARISED = Pattern.compile("\\{([^{}]+)}");
    private static final Pattern ITEM_TYPE = Pattern.compile("^([^\\[]+)");

    private final Declarations declarations;
    private final List<Mention> found = new ArrayList<>();
    private final Map<Element, Scope> scopes = new HashMap<>();

    private Mentions(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns those in an element and all inside it, in written order. */
    static List<Mention> within(Element outermost, Declarations declarations) {
        Mentions mentions = new Mentions(declarations);
        Elements.within(outermost).forEach(mentions::read);
        mentions.found.sort(
                Comparator.comparingInt(mention -> mention.location().offset()));
        return mentions.found;
    }

    private void read(Element element) {
        if (Identities.definitionOf(element).is(Parts.LAYOUT)) {
            readLayout(element);
            return;
        }
        Optional<ElementType> type = Elements.likelyTypeOf(element);
        List<AttributeType> own = new ArrayList<>(
                type.map(known -> declarations.attributesOf(element, known)).orElse(TreeNodes.COMMON));
        own.addAll(element.attributesFromParent());
        List<AttributeType> parameters = parametersOf(element);
        for (Attribute attribute : element.attributes()) {
            if (attribute.isForeign()) {
                continue;
            }
            Passage value = Passage.valueOf(element, attribute);
            Optional<AttributeType> described = AttributeType.find(own, attribute.name());
            if (described.isPresent()) {
                readValue(value, described.get());
            } else {
                Passage name = Passage.nameOf(element, attribute);
                Optional<AttributeType> parameter = AttributeType.find(parameters, attribute.name());
                boolean bindsAFact = element.is(PlanNodes.FIND_FACT)
                        && parameter
                                .filter(given -> given.form() == AttributeType.Form.OUTPUT)
                                .isPresent();
                int end = attribute.name().length() - (bindsAFact ? PlanNodes.INTO.length() : 0);
                Mention.of(Kind.ARGUMENT, name, 0, end, Mention.Syntax.ATTRIBUTE_NAME)
                        .ifPresent(found::add);
                readArgument(value, parameter);
            }
        }
        if (element.is(Parts.ARGUMENT)) {
            readArgument(
                    Passage.textOf(element),
                    AttributeType.find(parametersOf(Elements.parentOf(element)), Elements.nameOf(element)));
        } else if (element.is(TreeNodes.SCRIPT)) {
            Passage script = Passage.textOf(element);
            found.addAll(code(script, Tokens.ofCode(script.text(), true), ValueType.NULL));
        }
    }

    private void readLayout(Element element) {
        Kind kind = element.is("Graph") ? Kind.GRAPH : Kind.BOX;
        element.attribute(kind == Kind.GRAPH ? "Of" : "For")
                .ifPresent(attribute -> whole(kind, Passage.valueOf(element, attribute)));
    }

    private List<AttributeType> parametersOf(Element element) {
        return Elements.likelyTypeOf(element)
                .map(type -> declarations.parametersOf(element, type))
                .orElse(List.of());
    }

    /** Of a value that nothing describes, as under a misspelt attribute, only what is in braces is certain. */
    private void readArgument(Passage value, Optional<AttributeType> parameter) {
        if (parameter.isPresent()) {
            readValue(value, parameter.get());
        } else if (Expressions.isBraced(value.text())) {
            found.addAll(expression(value, ValueType.NULL));
        } else {
            expression(value, ValueType.NULL).forEach(mention -> found.add(mention.inDoubt()));
            Mention.whole(Kind.BEHAVIOR, value).ifPresent(mention -> found.add(mention.inDoubt()));
        }
    }

    private void readValue(Passage value, AttributeType described) {
        if (described.matchWord(value.text()).isPresent()) {
            return;
        }
        switch (described.form()) {
            case WORD -> {}
            case TEXT -> readText(value, described.name());
            case REFERENCE -> Kind.of(described.namespace()).ifPresent(kind -> readReference(kind, value));
            case FIXED -> readLiteral(value, described.type());
            case VALUE -> {
                ValueType item = described.type().isList() ? described.type().item() : described.type();
                // A name where a number belongs is an expression whose braces were forgotten.
                if (Expressions.isBraced(value.text()) || item.kind() != ValueType.Kind.STRING) {
                    found.addAll(expression(value, described.type()));
                } else {
                    readLiteral(value, described.type());
                }
            }
            case ASSIGNMENT -> found.addAll(expression(value, assignedType(value.element())));
            case MESSAGE -> found.addAll(code(value, Tokens.ofMessage(value.text()), ValueType.STRING));
            case EXPRESSION, MEASURE, VARIABLE, OUTPUT -> found.addAll(expression(value, ValueType.NULL));
        }
    }

    private ValueType assignedType(Element set) {
        Variable variable = scopeAt(set).variables().get(set.value("Variable").replaceAll("[{}\\s]", ""));
        return variable == null ? ValueType.NULL : variable.type();
    }

    private void readReference(Kind kind, Passage value) {
        switch (kind) {
            case ENUM -> each(kind, value, ITEM_TYPE, Mention.Syntax.WHOLE);
            case EVENT -> readEvents(value);
            default -> whole(kind, value);
        }
    }

    private void readLiteral(Passage value, ValueType type) {
        if (type.equals(ValueType.BEHAVIOR)) {
            whole(Kind.BEHAVIOR, value);
        } else if (CodeMentions.holdsBehaviors(type)) {
            each(Kind.BEHAVIOR, value, LIST_ITEMS, Mention.Syntax.ITEM);
        }
    }

    private static Pattern deed(String verbs) {
        return Pattern.compile("(?:^|,)\\s*(?:" + verbs + "):([^,]+)");
    }

    /** The catalogue calls these plain text, because rules of their own check them. */
    private void readText(Passage value, String attribute) {
        Element element = value.element();
        switch (attribute) {
            case "Initial", "To", "States" -> each(Kind.STATE, value, ITEMS, Mention.Syntax.ITEM);
            case "Event", "Sent" -> readEvents(value);
            case "Chosen", "Option" -> whole(Kind.OPTION, value);
            case "Method" -> whole(Kind.METHOD, value);
            case "Trace" -> each(Kind.ACTION, value, TRACED, Mention.Syntax.WORD);
            case "Did" -> {
                each(Kind.ACTION, value, deed("start|success|failure|abort"), Mention.Syntax.WORD);
                each(Kind.STATE, value, deed("enter"), Mention.Syntax.ITEM);
                each(Kind.OPTION, value, deed("choose"), Mention.Syntax.ITEM);
                each(Kind.EVENT, value, deed("send"), Mention.Syntax.WORD);
            }
            case "Type" -> whole(Kind.MOCKED, value);
            case "For" -> whole(Kind.ARGUMENT, value);
            case "Summary" -> each(Kind.ARGUMENT, value, SUMMARISED, Mention.Syntax.WHOLE);
            case "Default" -> declarations.valueType(element.value("Type")).ifPresent(type -> readLiteral(value, type));
            default -> {
                if (element.is(Parts.ARGUMENT)) {
                    whole(Kind.ARGUMENT, value);
                }
            }
        }
    }

    private void readEvents(Passage value) {
        WORDS.matcher(value.text()).results().forEach(word -> {
            boolean done = word.group(1).startsWith(DONE);
            int from = word.start(1) + (done ? DONE.length() : 0);
            Mention.of(done ? Kind.STATE : Kind.EVENT, value, from, word.end(1), Mention.Syntax.WORD)
                    .ifPresent(found::add);
        });
    }

    private void whole(Kind kind, Passage value) {
        Mention.whole(kind, value).ifPresent(found::add);
    }

    private void each(Kind kind, Passage value, Pattern pattern, Mention.Syntax syntax) {
        pattern.matcher(value.text())
                .results()
                .forEach(name -> Mention.of(kind, value, name.start(1), name.end(1), syntax)
                        .ifPresent(found::add));
    }

    private List<Mention> expression(Passage value, ValueType result) {
        return code(value, Tokens.ofCode(value.text(), false), result);
    }

    private List<Mention> code(Passage value, Tokens tokens, ValueType result) {
        return CodeMentions.in(value, tokens, scopeAt(value.element()), result);
    }

    private Scope scopeAt(Element element) {
        return scopes.computeIfAbsent(scopeOwnerOf(element), declarations::scopeAt);
    }

    /** Only a definition or an entity brings variables into view, so all inside one share a scope. */
    static Element scopeOwnerOf(Element element) {
        return element.outwards()
                .filter(at -> at.has(Trait.ENTITY))
                .findFirst()
                .orElseGet(() -> Identities.definitionOf(element));
    }
}
