package dev.wits.schema.compiler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wits.program.CompiledBehavior;
import dev.wits.program.bundle.EnumSpelling;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes each expression as a list: what it does, its type, and then its operands. */
final class ExpressionWriter {
    private final JsonGenerator json;
    private final Map<String, ValueType> enums = new TreeMap<>();
    private final Set<String> objectTypes = new TreeSet<>();
    private final Map<Variable, Integer> slots = new HashMap<>();
    private @Nullable Map<String, Variable> blackboard;

    ExpressionWriter(JsonGenerator json) {
        this.json = json;
    }

    /** Numbers a behaviour's variables, for the expressions that follow. */
    @SuppressWarnings("ReferenceEquality") // Many behaviours in a row share one large blackboard.
    void enter(CompiledBehavior behavior) {
        if (blackboard != behavior.blackboard()) {
            blackboard = behavior.blackboard();
            number(behavior.blackboard().values(), 0);
        }
        number(behavior.locals(), behavior.blackboard().size());
    }

    private void number(Collection<Variable> variables, int first) {
        int slot = first;
        for (Variable variable : variables) {
            slots.put(variable, slot++);
        }
    }

    /** Returns the enums that have been named so far. */
    Collection<ValueType> enums() {
        return enums.values();
    }

    /** Returns the object types that have been named so far. */
    Set<String> objectTypes() {
        return objectTypes;
    }

    String nameOf(ValueType type) {
        if (type.isList()) {
            return nameOf(type.item()) + "[]";
        }
        if (type.isEnum()) {
            enums.put(type.name(), type);
        } else if (type.isObject()) {
            objectTypes.add(type.name());
        }
        return type.name();
    }

    void write(Expr expr) throws IOException {
        json.writeStartArray();
        if (expr instanceof Expr.Constant constant) {
            writeHead("constant", expr, constant.value());
        } else if (expr instanceof Expr.Word word) {
            writeHead("word", expr, word.word());
        } else if (expr instanceof Expr.RandomDuration range) {
            writeHead("range", expr, range.shortest(), range.longest());
        } else if (expr instanceof Expr.Read read) {
            writeHead("variable", expr, requireNonNull(slots.get(read.variable())));
        } else if (expr instanceof Expr.EventField field) {
            writeHead("event", expr, field.name());
        } else if (expr instanceof Expr.Property property) {
            writeHead(property.builtIn() == null ? "property" : "built_in", expr, property.name(), property.safe());
        } else if (expr instanceof Expr.Call call) {
            writeHead("call", expr, call.function().name());
        } else {
            writeHead(EnumSpelling.of(((Expr.Apply) expr).operation()), expr);
        }
        for (Expr operand : expr.operands()) {
            write(operand);
        }
        json.writeEndArray();
    }

    private void writeHead(String word, Expr expr, @Nullable Object... details) throws IOException {
        json.writeString(word);
        json.writeString(nameOf(expr.type()));
        for (Object detail : details) {
            writeConstant(detail);
        }
    }

    void writeConstant(@Nullable Object value) throws IOException {
        if (value instanceof Double number) {
            json.writeNumber(Numbers.floatText(number));
        } else if (value instanceof Point point) {
            writeConstant(List.of(point.x(), point.y(), point.z()));
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                writeConstant(item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
