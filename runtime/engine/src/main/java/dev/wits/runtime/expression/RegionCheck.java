package dev.wits.runtime.expression;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;

/** {@code inRegion}, and the {@code Region} filter. Null is in no region. */
public final class RegionCheck extends Value {
    private final Value target;
    private final Value region;

    public RegionCheck(Value target, Value region) {
        super(ValueType.BOOL);
        this.target = target;
        this.region = region;
    }

    @Override
    public boolean bool(LiveAgent agent) {
        // The name comes first, since working it out could overwrite the spot.
        String name = region.show(agent);
        MutableTarget place = target.spot(agent);
        if (place == null) {
            return false;
        }
        World world = agent.simulation().world();
        return agent.isOverheard()
                ? agent.ask(Source.WORLD, "InRegion", () -> world.inRegion(name, place))
                : world.inRegion(name, place);
    }
}
