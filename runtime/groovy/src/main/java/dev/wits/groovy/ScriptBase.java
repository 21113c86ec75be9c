package dev.wits.groovy;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Space;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Arithmetic;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.expression.RegionCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every compiled script extends: the functions that designers call and, with a dollar sign, those that the
 * compiler calls for them. Each run has an object of its own.
 */
public abstract class ScriptBase implements Cloneable {
    static final String BODY = "$body";

    private @Nullable ScriptRun run;

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static int abs(int x) {
        return Math.abs(x);
    }

    public static double abs(double x) {
        return Math.abs(x);
    }

    public static int clamp(int x, int lowest, int highest) {
        return min(max(x, lowest), highest);
    }

    public static double clamp(double x, double lowest, double highest) {
        return min(max(x, lowest), highest);
    }

    public static double pow(double base, double exponent) {
        return Arithmetic.finite(StrictMath.pow(base, exponent));
    }

    public static double distance(@Nullable ScriptPosition from, @Nullable ScriptPosition to) {
        if (from == null || to == null) {
            throw new FaultException("a distance to null; check that the target is not null first");
        }
        return new Vector(from.point(), from.space())
                .minus(new Vector(to.point(), to.space()))
                .getLength();
    }

    /** Two numbers are a place on the ground. */
    public final Vector vector(double x, double ground) {
        Space space = run().space();
        return new Vector(x, space.y(ground, 0), space.z(ground, 0), space);
    }

    public final Vector vector(double x, double y, double z) {
        return new Vector(x, y, z, run().space());
    }

    /** Draws from the agent's own stream: at least 0 and less than 1. */
    public final double random() {
        return run().agent.random();
    }

    /** Draws a whole number: at least 0 and less than the bound. */
    public final int random(int bound) {
        if (bound < 1) {
            throw new FaultException("random has no number to draw from; give it 1 or more");
        }
        return run().agent.random(bound);
    }

    public abstract @Nullable Object $body();

    public abstract TargetBase $newTarget();

    public final @Nullable TargetBase $entity(@Nullable String name) {
        return run().target(run().agent.targetNamed(name));
    }

    public final boolean $inRegion(@Nullable ScriptPosition place, @Nullable String region) {
        Value name = new Constant(ValueType.STRING, requireNonNull(region));
        return place != null && new RegionCheck(place.asValue(), name).bool(run().agent);
    }

    public final @Nullable Object $read(int name) {
        return run().read(name);
    }

    public final @Nullable Object $ask(int name, List<?> values) {
        return run().ask(name, values);
    }

    public final void $write(int name, @Nullable Object value) {
        run().write(name, value);
    }

    public final void $at(int offset) {
        run().at(offset);
    }

    public final void $step(int offset) {
        run().step(offset);
    }

    public final void $enter(int offset) {
        run().enter(offset);
    }

    public final void $leave() {
        run().leave();
    }

    public final <T> T $present(@Nullable T owner, String fault, int offset) {
        if (owner == null) {
            throw run().fault(offset, fault);
        }
        return owner;
    }

    public final double $divide(Number dividend, Number divisor, int offset) {
        return Arithmetic.finite(dividend.doubleValue() / notZero(divisor, offset));
    }

    public final Vector $divide(Vector dividend, Number divisor, int offset) {
        return dividend.div(notZero(divisor, offset));
    }

    private double notZero(Number divisor, int offset) {
        if (divisor.doubleValue() == 0) {
            throw run().fault(offset, "a division by zero; check that the divisor is not 0 first");
        }
        return divisor.doubleValue();
    }

    /** Copies a script that has never run, which spares each tick the reflection. */
    final ScriptBase fresh() {
        try {
            return (ScriptBase) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    final @Nullable Object runIn(ScriptRun given) {
        run = given;
        return $body();
    }

    private ScriptRun run() {
        return requireNonNull(run);
    }
}
