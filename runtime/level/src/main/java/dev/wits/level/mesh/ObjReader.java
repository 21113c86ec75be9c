package dev.wits.level.mesh;

import dev.wits.level.model.LevelException;
import dev.wits.program.text.Spelling;
import java.util.Locale;

/** Reads the vertices and faces of a Wavefront OBJ file. Materials, normals, lines and groups are passed over. */
final class ObjReader {
    /** No number needs more characters, and longer ones are slow to parse. */
    private static final int LONGEST_NUMBER = 400;

    private final ObjWords words;
    private final MeshBuilder mesh;
    private final FaceTriangulator faces;
    private final double[] point = new double[3];
    private final int[] corners = new int[FaceTriangulator.MAX_CORNERS];

    private ObjReader(ObjWords words) {
        this.words = words;
        this.mesh = new MeshBuilder(words::location);
        this.faces = new FaceTriangulator(mesh);
    }

    static TriangleMesh read(String name, byte[] text, int start) throws LevelException {
        ObjReader reader = new ObjReader(new ObjWords(name, text, start));
        // A face may come before its vertices.
        reader.readVertices();
        reader.readFaces();
        return reader.mesh.build();
    }

    private void readVertices() throws LevelException {
        for (; words.hasMore(); words.skipLine()) {
            String keyword = words.next();
            if (keyword.equalsIgnoreCase("v")) {
                readVertex();
            } else if (keyword.equalsIgnoreCase("f")) {
                skipWords();
            } else {
                checkHarmless(keyword);
            }
        }
        words.rewind();
    }

    private void readFaces() throws LevelException {
        int verticesSoFar = 0;
        for (; words.hasMore(); words.skipLine()) {
            String keyword = words.next();
            if (keyword.equalsIgnoreCase("v")) {
                verticesSoFar++;
            } else if (keyword.equalsIgnoreCase("f")) {
                readFace(verticesSoFar);
            }
        }
        words.rewind();
    }

    private void skipWords() {
        while (!words.next().isEmpty()) {
            // They are read later, or not needed.
        }
    }

    /** A damaged vertex that was passed over would shift every index after it. */
    private void checkHarmless(String keyword) throws LevelException {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "", "vn", "vt" -> {}
            case "l", "p", "curv", "curv2", "parm" -> skipWords();
            case "surf" -> throw mesh.fault("free-form surfaces are not read; export them as polygons");
            case "call" -> throw mesh.fault("other files are not called; export the level as one file");
            default -> {
                if (!keyword.chars().allMatch(c -> c == '_' || (c < 128 && Character.isLetter(c)))) {
                    throw mesh.fault(Spelling.quote(keyword)
                            + " starts no OBJ statement; mend the line, or export the level as OBJ, glTF or GLB");
                }
            }
        }
    }

    private void readVertex() throws LevelException {
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = number(words.next());
            if (!TriangleMesh.isCoordinate(point[axis])) {
                throw mesh.fault("this vertex has " + TriangleMesh.outOfRange(point[axis]));
            }
        }
        mesh.addVertex(point);
        // A weight or a colour may follow. Anything else is a line that has run into this one.
        for (String extra = words.next(); !extra.isEmpty(); extra = words.next()) {
            number(extra);
        }
    }

    private double number(String word) throws LevelException {
        if (word.isEmpty()) {
            throw mesh.fault("this vertex ends early; give x, y and z");
        }
        char last = word.charAt(word.length() - 1);
        try {
            if (word.length() <= LONGEST_NUMBER && (last == '.' || Character.isDigit(last))) {
                return Double.parseDouble(word);
            }
        } catch (NumberFormatException notOne) {
            // It gets the same error as the words that were not tried.
        }
        throw mesh.fault(Spelling.quote(word) + " is not a number; write one such as -1.5, with spaces between them");
    }

    private void readFace(int verticesSoFar) throws LevelException {
        int count = 0;
        for (String word = words.next(); !word.isEmpty(); word = words.next()) {
            if (count == corners.length) {
                throw mesh.fault("this face has more than 10,000 corners, which is the limit; triangulate it");
            }
            corners[count++] = vertexOf(word, verticesSoFar);
        }
        if (count < 3) {
            throw mesh.fault("this face ends early; give three or more corners");
        }
        faces.add(corners, count);
    }

    /** A corner is v, v/vt, v//vn or v/vt/vn. A negative index counts back from the latest vertex. */
    private int vertexOf(String corner, int verticesSoFar) throws LevelException {
        int slash = corner.indexOf('/');
        long written;
        try {
            written = Long.parseLong(corner, 0, slash < 0 ? corner.length() : slash, 10);
        } catch (NumberFormatException notOne) {
            throw mesh.fault(Spelling.quote(corner) + " is not a corner; give a vertex's number, as in 7 or 7/1/2");
        }
        long vertex = written < 0 ? verticesSoFar + written : written - 1;
        if (vertex < 0 || vertex >= mesh.vertexCount()) {
            String known = written < 0 ? verticesSoFar + " come before it" : "the file has " + mesh.vertexCount();
            throw mesh.fault("there is no vertex " + written + ", as they count from 1 and " + known
                    + "; export the level again");
        }
        return (int) vertex;
    }
}
