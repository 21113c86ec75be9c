package dev.wits.runtime.engine.observe;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.SplitMix;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.job.TraceNumbers;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Digests every node's result and every change of a variable, with the tick and the agent. */
public final class TraceDigest implements DataObserver, NodeObserver, Simulation.Trace {
    private long digest;

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        add(agent, TraceNumbers.of(node), status.name());
    }

    @Override
    public void refused(LiveAgent agent, Task node) {
        add(agent, TraceNumbers.of(node), "REFUSED");
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        add(agent, TraceNumbers.of(node), "ABORTED");
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        add(agent, index, "ENTERED");
    }

    @Override
    public void changed(LiveAgent agent, LinkedVariable variable) {
        add(agent, bits(agent, variable), variable.name());
    }

    /** Numbers are digested as bits, since Java releases print some doubles differently. */
    private static long bits(LiveAgent agent, LinkedVariable variable) {
        return switch (variable.type().kind()) {
            case BOOL -> variable.bool(agent) ? 1 : 0;
            case INT, FLOAT -> Double.doubleToLongBits(variable.number(agent));
            case STRING -> Objects.hashCode(variable.text(agent));
            case OBJECT -> variable.isNull(agent) ? 0 : variable.show(agent).hashCode();
            case LIST -> variable.show(agent).hashCode();
            case VECTOR, TARGET -> bits(variable.spot(agent));
        };
    }

    private static long bits(@Nullable MutableTarget spot) {
        if (spot == null) {
            return -1;
        }
        LiveEntity entity = spot.entity();
        if (entity != null) {
            return entity.id();
        }
        long flat = SplitMix.fold(Double.doubleToLongBits(spot.x()), Double.doubleToLongBits(spot.y()));
        return SplitMix.fold(flat, Double.doubleToLongBits(spot.z()));
    }

    private void add(LiveAgent agent, long value, String what) {
        digest = SplitMix.fold(digest, agent.simulation().ticks());
        digest = SplitMix.fold(digest, agent.entity().id());
        digest = SplitMix.fold(digest, value);
        digest = SplitMix.fold(digest, what.hashCode());
    }

    @Override
    public String hash() {
        return HexFormat.of().toHexDigits(SplitMix.mix(digest));
    }

    @Override
    public String toString() {
        return hash();
    }
}
