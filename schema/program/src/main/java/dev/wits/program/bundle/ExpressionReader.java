package dev.wits.program.bundle;

import static dev.wits.program.expression.Expr.Span.NONE;

import dev.wits.program.Palette;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.expression.Signature;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the expressions of one behaviour, and checks their types.
 *
 * @param shared the variables of its blackboard, which are numbered before its {@code locals}
 */
record ExpressionReader(ConstantReader constants, Palette palette, List<Variable> shared, List<Variable> locals) {
    private static final EnumSpelling<Operation> OPERATIONS = new EnumSpelling<>(Operation.values());

    /** Makes one for where there are no variables. */
    ExpressionReader(ConstantReader constants, Palette palette) {
        this(constants, palette, List.of(), List.of());
    }

    /** Reads one that stands somewhere in an object. */
    Expr read(@Nullable Object json, JsonObject in) throws BadBundle {
        List<?> items = in.as(json, List.class, "an expression");
        String word = items.isEmpty() ? "" : in.as(items.get(0), String.class, "an expression's first item");
        if (!mayHave(word, items.size())) {
            throw in.damaged("an expression has too few items or too many");
        }
        ValueType type = constants.type(in.as(items.get(1), String.class, "an expression's type"), in);
        Expr expr = switch (word) {
            case "constant" -> new Expr.Constant(type, constants.read(items.get(2), type, in), NONE);
            case "word" -> new Expr.Word(in.as(items.get(2), String.class, word), NONE);
            case "range" ->
                new Expr.RandomDuration(
                        ConstantReader.number(items.get(2), in), ConstantReader.number(items.get(3), in), NONE);
            case "variable" ->
                new Expr.Read(variable(in.index(items.get(2), shared.size() + locals.size(), word)), NONE);
            case "event" -> new Expr.EventField(in.as(items.get(2), String.class, word), type, NONE);
            case "property", "built_in" -> property(items, word.equals("built_in"), in);
            case "call" -> call(in.as(items.get(2), String.class, word), operands(items, 3, in), in);
            default -> new Expr.Apply(OPERATIONS.read(word, in), operands(items, 2, in), type, NONE, 1);
        };
        if (!expr.type().equals(type) || (expr instanceof Expr.Apply apply && !OperandTypes.fit(apply, palette))) {
            throw in.damaged("the types in " + Spelling.quote(word) + " do not fit");
        }
        return expr;
    }

    private static boolean mayHave(String form, int items) {
        return switch (form) {
            case "constant", "word", "variable", "event" -> items == 3;
            case "range" -> items == 4;
            case "property", "built_in" -> items == 5;
            case "call" -> items >= 3;
            default -> items >= 2;
        };
    }

    private Variable variable(int slot) {
        return slot < shared.size() ? shared.get(slot) : locals.get(slot - shared.size());
    }

    private List<Expr> operands(List<?> items, int first, JsonObject in) throws BadBundle {
        Expr[] operands = new Expr[items.size() - first];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = read(items.get(first + i), in);
        }
        return List.of(operands);
    }

    private Expr property(List<?> items, boolean isBuiltIn, JsonObject in) throws BadBundle {
        String name = in.as(items.get(2), String.class, "a property's name");
        boolean safe = in.as(items.get(3), Boolean.class, "whether a property is safe");
        Expr owner = read(items.get(4), in);
        BuiltInProperty builtIn = isBuiltIn ? BuiltInProperty.of(owner.type()).get(name) : null;
        ValueType type = builtIn != null ? builtIn.type() : palette.properties().get(name);
        if (type == null || (builtIn == null && (isBuiltIn || !owner.type().equals(ValueType.TARGET)))) {
            throw in.damaged(owner.type().withArticle() + " has no property " + Spelling.quote(name));
        }
        return new Expr.Property(owner, name, builtIn, safe, type, NONE);
    }

    private Expr call(String name, List<Expr> operands, JsonObject in) throws BadBundle {
        Signature function = palette.type(Namespace.FUNCTION, name)
                .orElseThrow(() -> in.damaged("there is no function " + Spelling.quote(name)))
                .signature();
        if (!function.takes(operands)) {
            throw in.damaged("the values given to " + name + " do not fit");
        }
        return new Expr.Call(function, operands, NONE);
    }
}
