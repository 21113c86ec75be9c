package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.StringValue;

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
        begin(agent, routing.planner(agent), () -> routing.surcharge(agent));
        walk(agent).headForAny(form.scene(agent).markers().named(marker.get(agent)));
    }
}
