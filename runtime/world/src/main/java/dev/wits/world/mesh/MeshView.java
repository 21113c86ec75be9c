package dev.wits.world.mesh;

import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import java.util.ArrayList;
import java.util.List;

/** One version of a layer, with the game's links fixed to its polygons and the means to ask about it. */
final class MeshView {
    final Layer layer;
    final Locator locator;
    final Tracer tracer;
    final Reachability reachability;

    /** The game's open links as it gave them. This is the same list until they change. */
    final List<MeshLink> givenLinks;

    /** Those of them that this size of body can stand at both ends of, with their ends moved on to the mesh. */
    final List<Hop> links = new ArrayList<>();

    MeshView(Layer layer, Solids solids, List<MeshLink> givenLinks) {
        this.layer = layer;
        this.locator = new Locator(layer, solids);
        this.tracer = new Tracer(layer);
        this.givenLinks = givenLinks;
        Footing start = new Footing();
        Footing end = new Footing();
        for (MeshLink link : givenLinks) {
            int from = snap(link.from(), start);
            int to = snap(link.to(), end);
            if (from != Layer.NONE && to != Layer.NONE) {
                MeshLink snapped =
                        new MeshLink(link.name(), link.kind(), start.spot(), end.spot(), link.seconds(), link.rise());
                links.add(new Hop(from, to, snapped, 0));
            }
        }
        this.reachability = new Reachability(layer.islands(), links);
    }

    int snap(Spot place, Footing out) {
        return locator.snap(place.x(), place.y(), place.z(), out);
    }
}
