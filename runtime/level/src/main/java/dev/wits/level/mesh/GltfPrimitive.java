package dev.wits.level.mesh;

import dev.wits.level.mesh.GltfAccessors.Accessor;
import dev.wits.level.model.LevelException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A part of a glTF mesh that has triangles: a list, a strip or a fan. */
record GltfPrimitive(GltfValue written, int mode, Accessor positions, Accessor indices) {
    private static final int LIST = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    /** Returns nothing for points, lines, and a part without positions. */
    static Optional<GltfPrimitive> of(GltfValue written, GltfAccessors accessors) throws LevelException {
        int mode = written.get("mode").count(LIST);
        GltfValue position = written.get("attributes").get("POSITION");
        if (mode > FAN) {
            throw written.get("mode").mustBe("from 0 to 6");
        } else if (mode < LIST || !position.isPresent()) {
            return Optional.empty();
        }
        Accessor positions = accessors.positions(position);
        Accessor indices = written.get("indices").isPresent()
                ? accessors.indices(written.get("indices"))
                : new Accessor(positions.count(), (element, component) -> element);
        if (mode == LIST && indices.count() % 3 != 0) {
            throw written.fault("this has " + indices.count() + " corners, which are not whole triangles");
        }
        return indices.count() < 3
                ? Optional.empty()
                : Optional.of(new GltfPrimitive(written, mode, positions, indices));
    }

    int triangleCount() {
        return mode == LIST ? indices.count() / 3 : indices.count() - 2;
    }

    /** Adds its triangles, and only the vertices that they use: many parts may share one long list of those. */
    void addTo(MeshBuilder mesh, NodeTransform transform) throws LevelException {
        Map<Integer, Integer> added = new HashMap<>();
        boolean mirrored = transform.mirrors();
        int[] corners = new int[3];
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                int vertex = vertexAt(triangle, corner);
                Integer known = added.get(vertex);
                corners[corner] = known != null ? known : mesh.addVertex(placeOf(vertex, transform));
                added.put(vertex, corners[corner]);
            }
            mesh.addTriangle(corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]);
        }
    }

    private int vertexAt(int triangle, int corner) throws LevelException {
        int element = switch (mode) {
            // Every other triangle of a strip runs the other way.
            case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
            default -> 3 * triangle + corner;
        };
        long vertex = (long) indices.numbers().get(element, 0);
        if (vertex >= positions.count()) {
            throw written.fault("index " + element + " of this names vertex " + vertex + " of " + positions.count());
        }
        return (int) vertex;
    }

    private double[] placeOf(int vertex, NodeTransform transform) {
        GltfAccessors.Numbers numbers = positions.numbers();
        return transform.apply(numbers.get(vertex, 0), numbers.get(vertex, 1), numbers.get(vertex, 2));
    }
}
