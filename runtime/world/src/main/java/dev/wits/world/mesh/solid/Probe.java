package dev.wits.world.mesh.solid;

/** Something that is tested against the triangles of a {@link TriangleTree}, and keeps what it finds. */
interface Probe {
    /** Tells whether anything in a box of three least and three greatest coordinates could change what it has found. */
    boolean mayFind(float[] bounds, int at);

    /** Takes a triangle, by where its corners are among the vertices. */
    void test(float[] vertices, int a, int b, int c);
}
