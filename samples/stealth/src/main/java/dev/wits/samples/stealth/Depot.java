package dev.wits.samples.stealth;

import com.jme3.bounding.BoundingBox;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Box;
import com.jme3.util.BufferUtils;
import dev.wits.Library;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jme3tools.optimize.GeometryBatchFactory;

/** The level's collision geometry: a floor, and a gallery over its far side. Y is up, and lengths are in metres. */
final class Depot {
    static final float GALLERY = 3.2f;
    static final float GALLERY_EDGE = -5;

    private static final float HALF_WIDTH = 16;
    private static final float HALF_DEPTH = 11;
    private static final float THICKNESS = 0.3f;
    private static final int STEPS = 16;
    private static final float TREAD = 0.45f;

    /** What a block is, which decides how it looks. */
    enum Part {
        FLOOR,
        WALL,
        GALLERY,
        STEP,
        CRATE
    }

    /** Has a box for each block, which is named after its part. */
    final Node blocks = new Node("depot");

    private final List<BoundingBox> solids = new ArrayList<>();

    Depot() {
        add(Part.FLOOR, -HALF_WIDTH, HALF_WIDTH, -THICKNESS, 0, -HALF_DEPTH, HALF_DEPTH);
        addWalls();
        addGallery();
        addStairs(-HALF_WIDTH, -HALF_WIDTH + 2.5f);
        addCrates();
        blocks.updateGeometricState();
    }

    private void addWalls() {
        float top = 2 * GALLERY;
        add(Part.WALL, -HALF_WIDTH, HALF_WIDTH, 0, top, -HALF_DEPTH - THICKNESS, -HALF_DEPTH);
        add(Part.WALL, -HALF_WIDTH - THICKNESS, -HALF_WIDTH, 0, top, -HALF_DEPTH, HALF_DEPTH);
        add(Part.WALL, HALF_WIDTH, HALF_WIDTH + THICKNESS, 0, top, -HALF_DEPTH, HALF_DEPTH);
        // The near wall is low, for the camera to see over.
        add(Part.WALL, -HALF_WIDTH, HALF_WIDTH, 0, 1, HALF_DEPTH, HALF_DEPTH + THICKNESS);
        add(Part.WALL, -5, -5 + THICKNESS, 0, 2.2f, 1, HALF_DEPTH - 3);
        add(Part.WALL, 3, 10, 0, 2.2f, 4, 4 + THICKNESS);
        add(Part.WALL, -HALF_WIDTH, -11, 0, 2.2f, 6.3f, 6.3f + THICKNESS);
    }

    private void addGallery() {
        float underside = GALLERY - THICKNESS;
        add(Part.GALLERY, -HALF_WIDTH, HALF_WIDTH, underside, GALLERY, -HALF_DEPTH, GALLERY_EDGE);
        for (int x = -9; x < HALF_WIDTH; x += 7) {
            add(Part.WALL, x, x + 0.5f, 0, underside, GALLERY_EDGE - 0.6f, GALLERY_EDGE - 0.1f);
        }
    }

    private void addStairs(float left, float right) {
        for (int step = 0; step < STEPS; step++) {
            float far = GALLERY_EDGE + step * TREAD;
            add(Part.STEP, left, right, 0, GALLERY * (STEPS - step) / STEPS, far, far + TREAD);
        }
    }

    private void addCrates() {
        addCrate(-8, 0, 4.5f);
        addCrate(-1, 0, 0);
        addCrate(1, 0, 0);
        addCrate(12, 0, -1);
        addCrate(0, 0, 7.5f);
        addCrate(2, 0, -8.5f);
        addCrate(-6, GALLERY, -8.6f);
        addCrate(5, GALLERY, -8.6f);
    }

    private void addCrate(float x, float y, float z) {
        add(Part.CRATE, x - 0.95f, x + 0.95f, y, y + 1.9f, z - 0.95f, z + 0.95f);
    }

    private void add(Part part, float left, float right, float bottom, float top, float far, float near) {
        Vector3f least = new Vector3f(left, bottom, far);
        Vector3f most = new Vector3f(right, top, near);
        blocks.attachChild(new Geometry(part.name(), new Box(least, most)));
        solids.add(new BoundingBox(least, most));
    }

    static Part partOf(Spatial block) {
        return Part.valueOf(block.getName());
    }

    List<BoundingBox> solids() {
        return solids;
    }

    /** Casts one of the engine's rays. */
    boolean isClear(Vector3f from, Vector3f to) {
        CollisionResults hits = new CollisionResults();
        blocks.collideWith(new Ray(from, to.subtract(from).normalizeLocal()), hits);
        return hits.size() == 0 || hits.getClosestCollision().getDistance() > from.distance(to);
    }

    /** Bakes a navmesh from the blocks' triangles. */
    Level bake(Library library) {
        Mesh merged = new Mesh();
        GeometryBatchFactory.mergeGeometries(blocks.descendantMatches(Geometry.class), merged);
        float[] vertices = BufferUtils.getFloatArray(merged.getFloatBuffer(VertexBuffer.Type.Position));
        int[] indices = IntStream.range(0, 3 * merged.getTriangleCount())
                .map(merged.getIndexBuffer()::get)
                .toArray();
        // The controller's box reaches further than its radius at the corners.
        NavmeshSettings guards = NavmeshSettings.of(library, Controller.HEIGHT, 1.5 * Controller.RADIUS)
                .climb(Controller.STEP)
                .jumpDown(GALLERY + 0.5);
        return Level.bake(vertices, indices, guards);
    }
}
