package dev.wits.schema.expression;

import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Operation.Syntax;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Resolves the names in an expression. A project's own names win over built-in ones. */
record NameResolver(Scope scope) {
    static final String DECLARE_OR_QUOTE = "declare it in the blackboard, or put text in single quotes";

    Operation function(Token name) throws BadValue {
        List<String> known = new ArrayList<>(Operation.spellings(Syntax.FUNCTION));
        known.addAll(scope.functions().keySet());
        return Operation.find(Syntax.FUNCTION, name.text())
                .orElseThrow(() -> isValue(name.text())
                        ? new BadValue(
                                name.span().start(),
                                Spelling.quote(name.text()) + " is a value, not a function; write it without brackets")
                        : unknown(name, "function", known, Spelling.oneOf(known, "check its name")));
    }

    private boolean isValue(String name) {
        return scope.variables().containsKey(name)
                || Operation.find(Syntax.NAME, name).isPresent();
    }

    boolean isEvent(Token name) {
        return name.text().equals("event") && !scope.variables().containsKey("event");
    }

    Expr value(Token name) throws BadValue {
        Variable variable = scope.variables().get(name.text());
        if (variable != null) {
            return new Expr.Read(variable, name.span());
        }
        return switch (name.text()) {
            case "true", "false" ->
                new Expr.Constant(ValueType.BOOL, name.text().equals("true"), name.span());
            case "null" -> new Expr.Constant(ValueType.NULL, null, name.span());
            default -> {
                Operation builtIn = Operation.find(Syntax.NAME, name.text()).orElseThrow(() -> unknownValue(name));
                yield OperationTypes.apply(builtIn, List.of(), name, name.span());
            }
        };
    }

    private BadValue unknownValue(Token name) {
        List<String> known = new ArrayList<>();
        scope.variables().keySet().stream().limit(Spelling.MOST_CANDIDATES).forEach(known::add);
        known.addAll(Operation.spellings(Syntax.NAME));
        known.addAll(List.of("true", "false", "null", "event"));
        String remedy = DECLARE_OR_QUOTE;
        if (scope.properties().containsKey(name.text())) {
            remedy = "for the entity's property, write self." + name.text();
        } else if (scope.functions().containsKey(name.text())) {
            remedy = "declare it in the blackboard, or to call the function, write " + name.text() + "()";
        } else if (scope.behaviors().contains(name.text())) {
            remedy = "declare it in the blackboard, or for the behaviour, write '" + name.text() + "' with its quotes";
        }
        return BadValue.missingVariable(name.span().start(), name.text(), known, remedy);
    }

    void requireState(Expr name) throws BadValue {
        if (!(name instanceof Expr.Constant constant && constant.value() instanceof String text)) {
            throw new BadValue(name.span().start(), "inState takes a state's name; write it in quotes");
        }
        if (!scope.states().contains(text)) {
            throw BadValue.missing(name.span().start(), "state", text, scope.states(), "check its name");
        }
    }

    Expr eventField(Token name, Expr.Span first) throws BadValue {
        Map<String, ValueType> fields = new LinkedHashMap<>(scope.eventFields());
        fields.putIfAbsent("sender", ValueType.TARGET);
        ValueType type = fields.get(name.text());
        if (type == null) {
            throw unknown(
                    name, "event parameter", fields.keySet(), "declare it as a Parameter of the event's EventType");
        }
        return new Expr.EventField(name.text(), type, first.through(name.span()));
    }

    Expr property(Expr owner, Token name, boolean safe, Expr.Span first) throws BadValue {
        Expr.Span span = first.through(name.span());
        Map<String, ValueType> games = owner.type().equals(ValueType.TARGET) ? scope.properties() : Map.of();
        ValueType declared = games.get(name.text());
        if (declared != null) {
            return new Expr.Property(owner, name.text(), null, safe, declared, span);
        }
        Map<String, BuiltInProperty> builtIns = BuiltInProperty.of(owner.type());
        BuiltInProperty builtIn = builtIns.get(name.text());
        if (builtIn != null) {
            return new Expr.Property(owner, name.text(), builtIn, safe, builtIn.type(), span);
        }
        List<String> known = new ArrayList<>(builtIns.keySet());
        known.addAll(games.keySet());
        String problem = owner.type().withArticle() + " has no property " + Spelling.quote(name.text()) + "; "
                + Spelling.advice(name.text(), known, Spelling.oneOf(known, "remove it, or check its name"));
        throw new BadValue(name.span().start(), problem, FindingCause.misspelt(name.text(), known));
    }

    private static BadValue unknown(Token name, String what, Collection<String> known, String remedy) {
        return BadValue.missing(name.span().start(), what, name.text(), known, remedy);
    }
}
