package dev.wits.world.mesh.bake;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.runtime.Up;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.solid.TriangleTree;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Layer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A level's triangles and its navmesh for each size of body, with no obstacles. It never changes, so kits share it. */
public final class BakedLevel {
    public static final String NO_RECAST =
            "baking a navmesh needs org.recast4j:recast 1.5.6, which this game does not have; on the module path, also start Java with --add-modules recast";

    private static final boolean HAS_RECAST = hasRecast();

    private final BakeSettings settings;
    private final TriangleTree triangles;
    private final List<Layer> layers;
    private final long hash;

    BakedLevel(BakeSettings settings, TriangleTree triangles, List<Layer> layers) {
        this.settings = settings;
        this.triangles = triangles;
        this.layers = List.copyOf(layers);
        long shape = 31L * Arrays.hashCode(triangles.vertices()) + Arrays.hashCode(triangles.indices());
        this.hash = shape << Integer.SIZE ^ Arrays.hashCode(BakedBytes.of(settings));
    }

    private static boolean hasRecast() {
        try {
            Class.forName("org.recast4j.recast.Recast");
            return true;
        } catch (ClassNotFoundException leftOut) {
            return false;
        }
    }

    /** Tells whether the game has Recast. Without it, a baked level still loads and can be walked. */
    public static boolean canBake() {
        return HAS_RECAST;
    }

    /**
     * Bakes from triangles and settings that are in the game's frame and unit. It keeps neither of the mesh's arrays.
     *
     * @throws IllegalArgumentException if they are too large, or a body can stand nowhere on them
     */
    public static BakedLevel bake(TriangleMesh mesh, BakeSettings given) {
        if (!canBake()) {
            throw new IllegalStateException(NO_RECAST);
        }
        given.sizes().forEach(size -> new SizeCheck(mesh, given, size).check());
        BakeSettings settings = given.inMetres();
        TriangleMesh inKit = inKitFrame(mesh, given);
        Solids solids = new Solids(TriangleTree.sorted(inKit.vertices(), inKit.indices()), List.of());
        List<Layer> layers = new ArrayList<>();
        for (BodySize size : settings.sizes()) {
            Steps steps = new Steps();
            LayerBake bake = new LayerBake(steps, solids, settings, size, null);
            bake.bakeAll();
            steps.runAll();
            if (Arrays.stream(bake.layer.tiles()).allMatch(tile -> tile.polygons().length == 0)) {
                throw new SizeCheck(mesh, given, given.sizes().get(layers.size())).noFloor();
            }
            layers.add(bake.layer);
        }
        return new BakedLevel(settings, solids.triangles(), layers);
    }

    private static TriangleMesh inKitFrame(TriangleMesh mesh, BakeSettings settings) {
        float[] given = mesh.vertices();
        float[] vertices = new float[given.length];
        for (int at = 0; at < given.length; at += 3) {
            vertices[at] = (float) (given[at] / settings.unitsPerMetre());
            vertices[at + 1] = (float) (settings.up().ground(given[at + 1], given[at + 2]) / settings.unitsPerMetre());
            vertices[at + 2] = (float) (settings.up().height(given[at + 1], given[at + 2]) / settings.unitsPerMetre());
        }
        return new TriangleMesh(vertices, mesh.indices());
    }

    /** Returns them with lengths in metres. */
    public BakeSettings settings() {
        return settings;
    }

    public Up up() {
        return settings.up();
    }

    /** Returns them in the kit's frame. */
    public TriangleTree triangles() {
        return triangles;
    }

    /** Returns one for each size of body, in the settings' order. */
    public List<Layer> layers() {
        return layers;
    }

    /** Returns a hash of its triangles and settings, which is the same whether it was baked or loaded. */
    public long hash() {
        return hash;
    }
}
