package dev.wits.runtime.expression;

import dev.wits.program.expression.Operation;
import dev.wits.program.value.ValueType;
import dev.wits.program.value.ValueType.Kind;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code ==}, {@code <} and their like. As in Groovy, null equals only null, and is less than anything else. */
public final class Comparison extends Value {
    private static final Comparator<@Nullable String> TEXT_ORDER = Comparator.nullsFirst(Comparator.naturalOrder());

    private final Operation operation;
    private final Value left;
    private final Value right;
    private final Kind kind;
    private final boolean checksNull;

    public Comparison(Operation operation, Value left, Value right) {
        super(ValueType.BOOL);
        this.operation = operation;
        this.left = left;
        this.right = right;
        this.kind = left.type().kind();
        // Text and targets show their own nulls when read, unless they stand against the word null.
        boolean plain = kind == Kind.BOOL || left.type().isNumber();
        boolean againstNull = left.type().equals(ValueType.NULL) || right.type().equals(ValueType.NULL);
        this.checksNull = againstNull || (plain && (left.mayBeNull() || right.mayBeNull()));
    }

    @Override
    public boolean bool(LiveAgent agent) {
        int order = order(agent);
        return switch (operation) {
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            case NOT_EQUAL -> order != 0;
            default -> order == 0;
        };
    }

    private int order(LiveAgent agent) {
        if (checksNull) {
            boolean leftNull = left.isNull(agent);
            boolean rightNull = right.isNull(agent);
            if (leftNull || rightNull) {
                return Boolean.compare(rightNull, leftNull);
            }
        }
        return switch (kind) {
            case BOOL -> Boolean.compare(left.bool(agent), right.bool(agent));
            case INT, FLOAT -> order(left.number(agent), right.number(agent));
            case STRING -> TEXT_ORDER.compare(left.text(agent), right.text(agent));
            case LIST -> ListElements.areSame(left.items(agent), right.items(agent)) ? 0 : 1;
            case OBJECT -> Objects.equals(left.object(agent), right.object(agent)) ? 0 : 1;
            case VECTOR, TARGET -> sameSpot(agent) ? 0 : 1;
        };
    }

    /** Unlike {@link Double#compare}, this holds -0.0 equal to 0. */
    private static int order(double a, double b) {
        if (a < b) {
            return -1;
        }
        return a > b ? 1 : 0;
    }

    private boolean sameSpot(LiveAgent agent) {
        MutableTarget first = left.spot(agent);
        if (first == null) {
            return right.spot(agent) == null;
        }
        LiveEntity entity = first.entity();
        double x = first.x();
        double y = first.y();
        double z = first.z();
        MutableTarget second = right.spot(agent);
        return second != null
                && entity == second.entity()
                && (entity != null || (x == second.x() && y == second.y() && z == second.z()));
    }
}
