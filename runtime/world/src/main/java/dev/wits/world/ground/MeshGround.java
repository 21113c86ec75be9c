package dev.wits.world.ground;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.Markers;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.Surface;
import dev.wits.world.mesh.solid.Obstacle;
import dev.wits.world.mesh.solid.TriangleTree;
import dev.wits.world.spatial.BodyIndex;
import java.util.List;
import java.util.stream.IntStream;

/** A level that was baked from triangles. */
public final class MeshGround implements Ground {
    /** How far above their feet a line joins two who stand, in metres: over a stair, and under any ceiling. */
    private static final double WAIST = 0.9;

    private final MeshWorld mesh;
    private final Markers markers;

    private final MeshFixtures fixtures;
    private final List<MeshFloor> floors;
    private final double span;

    /** Counts changes to obstacles, which block paths before the navmesh has caught up with them. */
    private int changes;

    public MeshGround(MeshWorld mesh, Markers markers, BodyIndex bodies, WorkBudget budget) {
        this.mesh = mesh;
        this.markers = markers;

        this.fixtures = new MeshFixtures(this, mesh, bodies);
        this.floors = mesh.surfaces().stream()
                .map(surface -> new MeshFloor(mesh, surface, budget))
                .toList();
        TriangleTree triangles = mesh.level().triangles();
        this.span = IntStream.range(0, 3)
                .mapToDouble(axis -> triangles.most(axis) - triangles.least(axis))
                .sum();
    }

    @Override
    public Markers markers() {
        return markers;
    }

    @Override
    public Fixtures fixtures() {
        return fixtures;
    }

    @Override
    public Floor floorFor(double radius, double height) {
        Surface surface = mesh.surfaceFor(radius, height);
        if (surface == null) {
            double units = mesh.level().settings().unitsPerMetre();
            throw new FaultException("the level has no navmesh for a body of radius " + (float) (radius * units)
                    + " and height " + (float) (height * units)
                    + "; bake it for that size too, or override the Walker's radius and height");
        }
        return floors.get(mesh.surfaces().indexOf(surface));
    }

    Surface narrowestSurface() {
        return requireNonNull(mesh.surfaceFor(0, 0));
    }

    @Override
    public boolean sees(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return mesh.sees(fromX, fromY, fromZ, toX, toY, toZ);
    }

    @Override
    public boolean hasHeights() {
        return true;
    }

    @Override
    public double span() {
        return span;
    }

    @Override
    public boolean isOpenBetween(Spot from, Spot to) {
        double waist = Math.min(WAIST, narrowestSurface().size().height() / 2);
        return mesh.sees(from.x(), from.y(), from.z() + waist, to.x(), to.y(), to.z() + waist);
    }

    @Override
    public double viewDistance(Spot from, double heading, double range) {
        double furthest = Math.min(range, span);
        Spot to = from.ahead(heading, furthest);
        double share = mesh.reach(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        return share >= 1 ? range : share * furthest;
    }

    @Override
    public double distanceFrom(List<Spot> starts, Spot place) {
        double least = Double.POSITIVE_INFINITY;
        for (Spot start : starts) {
            least = Math.min(least, narrowest().cost(start, place, least));
        }
        return Double.isFinite(least) ? least : -1;
    }

    @Override
    public GridGround asGrid(String what) {
        throw new FaultException(what + " needs a level that is a grid, and this one is a mesh");
    }

    void changed() {
        changes++;
    }

    @Override
    public int version() {
        return mesh.version() + changes;
    }

    @Override
    public long hash() {
        return mesh.hash();
    }

    @Override
    public long levelHash() {
        return mesh.level().hash();
    }

    /** Doors are listed as a grid lists them, so that they carry over to a level of either kind. */
    @Override
    public void save(StateWriter out) {
        mesh.save(out.group("mesh"));
        StateWriter doors = out.group("ground");
        mesh.obstacles().values().stream()
                .filter(Obstacle::isDoor)
                .forEach(door -> doors.add("barriers")
                        .put("name", door.name())
                        .put("closed", door.closed())
                        .put("isDoor", true));
    }

    @Override
    public void restore(StateReader in) {
        mesh.restore(in.group("mesh"));
    }

    @Override
    public void restoreDoors(StateReader in) {
        for (StateReader saved : in.group("ground").list("barriers")) {
            if (saved.bool("isDoor") && fixtures.hasDoor(saved.text("name"))) {
                mesh.put(requireNonNull(fixtures.door(saved.text("name"))).withClosed(saved.bool("closed")));
            }
        }
    }
}
