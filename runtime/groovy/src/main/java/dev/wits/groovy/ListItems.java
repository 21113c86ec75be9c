package dev.wits.groovy;

import dev.wits.program.value.Point;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Arithmetic;
import dev.wits.runtime.expression.Constant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between a list variable's items and those of a script's own lists. */
final class ListItems {
    private ListItems() {}

    /** Returns a copy that cannot be changed, since a change to it would not reach the variable. */
    static List<?> read(Value list, ScriptRun run) {
        return list.items(run.agent).stream()
                .map(item -> switch (list.type().item().kind()) {
                    case FLOAT -> (Object) ListElements.number(item);
                    case VECTOR -> item instanceof Point at ? new Vector(at.x(), at.y(), at.z(), run.space()) : null;
                    case TARGET -> run.target(ListElements.spot(item, run.agent.scratch()));
                    default -> item;
                })
                .toList();
    }

    /** Groovy cannot promise what a list holds, so each item is checked here. */
    static Value written(List<?> list, ValueType type, LiveAgent agent) {
        List<?> items =
                list.stream().map(item -> item(item, type.item(), agent)).toList();
        return new Constant(type, items);
    }

    private static @Nullable Object item(@Nullable Object item, ValueType type, LiveAgent agent) {
        boolean fits = switch (type.kind()) {
            case BOOL -> item instanceof Boolean;
            case INT -> item instanceof Integer;
            case FLOAT -> item instanceof Number;
            case STRING ->
                type.isEnum()
                        ? item != null && type.values().contains(item.toString())
                        : item == null || item instanceof CharSequence;
            case VECTOR -> item instanceof Vector;
            case TARGET -> item == null || item instanceof ScriptPosition;
            case OBJECT, LIST -> false;
        };
        if (!fits) {
            throw new FaultException("an item of this list is not " + type.withArticle() + "; check what goes into it");
        }
        if (item instanceof ScriptPosition place) {
            return ListElements.of(place.asValue(), agent);
        }
        if (type.kind() == ValueType.Kind.FLOAT) {
            return Arithmetic.finite(ListElements.number(item));
        }
        return item instanceof CharSequence text ? text.toString() : item;
    }
}
