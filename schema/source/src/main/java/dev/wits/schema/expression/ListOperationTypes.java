package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.schema.value.BadValue;
import java.util.List;

/** The type rules of lists. */
final class ListOperationTypes {
    private ListOperationTypes() {}

    /** Returns the operands of an operation on a list, with quoted text read as its items' type. */
    static List<Expr> operands(Operation operation, List<Expr> written, Token at, Scope scope) throws BadValue {
        if (operation == Operation.LIST) {
            return written;
        }
        ValueType list = written.get(0).type();
        if (!list.isList()) {
            throw at.wrong(list.withArticle() + " is not a list; remove this");
        }
        if (list.item().equals(ValueType.NULL)) {
            throw at.wrong("this list is always empty; use a variable, or give it items");
        }
        if (written.size() != (operation == Operation.SIZE ? 1 : 2)) {
            throw at.wrong("this takes other values; write size() or contains(item)");
        }
        if (operation == Operation.SIZE) {
            return written;
        }
        Expr second = written.get(1);
        boolean combines = operation == Operation.APPEND || operation == Operation.WITHOUT;
        ValueType needed = combines && second.type().isList() ? list : list.item();
        return List.of(
                written.get(0), Expressions.as(operation == Operation.INDEX ? ValueType.INT : needed, second, scope));
    }

    /** Returns the type of a list that is written out: the widest of its items. */
    static ValueType literal(List<Expr> items) throws BadValue {
        ValueType widest = items.isEmpty() ? ValueType.NULL : items.get(0).type();
        for (Expr item : items) {
            if (item.type().isList()) {
                throw new BadValue(item.span().start(), "a list cannot hold lists; join them with +");
            }
            widest = item.type().accepts(widest) ? item.type() : widest;
        }
        for (Expr item : items) {
            OperationTypes.require(item, widest);
        }
        return (widest.equals(ValueType.NULL) && !items.isEmpty() ? ValueType.TARGET : widest).list();
    }
}
