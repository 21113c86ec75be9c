package dev.wits.world.ground;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.grid.Markers;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.grid.NavGridSave;
import dev.wits.world.grid.Raycasts;
import dev.wits.world.grid.WideGrid;
import dev.wits.world.path.DistanceFields;
import dev.wits.world.spatial.BodyIndex;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A level of cells, whose walls are endlessly high. One with no cells is an open plane. */
public final class GridGround implements Ground {
    /** How far an obstruction is looked for in a world with no edges, in metres. */
    private static final double HORIZON = 10_000;

    /** A body whose width is a whole number of cells, but for rounding, fits a gap of so many. */
    private static final double ROUNDING = 1e-6;

    private final NavGrid grid;
    private final NavGridSave gridSave;
    private final GridFixtures fixtures;
    private final WorkBudget budget;
    private final DistanceFields distanceFields;
    private final GridFloor usual;

    /** By how many cells wide their bodies are. Each is made when such a body first asks. */
    private final Map<Integer, WideFloor> wide = new TreeMap<>();

    public GridGround(NavGrid grid, BodyIndex bodies, WorkBudget budget) {
        this.grid = grid;
        this.gridSave = new NavGridSave(grid);
        this.fixtures = new GridFixtures(grid, bodies);
        this.budget = budget;
        this.distanceFields = new DistanceFields(grid);
        this.usual = new GridFloor(grid, budget, null);
    }

    public NavGrid grid() {
        return grid;
    }

    @Override
    public Markers markers() {
        return grid.markers();
    }

    @Override
    public Fixtures fixtures() {
        return fixtures;
    }

    @Override
    public Floor floorFor(double radius, double height) {
        if (!(2 * radius > 1 + ROUNDING) || !grid.hasEdges()) {
            return usual;
        }
        return floorOfWidth((int) Math.ceil(2 * radius - ROUNDING));
    }

    private WideFloor floorOfWidth(int cells) {
        // All that are wider than the level fit it equally badly.
        int side = Math.min(cells, Math.min(grid.width(), grid.height()) + 1);
        WideFloor floor = wide.get(side);
        if (floor == null) {
            WideGrid wideGrid = new WideGrid(grid, side);
            floor = new WideFloor(wideGrid, new GridFloor(wideGrid.grid(), budget, usual));
            wide.put(side, floor);
        }
        return floor;
    }

    @Override
    public GridFloor narrowest() {
        return usual;
    }

    /** Loads or unloads the tiles of the navmesh near a place, for bodies of every size. */
    public void setTilesLoaded(Spot centre, double reach, boolean loaded) {
        grid.requireEdges();
        usual.navmesh().tiles().setLoaded(centre, reach, loaded);
        wide.values()
                .forEach(floor -> floor.inner()
                        .navmeshInUse()
                        .ifPresent(navmesh -> navmesh.tiles().setLoaded(centre, reach, loaded)));
    }

    @Override
    public boolean sees(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return Raycasts.sees(grid, fromX, fromY, toX, toY);
    }

    @Override
    public boolean hasHeights() {
        return false;
    }

    @Override
    public double span() {
        return grid.hasEdges() ? grid.width() + grid.height() : HORIZON;
    }

    @Override
    public boolean isOpenBetween(Spot from, Spot to) {
        return Raycasts.sees(grid, from, to);
    }

    @Override
    public double viewDistance(Spot from, double heading, double range) {
        return Raycasts.reach(grid, from, heading, range);
    }

    @Override
    public double distanceFrom(List<Spot> starts, Spot place) {
        return distanceFields.distance(starts, place);
    }

    @Override
    public GridGround asGrid(String what) {
        return this;
    }

    @Override
    public int version() {
        return grid.version() + usual.tilesVersion();
    }

    @Override
    public long hash() {
        return gridSave.hash()
                + usual.navmeshInUse().map(navmesh -> navmesh.tiles().hash()).orElse(0L);
    }

    @Override
    public long levelHash() {
        return gridSave.levelHash();
    }

    @Override
    public void save(StateWriter out) {
        gridSave.save(out.group("ground"));
        usual.save(out.group("navigator"));
        wide.forEach((side, floor) -> floor.inner().save(out.add("wide").put("side", side.intValue())));
    }

    @Override
    public void restore(StateReader in) {
        gridSave.restore(in.group("ground"));
        usual.restore(in.group("navigator"));
        for (StateReader saved : in.list("wide")) {
            floorOfWidth(Math.max(2, saved.integer("side"))).inner().restore(saved);
        }
    }

    @Override
    public void restoreDoors(StateReader in) {
        gridSave.restoreDoors(in.group("ground"));
    }
}
