package dev.wits.schema.check;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text of one attribute as its description says. */
record AttributeReader(Declarations declarations) {
    private static final Pattern EVENT_NAME = Pattern.compile("[^\\s,{}*]+");

    private static final Map<Namespace, String> NODE_TAGS = Map.of(
            Namespace.ACTION, TreeNodes.ACTION.name(),
            Namespace.CONDITION, TreeNodes.CONDITION.name(),
            Namespace.CONTROL, TreeNodes.CONTROL.name());
    private static final Map<String, String> LOGIC_WORDS = Map.of("and", "All", "or", "Any", "none", "Not");

    /**
     * Reads an attribute.
     *
     * @param earlier the element's attributes that are described before this one
     */
    Expr read(AttributeType attribute, String text, Scope scope, Map<String, Expr> earlier) throws BadValue {
        Expr.Span all = new Expr.Span(0, text.length());
        Optional<String> word = attribute.matchWord(text);
        if (word.isPresent()) {
            return new Expr.Word(word.get(), all);
        }
        if (text.isBlank() && mustSaySomething(attribute)) {
            throw new BadValue(
                    attribute.name() + " is empty; fill it in" + (attribute.required() ? "" : ", or remove it"));
        }
        ValueType type = attribute.type();
        if (type.equals(ValueType.BEHAVIOR)
                && !attribute.form().isWrittenTo()
                && declarations.archetypes().names().contains(text.strip())) {
            throw new BadValue(
                    Spelling.quote(text)
                            + " is an archetype; an entity or a test names it with Archetype, and another archetype with Extends");
        }
        if (type.equals(ValueType.BEHAVIOR)
                && !attribute.form().isWrittenTo()
                && declarations.sets().names().contains(text.strip())) {
            throw isASet(text.strip());
        }
        return switch (attribute.form()) {
            case TEXT -> new Expr.Constant(type, text.strip(), all);
            case WORD -> throw notAWord(attribute, text);
            case REFERENCE -> new Expr.Constant(type, reference(attribute, text.strip()), all);
            case FIXED -> inRange(attribute, Expressions.literal(text, type, scope));
            case VALUE -> inRange(attribute, value(attribute, text, scope));
            case EXPRESSION -> Expressions.parse(text, type, scope);
            case MEASURE -> measure(text, scope);
            case ASSIGNMENT -> assignment(text, earlier.get("Variable"), scope);
            case MESSAGE -> Expressions.message(text, scope);
            case VARIABLE -> Expressions.writable(text, scope);
            case OUTPUT -> output(attribute, text, scope);
        };
    }

    private static boolean mustSaySomething(AttributeType attribute) {
        boolean mayBeBlank = attribute.form() == Form.TEXT || attribute.form() == Form.VALUE;
        return attribute.form() != Form.MESSAGE && (attribute.required() || !mayBeBlank);
    }

    private static Expr value(AttributeType attribute, String text, Scope scope) throws BadValue {
        try {
            return Expressions.value(text, attribute.type(), scope);
        } catch (BadValue bad) {
            boolean meantAWord = !attribute.words().isEmpty()
                    && Lexer.isName(text.strip())
                    && !scope.variables().containsKey(text.strip());
            throw meantAWord ? notAWord(attribute, text) : bad;
        }
    }

    private static BadValue notAWord(AttributeType attribute, String text) {
        String others =
                attribute.form() == Form.WORD ? "" : ", or " + attribute.type().withArticle();
        String remedy =
                Spelling.advice(text.strip(), attribute.words(), Spelling.oneOf(attribute.words(), "") + others);
        return new BadValue(
                0,
                attribute.name() + " cannot be " + Spelling.quote(text) + "; " + remedy,
                FindingCause.misspelt(text.strip(), attribute.words()));
    }

    private static Expr inRange(AttributeType attribute, Expr value) throws BadValue {
        if (value instanceof Expr.Constant constant && constant.value() instanceof Number number) {
            requireInRange(attribute, number.doubleValue());
        } else if (value instanceof Expr.RandomDuration random) {
            requireInRange(attribute, random.shortest());
            requireInRange(attribute, random.longest());
        }
        return value;
    }

    private static void requireInRange(AttributeType attribute, double number) throws BadValue {
        if (!attribute.range().contains(number)) {
            throw new BadValue(
                    attribute.name() + " cannot be " + Numbers.text(number) + "; make it " + attribute.range());
        }
    }

    private static Expr measure(String text, Scope scope) throws BadValue {
        Expr expr = Expressions.parse(text, scope);
        return expr.type().equals(ValueType.BOOL) ? expr : Expressions.parse(text, ValueType.FLOAT, scope);
    }

    private static Expr assignment(String text, @Nullable Expr variable, Scope scope) throws BadValue {
        return variable == null ? Expressions.parse(text, scope) : Expressions.parse(text, variable.type(), scope);
    }

    private static Expr output(AttributeType attribute, String text, Scope scope) throws BadValue {
        Expr.Read read = Expressions.writable(text, scope);
        if (!(read.type().accepts(attribute.type()) && attribute.type().accepts(read.type()))) {
            throw new BadValue(
                    read.span().start(),
                    Spelling.quote(read.variable().name()) + " is "
                            + read.type().withArticle() + ", but "
                            + attribute.name() + " writes " + attribute.type().withArticle()
                            + "; use a variable of that type");
        }
        return read;
    }

    /** Returns the name as it was declared. */
    private String reference(AttributeType attribute, String name) throws BadValue {
        Namespace namespace = attribute.namespace();
        if (namespace == Namespace.EVENT) {
            if (!EVENT_NAME.matcher(name).matches()) {
                throw new BadValue(
                        Spelling.quote(name) + " cannot name an event; leave out spaces, commas, braces and *");
            }
            return name;
        }
        Optional<String> found = switch (namespace) {
            case VALUE_TYPE -> declarations.valueType(name).map(ValueType::name);
            case ACTION, CONDITION, CONTROL, CONSIDERATION, FILTER, TARGET ->
                declarations
                        .typeNamedIn(attribute, name)
                        .map(TypeDeclaration::name)
                        .or(() -> BuiltInType.find(namespace, name).map(BuiltInType::name));
            default -> Optional.of(name).filter(declarations.names(namespace)::contains);
        };
        return found.orElseThrow(() -> ofAnotherKind(namespace, name).orElseGet(() -> {
            Collection<String> known = declarations.names(namespace);
            String remedy = namespace == Namespace.VALUE_TYPE
                    ? ValueType.guess(name)
                            .map(ValueType::name)
                            .or(() -> NameType.in(name + "Name").map(NameType::spelling))
                            .map(type -> "use " + type)
                            .orElse(Spelling.oneOf(known, "check its name"))
                    : "check its name, or declare it with <" + namespace.declaredBy() + ">"
                            + (namespace == Namespace.SET ? ", <ConsiderationSet> or <GoapSet>" : "");
            return BadValue.missing(0, namespace.noun(), name, known, remedy);
        }));
    }

    /** Explains a name that means something, but not what is needed here. */
    private Optional<BadValue> ofAnotherKind(Namespace needed, String name) {
        String quoted = Spelling.quote(name);
        if (NODE_TAGS.containsKey(needed)) {
            return NODE_TAGS.keySet().stream()
                    .filter(other -> declarations.names(other).stream().anyMatch(name::equalsIgnoreCase))
                    .sorted()
                    .findFirst()
                    .map(other -> new BadValue("there is no " + needed.noun() + " " + quoted + "; write <"
                            + NODE_TAGS.get(other) + " Type=\"" + name + "\">"));
        }
        if (needed == Namespace.SET && declarations.behavior(name).isPresent()) {
            return Optional.of(new BadValue(
                    quoted + " is a behaviour, not a set; move what is to be shared into a set, or use <Run>"));
        }
        if (needed == Namespace.SET
                && declarations.names(Namespace.NAMED_CONSIDERATION).contains(name)) {
            return Optional.of(new BadValue(quoted + " is a named consideration, not a set; use it with"
                    + " <Consideration Type=\"Reference\" ConsiderationName=\"" + name + "\">"));
        }
        if (needed == Namespace.NAMED_CONSIDERATION
                && declarations.sets().names().contains(name)) {
            return Optional.of(isASet(name));
        }
        return Optional.ofNullable(LOGIC_WORDS.get(name.toLowerCase(Locale.ROOT)))
                .filter(unused -> needed == Namespace.CONSIDERATION)
                .map(meant -> BadValue.missing(0, needed.noun(), name, List.of(), "use " + meant));
    }

    private static BadValue isASet(String name) {
        return new BadValue(
                Spelling.quote(name) + " is a set; bring its members in with <Include Set=\"" + name + "\">");
    }
}
