package dev.wits.runtime.game;

import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.Vector;
import dev.wits.runtime.VectorKey;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Wraps linked values and variables in the public interfaces that games hold. */
public final class ValueHandles {
    private ValueHandles() {}

    /** Finds a variable for an agent. The same name lies in different places in different programs. */
    @FunctionalInterface
    public interface Finder {
        LinkedVariable cellOf(LiveAgent agent);
    }

    static String text(Value value, Agent agent) {
        return Objects.requireNonNullElse(value.text((LiveAgent) agent), "");
    }

    static Vector vector(Value value, Agent agent) {
        LiveAgent live = (LiveAgent) agent;
        return live.simulation().view(value.vector(live));
    }

    static @Nullable Target target(Value value, Agent agent) {
        LiveAgent live = (LiveAgent) agent;
        MutableTarget spot = value.spot(live);
        return spot == null ? null : live.simulation().view(spot);
    }

    /** Reads and changes a Bool. */
    public record OfBool(Finder finder) implements BoolKey {
        @Override
        public boolean get(Agent agent) {
            return finder.cellOf((LiveAgent) agent).bool((LiveAgent) agent);
        }

        @Override
        public void set(Agent agent, boolean value) {
            finder.cellOf((LiveAgent) agent).setBool((LiveAgent) agent, value);
        }
    }

    /** Reads and changes an Int. */
    public record OfInt(Finder finder) implements IntKey {
        @Override
        public int get(Agent agent) {
            return finder.cellOf((LiveAgent) agent).whole((LiveAgent) agent);
        }

        @Override
        public void set(Agent agent, int value) {
            finder.cellOf((LiveAgent) agent).setWhole((LiveAgent) agent, value);
        }
    }

    /** Reads and changes a Float or Duration. */
    public record OfFloat(Finder finder) implements FloatKey {
        @Override
        public double get(Agent agent) {
            return finder.cellOf((LiveAgent) agent).number((LiveAgent) agent);
        }

        @Override
        public void set(Agent agent, double value) {
            finder.cellOf((LiveAgent) agent).setNumber((LiveAgent) agent, value);
        }
    }

    /** Reads and changes a String or Behavior. */
    public record OfString(Finder finder) implements StringKey {
        @Override
        public String get(Agent agent) {
            return text(finder.cellOf((LiveAgent) agent), agent);
        }

        @Override
        public void set(Agent agent, String value) {
            finder.cellOf((LiveAgent) agent).setText((LiveAgent) agent, value);
        }
    }

    /** Reads and changes a Vector. */
    public record OfVector(Finder finder) implements VectorKey {
        @Override
        public Vector get(Agent agent) {
            return vector(finder.cellOf((LiveAgent) agent), agent);
        }

        @Override
        public void set(Agent agent, double x, double y, double z) {
            finder.cellOf((LiveAgent) agent).setPlace((LiveAgent) agent, x, y, z);
        }
    }

    /** Reads and changes a Target. */
    public record OfTarget(Finder finder) implements TargetKey {
        @Override
        public @Nullable Target get(Agent agent) {
            return target(finder.cellOf((LiveAgent) agent), agent);
        }

        @Override
        public void set(Agent agent, @Nullable Entity entity) {
            finder.cellOf((LiveAgent) agent).setEntity((LiveAgent) agent, (LiveEntity) entity);
        }

        @Override
        public void set(Agent agent, double x, double y, double z) {
            finder.cellOf((LiveAgent) agent).setPlace((LiveAgent) agent, x, y, z);
        }
    }

    /** Reads and changes one of the game's own objects. */
    public record OfObject<T>(Finder finder, Class<T> type) implements ObjectKey<T> {
        @Override
        public @Nullable T get(Agent agent) {
            return type.cast(finder.cellOf((LiveAgent) agent).object((LiveAgent) agent));
        }

        @Override
        public void set(Agent agent, @Nullable T value) {
            finder.cellOf((LiveAgent) agent).setObject((LiveAgent) agent, type.cast(value));
        }
    }
}
