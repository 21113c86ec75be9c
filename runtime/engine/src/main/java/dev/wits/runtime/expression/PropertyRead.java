package dev.wits.runtime.expression;

import dev.wits.program.expression.BuiltInProperty;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Body;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import org.jspecify.annotations.Nullable;

/** A property of a vector or target. After {@code ?.} it is null when its owner is, and a null Bool is false. */
final class PropertyRead extends Value {
    private final Value owner;
    private final boolean safe;
    private final @Nullable BuiltInProperty builtIn;
    private final BodyReader reader;
    private final FaultException noOwner;
    private final FaultException noEntity;

    PropertyRead(Expr.Property property, Value owner, BodyReader reader) {
        super(property.type());
        this.owner = owner;
        this.safe = property.safe();
        this.builtIn = property.builtIn();
        this.reader = reader;
        String subject = describe(property.owner());
        this.noOwner = new FaultException(
                subject + " is null, so it has no " + property.name() + "; check " + subject + " != null first");
        this.noEntity =
                new FaultException(subject + " is a place, so it has no " + property.name() + "; use an entity");
    }

    private static String describe(Expr expr) {
        if (expr instanceof Expr.Read read) {
            return read.variable().name();
        }
        if (expr instanceof Expr.Property property) {
            return describe(property.owner()) + "." + property.name();
        }
        return expr instanceof Expr.EventField field ? "event." + field.name() : "the target";
    }

    /** Returns the owner, or null only after {@code ?.}. */
    private @Nullable MutableTarget ownerIfAny(LiveAgent agent) {
        MutableTarget spot = owner.spot(agent);
        if (spot == null && !safe) {
            throw noOwner;
        }
        return spot;
    }

    private Body body(MutableTarget spot) {
        LiveEntity entity = spot.entity();
        if (entity == null) {
            throw noEntity;
        }
        return entity.seen();
    }

    @Override
    public boolean bool(LiveAgent agent) {
        MutableTarget spot = ownerIfAny(agent);
        return spot != null && reader.number(body(spot)) != 0;
    }

    @Override
    public int whole(LiveAgent agent) {
        return (int) number(agent);
    }

    @Override
    public double number(LiveAgent agent) {
        MutableTarget spot = owner.spot(agent);
        if (spot == null) {
            throw noOwner;
        }
        if (builtIn == null) {
            return Arithmetic.finite(reader.number(body(spot)));
        }
        return Arithmetic.finite(
                switch (builtIn) {
                    case X -> spot.x();
                    case Y -> spot.y();
                    case Z -> spot.z();
                    case LENGTH -> Geometry.length(spot.x(), spot.y(), spot.z());
                    default -> spot.facing();
                });
    }

    @Override
    public @Nullable String text(LiveAgent agent) {
        MutableTarget spot = ownerIfAny(agent);
        if (spot == null) {
            return null;
        }
        if (builtIn == null) {
            return reader.text(body(spot));
        }
        LiveEntity entity = spot.entity();
        if (entity == null) {
            return null;
        }
        return builtIn == BuiltInProperty.NAME ? entity.name() : LiveEntity.sideOf(entity.seen());
    }

    @Override
    public @Nullable MutableTarget spot(LiveAgent agent) {
        MutableTarget spot = ownerIfAny(agent);
        if (spot == null) {
            return null;
        }
        return builtIn == null ? reader.spot(body(spot), agent) : Geometry.result(agent, spot.x(), spot.y(), spot.z());
    }

    @Override
    public @Nullable Object object(LiveAgent agent) {
        MutableTarget spot = ownerIfAny(agent);
        return spot == null ? null : reader.object(body(spot), type());
    }

    @Override
    public boolean mayBeNull() {
        return safe || super.mayBeNull();
    }

    @Override
    public boolean isNull(LiveAgent agent) {
        return (safe && owner.spot(agent) == null) || super.isNull(agent);
    }
}
