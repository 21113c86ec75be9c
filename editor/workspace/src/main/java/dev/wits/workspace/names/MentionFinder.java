package dev.wits.workspace.names;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that elements refer to, going by the catalogue; {@link TextUses} finds those in plain text. Drafts,
 * disabled nodes and errors are read too.
 */
public final class MentionFinder {
    private static final String DONE = "done.state.";
    private static final Pattern WORDS = Pattern.compile("([^\\s,]+?)(?:\\.\\*?)?(?=[\\s,]|$)");
    static final Pattern ITEMS = Pattern.compile("([^,]+)");
    static final Pattern LIST_ITEMS =
            Pattern.compile("(?:^\\s*\\[)?\\s*(?:['\"](?=[^,]*['\"]))?([^,]+?)['\"]?\\s*(?:,|]?\\s*$)");
    private static final Pattern TRACED = Pattern.compile(":([^\\s,]+)");
    private static final Pattern SUMMARISED = Pattern.compile("\\{([^{}]+)}");
    private static final Pattern ITEM_TYPE = Pattern.compile("^([^\\[]+)");

    private final Declarations declarations;
    private final List<NameMention> found = new ArrayList<>();
    private final Map<Element, Scope> scopes = new HashMap<>();

    private MentionFinder(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns those in an element and all inside it, in written order. */
    public static List<NameMention> within(Element outermost, Declarations declarations) {
        MentionFinder finder = new MentionFinder(declarations);
        ElementQueries.within(outermost).forEach(finder::read);
        finder.found.sort(Comparator.comparingInt(mention -> mention.location().offset()));
        return finder.found;
    }

    private void read(Element element) {
        if (NodeIds.definitionOf(element).is(Parts.LAYOUT)) {
            readLayout(element);
            return;
        }
        Optional<ElementType> type = ElementQueries.likelyTypeOf(element);
        List<AttributeType> own = new ArrayList<>(
                type.map(known -> declarations.attributesOf(element, known)).orElse(TreeNodes.COMMON));
        own.addAll(element.attributesFromParent());
        List<AttributeType> parameters = parametersOf(element);
        for (Attribute attribute : element.attributes()) {
            if (attribute.isForeign()) {
                continue;
            }
            SourceText value = SourceText.valueOf(element, attribute);
            Optional<AttributeType> described = AttributeType.find(own, attribute.name());
            if (described.isPresent()) {
                readValue(value, described.get());
            } else {
                SourceText name = SourceText.nameOf(element, attribute);
                Optional<AttributeType> parameter = AttributeType.find(parameters, attribute.name());
                boolean bindsAFact = element.is(PlanNodes.FIND_FACT)
                        && parameter.map(AttributeType::form).orElse(null) == AttributeType.Form.OUTPUT;
                int end = attribute.name().length() - (bindsAFact ? PlanNodes.INTO.length() : 0);
                NameMention.of(SymbolKind.ARGUMENT, name, 0, end, NameMention.Syntax.ATTRIBUTE_NAME)
                        .ifPresent(found::add);
                readArgument(value, parameter);
            }
        }
        if (element.is(Parts.ARGUMENT)) {
            List<AttributeType> ofParent = parametersOf(ElementQueries.parentOf(element));
            readArgument(SourceText.textOf(element), AttributeType.find(ofParent, element.value("Name")));
        } else if (element.is(TreeNodes.SCRIPT)) {
            SourceText script = SourceText.textOf(element);
            found.addAll(code(script, LenientTokens.ofCode(script.text(), true), ValueType.NULL));
        }
    }

    private void readLayout(Element element) {
        SymbolKind kind = element.is("Graph") ? SymbolKind.GRAPH : SymbolKind.BOX;
        element.attribute(kind == SymbolKind.GRAPH ? "Of" : "For")
                .ifPresent(attribute -> whole(kind, SourceText.valueOf(element, attribute)));
        element.attribute("To")
                .ifPresent(to -> each(kind, SourceText.valueOf(element, to), ITEMS, NameMention.Syntax.ITEM));
    }

    private List<AttributeType> parametersOf(Element element) {
        return ElementQueries.likelyTypeOf(element)
                .map(type -> declarations.parametersOf(element, type))
                .orElse(List.of());
    }

    /** Of a value that nothing describes, as under a misspelt attribute, only what is in braces is certain. */
    private void readArgument(SourceText value, Optional<AttributeType> parameter) {
        if (parameter.isPresent()) {
            readValue(value, parameter.get());
        } else if (Expressions.isBraced(value.text())) {
            found.addAll(expression(value, ValueType.NULL));
        } else {
            expression(value, ValueType.NULL).forEach(mention -> found.add(mention.inDoubt()));
            NameMention.whole(SymbolKind.BEHAVIOR, value).ifPresent(mention -> found.add(mention.inDoubt()));
        }
    }

    private void readValue(SourceText value, AttributeType described) {
        if (described.matchWord(value.text()).isPresent()) {
            return;
        }
        switch (described.form()) {
            case WORD -> {}
            case TEXT -> readText(value, described.name());
            case REFERENCE -> SymbolKind.of(described.namespace()).ifPresent(kind -> readReference(kind, value));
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
            case MESSAGE -> found.addAll(code(value, LenientTokens.ofMessage(value.text()), ValueType.STRING));
            case EXPRESSION, MEASURE, VARIABLE, OUTPUT -> found.addAll(expression(value, ValueType.NULL));
        }
    }

    private ValueType assignedType(Element set) {
        Variable variable = assignedBy(set, scopeAt(set));
        return variable == null ? ValueType.NULL : variable.type();
    }

    static @Nullable Variable assignedBy(Element set, Scope scope) {
        return scope.variables().get(set.variable("Variable"));
    }

    private void readReference(SymbolKind kind, SourceText value) {
        switch (kind) {
            case ENUM -> each(kind, value, ITEM_TYPE, NameMention.Syntax.WHOLE);
            case EVENT -> readEvents(value);
            default -> whole(kind, value);
        }
    }

    private void readLiteral(SourceText value, ValueType type) {
        if (type.equals(ValueType.BEHAVIOR)) {
            whole(SymbolKind.BEHAVIOR, value);
        } else if (CodeMentions.holdsBehaviors(type)) {
            each(SymbolKind.BEHAVIOR, value, LIST_ITEMS, NameMention.Syntax.ITEM);
        }
    }

    private static Pattern deed(String verbs) {
        return Pattern.compile("(?:^|,)\\s*(?:" + verbs + "):([^,]+)");
    }

    /** The catalogue calls these plain text, because rules of their own check them. */
    private void readText(SourceText value, String attribute) {
        Element element = value.element();
        switch (attribute) {
            case "Initial", "To", "States" -> each(SymbolKind.STATE, value, ITEMS, NameMention.Syntax.ITEM);
            case "Event", "Sent" -> readEvents(value);
            case "Chosen", "Option" -> whole(SymbolKind.OPTION, value);
            case "Method" -> whole(SymbolKind.METHOD, value);
            case "Trace" -> each(SymbolKind.ACTION, value, TRACED, NameMention.Syntax.WORD);
            case "Did", "Is" -> {
                each(SymbolKind.BEHAVIOR, value, deed("call"), NameMention.Syntax.ITEM);
                each(SymbolKind.ACTION, value, deed("start|success|failure|abort"), NameMention.Syntax.WORD);
                each(SymbolKind.STATE, value, deed("enter"), NameMention.Syntax.ITEM);
                each(SymbolKind.OPTION, value, deed("choose"), NameMention.Syntax.ITEM);
                each(SymbolKind.EVENT, value, deed("send"), NameMention.Syntax.WORD);
            }
            case "Type" -> whole(SymbolKind.MOCKED, value);
            case "For" -> whole(SymbolKind.ARGUMENT, value);
            case "Summary" -> each(SymbolKind.ARGUMENT, value, SUMMARISED, NameMention.Syntax.WHOLE);
            case "Default" -> declarations.valueType(element.value("Type")).ifPresent(type -> readLiteral(value, type));
            default -> {
                if (element.is(Parts.ARGUMENT)) {
                    whole(SymbolKind.ARGUMENT, value);
                }
            }
        }
    }

    private void readEvents(SourceText value) {
        WORDS.matcher(value.text()).results().forEach(word -> {
            boolean done = word.group(1).startsWith(DONE);
            int from = word.start(1) + (done ? DONE.length() : 0);
            SymbolKind kind = done ? SymbolKind.STATE : SymbolKind.EVENT;
            NameMention.of(kind, value, from, word.end(1), NameMention.Syntax.WORD)
                    .ifPresent(found::add);
        });
    }

    private void whole(SymbolKind kind, SourceText value) {
        NameMention.whole(kind, value).ifPresent(found::add);
    }

    private void each(SymbolKind kind, SourceText value, Pattern pattern, NameMention.Syntax syntax) {
        NameMention.each(kind, value, pattern, syntax).forEach(found::add);
    }

    private List<NameMention> expression(SourceText value, ValueType result) {
        return code(value, LenientTokens.ofCode(value.text(), false), result);
    }

    private List<NameMention> code(SourceText value, LenientTokens tokens, ValueType result) {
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
                .orElseGet(() -> NodeIds.definitionOf(element));
    }
}
