package dev.wits.world.mesh;

import dev.wits.runtime.StateReader;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.bake.JumpSweep;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Flat;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Tile;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Where one size of body can go, as the level now is. Questions that take plain numbers allocate nothing. */
public final class Surface {
    /** A search measures ways by the portals that they pass, which makes them up to so much longer than they are. */
    private static final double OVERESTIMATE = 1.5;

    final MeshWorld world;

    private final int index;
    private final Footing start = new Footing();
    private final Footing end = new Footing();
    private @Nullable MeshView view;
    private int version;

    Surface(MeshWorld world, int index) {
        this.world = world;
        this.index = index;
    }

    MeshView view() {
        if (view == null || version != world.version()) {
            version = world.version();
            view = new MeshView(world.baker.layer(index), world.baker.solids(), world.links.open());
        }
        return view;
    }

    public BodySize size() {
        return world.baker.layer(index).size();
    }

    /** Tells whether feet at a place are on the mesh. */
    public boolean holds(double x, double y, double z) {
        return view().locator.under(x, y, z, start) != Layer.NONE;
    }

    /** Returns where the body stands for a place: close by, on the same storey and with no wall between. */
    public @Nullable Spot snap(Spot place) {
        return view().snap(place, start) == Layer.NONE ? null : start.spot();
    }

    /** Returns the nearest place on the mesh, whatever is between, if any is in reach. */
    public @Nullable Spot nearest(Spot place, double reach) {
        Layer layer = view().layer;
        double whole = layer.grid().tileWidth()
                * (layer.grid().columns() + layer.grid().rows());
        for (double within = layer.grid().tileWidth(); ; within *= 4) {
            double tried = within > whole ? reach : Math.min(within, reach);
            if (view().locator.nearest(place.x(), place.y(), place.z(), tried, false, start) != Layer.NONE) {
                return start.spot();
            }
            if (!(tried < reach)) {
                return null;
            }
        }
    }

    /** Returns the height of the highest mesh that is below a place or within a step above it, or NaN. */
    public double heightUnder(double x, double y, double z) {
        MeshView now = view();
        int id = now.layer.highestAt(x, y, z + now.locator.slack, Double.NEGATIVE_INFINITY);
        return id == Layer.NONE ? Double.NaN : now.layer.polygon(id).heightAt(x, y);
    }

    /** Returns the distance over the ground to the nearest edge on this storey, or infinity if none is in reach. */
    public double nearestEdge(double x, double y, double z, double reach, Footing out) {
        return view().locator.nearestWall(x, y, z, reach, out);
    }

    /** Tells, without a search, whether there is a way from one place to another. */
    public boolean connects(Spot from, Spot to) {
        return connects(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    public boolean connects(double x1, double y1, double z1, double x2, double y2, double z2) {
        MeshView now = view();
        int first = now.locator.snap(x1, y1, z1, start);
        int last = now.locator.snap(x2, y2, z2, end);
        return first != Layer.NONE && last != Layer.NONE && now.reachability.leads(first, last);
    }

    /** Tells whether the body can walk straight from one place to another. */
    public boolean isStraight(Spot from, Spot to) {
        MeshView now = view();
        int first = now.snap(from, start);
        return first != Layer.NONE
                && now.snap(to, end) != Layer.NONE
                && now.tracer.reaches(first, start.spot(), end.spot());
    }

    /** Returns the share of a step that stays on the mesh, which is 0 if no mesh is near. */
    public double clearFraction(double x, double y, double z, double dx, double dy) {
        MeshView now = view();
        int first = now.locator.snap(x, y, z, start);
        return first == Layer.NONE ? 0 : now.tracer.trace(first, start.x, start.y, dx, dy);
    }

    /**
     * Takes a step that follows the floor and slides along edges. A body that is just off the mesh uses its step to get
     * back on first. Returns false, and leaves the body where it is, if no mesh is near.
     */
    public boolean move(double x, double y, double z, double dx, double dy, Footing out) {
        MeshView now = view();
        int first = Double.isFinite(dx + dy) ? now.locator.snap(x, y, z, out) : Layer.NONE;
        if (first == Layer.NONE) {
            out.set(x, y, z);
            return false;
        }
        double off = Flat.length(out.x - x, out.y - y);
        double step = off == 0 ? 1 : Flat.length(dx, dy);
        if (off > step) {
            double share = step / off;
            out.set(x + (out.x - x) * share, y + (out.y - y) * share, z + (out.z - z) * share);
        } else {
            double share = off == 0 ? 1 : 1 - off / step;
            now.tracer.slide(first, out, dx * share, dy * share);
        }
        double knee = now.locator.slack / 2;
        // The mesh does not know yet of a door that has just closed.
        if (!world.isSettled() && world.solids().entersObstacle(x, y, z + knee, out.x, out.y, out.z + knee)) {
            out.set(x, y, z);
        }
        return true;
    }

    /** Tells whether a link of an earlier path is still there. */
    public boolean has(MeshLink link) {
        MeshView now = view();
        int tile = now.layer.grid().tileAt(link.from().x(), link.from().y());
        boolean isBaked = link.name().isEmpty() && link.kind().isJump();
        List<Hop> hops = isBaked ? List.of(now.layer.tiles()[tile].jumps()) : now.links;
        // The mesh does not know yet of an obstacle that has just been placed.
        return hops.stream().anyMatch(hop -> hop.link().equals(link))
                && (!isBaked || world.isSettled() || JumpSweep.isClear(link, size(), world.solids()));
    }

    /**
     * Returns a search for the quickest way to any of some goals, which has done no work yet.
     *
     * @param speed in metres a second, by which the time of a link compares with a walk
     */
    public MeshSearch search(Spot from, List<Spot> goals, double speed, @Nullable PlaceCost extraCost) {
        return new MeshSearch(this, from, goals, speed, extraCost);
    }

    public MeshSearch restoreSearch(StateReader in, @Nullable PlaceCost extraCost) {
        return new MeshSearch(this, extraCost, in);
    }

    /** Returns the length of a shortest way, in which teleports count for nothing. It is infinite if that is over a limit. */
    public double length(Spot from, Spot to, double limit) {
        return length(from, to, limit, units -> {});
    }

    /** Does the same, and tells of the work that it takes. */
    public double length(Spot from, Spot to, double limit, IntConsumer work) {
        PolygonSearch search = new PolygonSearch(view(), 0, null);
        search.begin(from, List.of(to));
        while (!search.isOver() && search.bound() <= OVERESTIMATE * limit + size().height()) {
            work.accept(search.step());
        }
        List<Corner> way = search.isOver() ? search.way() : List.of();
        if (way.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        double length = 0;
        Spot at = from.withZ(search.start().z());
        for (Corner next : way) {
            length += next.via() != null && next.via().kind() == LinkKind.TELEPORT ? 0 : at.distanceTo(next.at());
            at = next.at();
        }
        return length <= limit ? length : Double.POSITIVE_INFINITY;
    }

    /** Gives the corners of each polygon, as x, y and z in turn. They must not be changed. */
    public void forEachPolygon(Consumer<double[]> corners) {
        for (Tile tile : view().layer.tiles()) {
            for (Polygon polygon : tile.polygons()) {
                corners.accept(polygon.corners());
            }
        }
    }

    /** Gives each jump, and each open link that the body can use. */
    public void forEachLink(Consumer<MeshLink> links) {
        for (Tile tile : view().layer.tiles()) {
            for (Hop jump : tile.jumps()) {
                links.accept(jump.link());
            }
        }
        view().links.forEach(link -> links.accept(link.link()));
    }

    /** Tells whether a straight walk runs into an obstacle, which the mesh may not show yet. */
    public boolean entersObstacle(Spot from, Spot to) {
        double knee = view().locator.slack / 2;
        return world.solids().entersObstacle(from.x(), from.y(), from.z() + knee, to.x(), to.y(), to.z() + knee);
    }
}
