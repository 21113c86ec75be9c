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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the expressions of one behaviour, and checks their types.
 *
 * @param slots the variables that they can read
 */
record ExpressionReader(ConstantReader constants, Palette palette, List<Variable> slots) {
    private static final EnumWords<Operation> OPERATIONS = new EnumWords<>(Operation.values());

    /** Makes one that reads only constants. */
    ExpressionReader(ConstantReader constants) {
        this(constants, new Palette(List.of(), Map.of()), List.of());
    }

    /** Reads one that stands somewhere in an object. */
    Expr read(@Nullable Object json, JsonObject in) throws BadBundle {
        List<?> items = in.as(json, List.class, "an expression");
        String word = in.as(item(items, 0), String.class, "an expression's first item");
        ValueType type = constants.type(in.as(item(items, 1), String.class, "an expression's type"), in);
        Object first = item(items, 2);
        Expr expr = switch (word) {
            case "constant" -> new Expr.Constant(type, constants.read(first, type, in), NONE);
            case "word" -> new Expr.Word(in.as(first, String.class, word), NONE);
            case "range" -> range(first, item(items, 3), in);
            case "variable" -> new Expr.Read(in.itemOf(slots, first, word), NONE);
            case "event" -> new Expr.EventField(in.as(first, String.class, word), type, NONE);
            case "property", "built_in" -> property(items, word.equals("built_in"), in);
            case "call" -> call(in.as(first, String.class, word), operands(items, 3, in), in);
            default -> new Expr.Apply(OPERATIONS.read(word, in), operands(items, 2, in), type, NONE, 1);
        };
        if (!expr.type().equals(type) || (expr instanceof Expr.Apply apply && !OperandTypes.fit(apply))) {
            throw in.damaged("the types in " + Spelling.quote(word) + " do not fit");
        }
        return expr;
    }

    private static @Nullable Object item(List<?> items, int index) {
        return index < items.size() ? items.get(index) : null;
    }

    private List<Expr> operands(List<?> items, int first, JsonObject in) throws BadBundle {
        List<Expr> operands = new ArrayList<>();
        for (int i = first; i < items.size(); i++) {
            operands.add(read(items.get(i), in));
        }
        return List.copyOf(operands);
    }

    private static Expr range(@Nullable Object shortest, @Nullable Object longest, JsonObject in) throws BadBundle {
        return new Expr.RandomDuration(ConstantReader.number(shortest, in), ConstantReader.number(longest, in), NONE);
    }

    private Expr property(List<?> items, boolean isBuiltIn, JsonObject in) throws BadBundle {
        String name = in.as(item(items, 2), String.class, "a property's name");
        boolean safe = in.as(item(items, 3), Boolean.class, "whether a property is safe");
        Expr owner = read(item(items, 4), in);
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
