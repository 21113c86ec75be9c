package dev.wits.world;

import dev.wits.level.BundleLevelFiles;
import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.mesh.TriangleMesh;
import dev.wits.level.model.GridLevelData;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.schema.Problem;
import dev.wits.schema.text.Source;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.mesh.Surface;
import dev.wits.world.mesh.bake.BakedBytes;
import dev.wits.world.mesh.bake.BakedLevel;
import dev.wits.world.mesh.bake.Rebake;
import dev.wits.world.spatial.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a kit's bodies move: a grid, or triangles with a navmesh baked from them. A level never changes, so any number of
 * kits can share it.
 *
 * <p>A grid has one-metre cells, with costs, doors, links and markers. Whole coordinates are the centres of cells, from
 * (0, 0) at the top left.
 */
public final class Level {
    /** No walls and no edges. */
    public static final Level OPEN = new Level(new GridLevelData(0, 0));

    final LevelData plan;

    /** The scenario whose markers and regions it has, if any. */
    final @Nullable Scenario scenario;

    /** Null for a grid. If there is one, the plan is open. */
    final @Nullable BakedLevel mesh;

    /** The game's axes and unit, or null if the level suits any. */
    final @Nullable Frame frame;

    private final List<Problem> warnings;

    /** Says what a game's own level is like. */
    @FunctionalInterface
    public interface Terrain {
        /** Returns what a metre costs in a cell: 1 for plain ground, up to 1,000, or infinity for a wall. */
        double cost(int x, int y);
    }

    private Level(LevelData plan) {
        this(plan, null, null, null, List.copyOf(plan.warnings()));
    }

    /** Takes what to call the mesh in a warning. */
    static Level of(BakedLevel mesh, String name) {
        List<Problem> warnings = mesh.settings().doubts().stream()
                .<Problem>map(new Source(name, "").at(0)::warning)
                .toList();
        warnings.forEach(Level::log);
        return new Level(
                OPEN.plan, null, mesh, new Frame(mesh.up(), mesh.settings().unitsPerMetre()), warnings);
    }

    private Level(
            LevelData plan,
            @Nullable Scenario scenario,
            @Nullable BakedLevel mesh,
            @Nullable Frame frame,
            List<Problem> warnings) {
        this.plan = plan;
        this.warnings = warnings;
        this.scenario = scenario;
        this.mesh = mesh;
        this.frame = frame;
    }

    /** Returns the names and places of its scenario's markers, in the kit's frame. */
    List<Map.Entry<String, Spot>> markersIn(Frame games) {
        return scenario == null
                ? List.of()
                : scenario.markers().stream()
                        .map(marker -> Map.entry(marker.name(), games.toKit(marker.x(), marker.y(), marker.z())))
                        .toList();
    }

    /** Returns it with its scenario as that is in the files that a simulation has reloaded. */
    Level current(Simulation simulation) {
        return scenario == null ? this : withScenario(scenario.current(simulation));
    }

    Level withPlan(LevelData edited) {
        return new Level(edited, scenario, mesh, frame, warnings);
    }

    private Level withScenario(Scenario placed) {
        return new Level(plan, placed, mesh, frame, warnings);
    }

    Level withFrame(Frame games) {
        return new Level(plan, scenario, mesh, games, warnings);
    }

    /**
     * Reads a Moving AI map, or a Tiled map in XML or JSON.
     *
     * @throws LoadException if it, or a file that it names, is missing or broken
     */
    public static Level read(Path file) {
        return new Level(read(file, LevelReader.DISK, new Source(file.toString(), "").at(0)::error));
    }

    /**
     * Returns a scenario's level, from the disk or from its bundle, with the scenario's markers and regions. It is open if the
     * scenario names none. A mesh is baked, unless the bundle has it baked already.
     *
     * @throws LoadException if a file is missing or broken
     */
    public static Level of(Scenario scenario) {
        LevelReader.Shelf shelf = new BundleLevelFiles(scenario::bundled);
        return scenario.level()
                .map(file -> MeshReader.isMesh(file)
                        ? ScenarioMeshes.levelOf(scenario, file)
                        : new Level(read(file, shelf, scenario::error)))
                .orElse(OPEN)
                .withScenario(scenario)
                .withFrame(new Frame(scenario.up(), scenario.unitsPerMetre()));
    }

    /**
     * Makes a level from a game's own data, which it asks once for each cell.
     *
     * @throws IllegalArgumentException if a side is not from 1 to 2,048 cells, or a cost is out of range
     */
    public static Level of(int width, int height, Terrain terrain) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LevelData.MAX_SIDE) {
            throw new IllegalArgumentException("A level has from 1 to " + LevelData.MAX_SIDE + " cells each way");
        }
        GridLevelData plan = new GridLevelData(width, height);
        for (int cell = 0; cell < width * height; cell++) {
            double cost = terrain.cost(cell % width, cell / width);
            if (cost != LevelData.WALL && !(cost >= 1 && cost <= LevelData.MAX_COST)) {
                throw new IllegalArgumentException("The cell at " + cell % width + ", " + cell / width + " costs "
                        + cost + "; give from 1 to " + LevelData.MAX_COST + ", or infinity for a wall");
            }
            plan.costs()[cell] = (float) cost;
        }
        return new Level(plan);
    }

    /**
     * Bakes a navmesh from a game's collision geometry, in the game's own axes and unit. The triangles may be wound
     * either way, and the arrays are not kept. It needs recast4j's {@code recast}, and can run on any thread.
     *
     * @param vertices x, y and z of each vertex
     * @param indices three vertices for each triangle, counted from 0
     * @throws IllegalArgumentException if the mesh is broken or too large, or a body can stand nowhere on it
     */
    public static Level bake(float[] vertices, int[] indices, NavmeshSettings settings) {
        return of(BakedLevel.bake(new TriangleMesh(vertices, indices), settings.toBake()), "navmesh");
    }

    /**
     * Bakes a navmesh from an OBJ, glTF or GLB file. It needs recast4j's {@code recast}, and can run on any thread.
     *
     * @throws LoadException if the file is missing, broken or too large, or a body can stand nowhere on it
     */
    public static Level bake(Path file, NavmeshSettings settings) {
        return bake(file, LevelReader.DISK, settings, new Source(file.toString(), "").at(0)::error);
    }

    /** Takes what to blame if the file cannot be read at all. */
    static Level bake(Path file, LevelReader.Shelf shelf, NavmeshSettings settings, Function<String, Problem> blame) {
        TriangleMesh triangles = load(() -> MeshReader.read(file, shelf), blame);
        return blaming(file.toString(), () -> BakedLevel.bake(triangles, settings.toBake()));
    }

    /**
     * Loads what {@link #toBytes} gave, which is far quicker than baking.
     *
     * @param name what to call the bytes in an error, such as their file's name
     * @throws LoadException if they are damaged, or of another version
     */
    public static Level fromBytes(String name, byte[] bytes) {
        return blaming(name, () -> BakedBytes.read(bytes));
    }

    private static Level blaming(String file, Supplier<BakedLevel> making) {
        try {
            return of(making.get(), file);
        } catch (IllegalArgumentException refused) {
            throw new LoadException(List.of(new Source(file, "").at(0).error(String.valueOf(refused.getMessage()))));
        }
    }

    /** Tells whether it was baked from triangles, rather than being a grid. */
    public boolean isMesh() {
        return mesh != null;
    }

    /**
     * Returns a baked level's triangles, settings and navmeshes, to ship with a game. The same triangles and settings give
     * the same bytes.
     *
     * @throws IllegalStateException if it is a grid
     */
    public byte[] toBytes() {
        return BakedBytes.of(requireMesh());
    }

    /**
     * Returns the length of the shortest way between two places on a baked level, for its first size of body and with no
     * obstacles. It is infinite if there is no way, or if either place is not on or just beside the navmesh.
     *
     * @throws IllegalStateException if it is a grid
     */
    public double routeLength(double x1, double y1, double z1, double x2, double y2, double z2) {
        Surface surface = new MeshWorld(requireMesh()).surfaces().get(0);
        Frame games = Objects.requireNonNull(frame);
        return games.units(surface.length(games.toKit(x1, y1, z1), games.toKit(x2, y2, z2), Double.POSITIVE_INFINITY));
    }

    /**
     * Bakes a few obstacles and throws the result away, so that Java has compiled the baking code before a door first
     * closes in play. Call it on a loading screen or on any other thread, after {@link #fromBytes}. It takes about a
     * second, and does nothing for a grid or without recast4j.
     */
    public void warmUp() {
        if (mesh != null && BakedLevel.canBake()) {
            Rebake.rehearse(mesh);
        }
    }

    private BakedLevel requireMesh() {
        if (mesh == null) {
            throw new IllegalStateException(
                    "This level is a grid; only one from Level.bake has a navmesh of triangles");
        }
        return mesh;
    }

    private static LevelData read(Path file, LevelReader.Shelf shelf, Function<String, Problem> blame) {
        LevelData plan = load(() -> LevelReader.read(file, shelf), blame);
        plan.warnings().forEach(Level::log);
        return plan;
    }

    private static void log(Problem warning) {
        System.getLogger("dev.wits.load").log(System.Logger.Level.WARNING, warning.toString());
    }

    private interface Reading<T> {
        T read() throws IOException, LevelException;
    }

    private static <T> T load(Reading<T> reading, Function<String, Problem> blame) {
        try {
            return reading.read();
        } catch (IOException unreadable) {
            throw new LoadException(List.of(blame.apply(String.valueOf(unreadable.getMessage()))));
        } catch (LevelException bad) {
            throw new LoadException(List.of(bad.finding()));
        }
    }

    /**
     * Returns what in its file could not be read exactly, or is probably a mistake, such as having no walls, or jumps
     * too small to use. Reading or baking it has also sent them to the
     * {@link System.Logger} "dev.wits.load".
     */
    public List<Problem> warnings() {
        return warnings;
    }

    /** Returns its number of columns, which is 0 if it is open or a mesh. */
    public int width() {
        return plan.width();
    }

    /** Returns its number of rows, which is 0 if it is open or a mesh. */
    public int height() {
        return plan.height();
    }
}
