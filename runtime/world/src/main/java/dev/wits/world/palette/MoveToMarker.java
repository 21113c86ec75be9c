package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.StringValue;
import dev.wits.world.move.Dangers;
import dev.wits.world.move.PathPlanner;
import org.jspecify.annotations.Nullable;

final class MoveToMarker extends Walking {
    private final StringValue marker;
    private final Routing routing;

    MoveToMarker(Form form) {
        this(form, form.name("Marker", "The name that the markers share."));
    }

    private MoveToMarker(Form form, StringValue marker) {
        super(form, 3);
        form.explain(
                GROUP,
                "to the nearest {Marker} at {Speed}",
                "Walks to whichever marker of a name has the cheapest way to it. Fails if none has any.");
        this.marker = marker;
        this.routing = new Routing(form);
    }

    @Override
    public void start(Agent agent) {
        super.start(agent);
        walk(agent).headForAny(form.scene(agent).markers().named(marker.get(agent)));
    }

    @Override
    PathPlanner planner(Agent agent) {
        return routing.planner(agent);
    }

    @Override
    @Nullable
    Dangers dangers(Agent agent) {
        return routing.dangers(agent);
    }
}
