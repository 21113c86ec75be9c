package dev.wits.world.mesh.bake;

import dev.wits.level.mesh.TriangleMesh;
import dev.wits.runtime.Up;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;
import dev.wits.world.mesh.solid.Solids;
import dev.wits.world.mesh.solid.TriangleTree;
import dev.wits.world.mesh.tile.BodySize;
import dev.wits.world.mesh.tile.Hop;
import dev.wits.world.mesh.tile.Layer;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.mesh.tile.Polygon;
import dev.wits.world.mesh.tile.Tile;
import dev.wits.world.mesh.tile.TileGrid;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A baked level as bytes, big-endian: a signature, the version, the length and CRC-32 of the rest, and then the settings,
 * the triangles, and each layer's tiles. What is quick to work out again is left out.
 */
public final class BakedBytes {
    /** It must grow when the layout changes, and when {@link Voxels} would cut a level differently. */
    private static final int VERSION = 1;

    private static final byte[] SIGNATURE = "WITSMESH".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER = SIGNATURE.length + 3 * Integer.BYTES;
    private static final List<LinkKind> JUMPS = List.of(LinkKind.JUMP_DOWN, LinkKind.JUMP_UP, LinkKind.JUMP_ACROSS);

    private ByteBuffer bytes;

    private BakedBytes(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    public static byte[] of(BakedLevel level) {
        BakedBytes out = new BakedBytes(ByteBuffer.allocate(HEADER).position(HEADER));
        out.put(level.settings());
        out.put(level.triangles().vertices());
        int[] indices = level.triangles().indices();
        out.put(indices.length);
        out.put(indices);
        for (Layer layer : level.layers()) {
            Arrays.stream(layer.tiles()).forEach(out::put);
        }
        byte[] all = out.written();
        ByteBuffer.wrap(all)
                .put(SIGNATURE)
                .putInt(VERSION)
                .putInt(all.length - HEADER)
                .putInt(checksum(all));
        return all;
    }

    static byte[] of(BakeSettings settings) {
        BakedBytes out = new BakedBytes(ByteBuffer.allocate(0));
        out.put(settings);
        return out.written();
    }

    /**
     * Reads what {@link #of(BakedLevel)} wrote.
     *
     * @throws IllegalArgumentException if it is anything else, with a sentence on why
     */
    public static BakedLevel read(byte[] all) {
        if (all.length < HEADER || !Arrays.equals(all, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            throw new IllegalArgumentException("this is not a baked level, which Level.toBytes makes");
        }
        ByteBuffer bytes = ByteBuffer.wrap(all).position(SIGNATURE.length);
        int version = bytes.getInt();
        if (version != VERSION) {
            throw new IllegalArgumentException("this level was baked in version " + version
                    + " of the format, and this Wits reads version " + VERSION + "; bake it again");
        }
        long length = (long) HEADER + bytes.getInt();
        try {
            require(length == all.length, "it has " + all.length + " bytes and should have " + length);
            require(bytes.getInt() == checksum(all), "its checksum is wrong");
            return new BakedBytes(bytes).level();
        } catch (IllegalArgumentException | BufferUnderflowException wrong) {
            String why = wrong instanceof BufferUnderflowException ? "it ends too soon" : wrong.getMessage();
            throw new IllegalArgumentException("this baked level is damaged: " + why + "; bake it again", wrong);
        }
    }

    private static int checksum(byte[] all) {
        CRC32 sum = new CRC32();
        sum.update(all, HEADER, all.length - HEADER);
        return (int) sum.getValue();
    }

    private static void require(boolean isRight, String otherwise) {
        if (!isRight) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private void put(BakeSettings settings) {
        put(
                settings.up() == Up.Y ? 1 : 2,
                settings.voxelsPerRadius(),
                settings.sizes().size());
        putNumbers(settings.unitsPerMetre());
        settings.sizes().forEach(size -> putNumbers(size.height(), size.radius(), size.climb()));
        putNumbers(settings.slope(), settings.jumpDown(), settings.jumpUp(), settings.jumpAcross(), settings.gravity());
    }

    private BakeSettings settings() {
        Up up = bytes.getInt() == 1 ? Up.Y : Up.Z;
        int voxelsPerRadius = bytes.getInt();
        int sizeCount = count();
        double unit = number();
        List<BodySize> sizes = new ArrayList<>();
        for (int left = sizeCount; left > 0; left--) {
            sizes.add(new BodySize(number(), number(), number()));
        }
        return new BakeSettings(up, unit, sizes, number(), number(), number(), number(), number(), voxelsPerRadius);
    }

    private BakedLevel level() {
        BakeSettings settings = settings();
        float[] vertices = floats();
        int[] indices = new int[count()];
        bytes.asIntBuffer().get(indices);
        bytes.position(bytes.position() + Integer.BYTES * indices.length);
        TriangleMesh checked = new TriangleMesh(vertices, indices);
        Solids solids = new Solids(new TriangleTree(checked.vertices(), checked.indices()), List.of());
        List<Layer> layers = new ArrayList<>();
        for (BodySize size : settings.sizes()) {
            TileGrid grid = Voxels.of(size, settings).gridOver(solids.triangles());
            require(grid.columns() > 0 && grid.rows() > 0, "it is too large");
            require((long) grid.columns() * grid.rows() <= 2 * SizeCheck.MAX_TILES, "it is too large");
            Steps steps = new Steps();
            LayerBake bake = new LayerBake(steps, solids, settings, size, null);
            Layer layer = bake.layer;
            Arrays.setAll(layer.tiles(), tile -> tile());
            for (Tile tile : layer.tiles()) {
                for (Hop jump : tile.found()) {
                    require(layer.has(jump.from()) && layer.has(jump.to()), "a jump ends on no polygon");
                }
            }
            bake.joinAll();
            steps.runAll();
            layers.add(layer);
        }
        require(!bytes.hasRemaining(), "it goes on after its last tile");
        return new BakedLevel(settings, solids.triangles(), layers);
    }

    private void put(Tile tile) {
        put(tile.polygons().length, tile.found().length);
        for (Polygon polygon : tile.polygons()) {
            put(polygon.edges());
            for (int edge = 0; edge < polygon.edges(); edge++) {
                put(polygon.beyond(edge));
            }
            putNumbers(polygon.corners());
            put(polygon.relief());
        }
        for (Hop hop : tile.found()) {
            MeshLink jump = hop.link();
            put(hop.from(), hop.to(), hop.takeOff(), JUMPS.indexOf(jump.kind()));
            putNumbers(
                    jump.from().x(),
                    jump.from().y(),
                    jump.from().z(),
                    jump.to().x(),
                    jump.to().y(),
                    jump.to().z());
            putNumbers(jump.seconds(), jump.rise());
        }
    }

    private Tile tile() {
        Polygon[] polygons = new Polygon[count()];
        Hop[] found = new Hop[count()];
        require(polygons.length <= Layer.MAX_POLYGONS, "a tile has too many polygons");
        for (int i = 0; i < polygons.length; i++) {
            int[] beyond = new int[count()];
            require(beyond.length >= 3, "a polygon has fewer than three corners");
            for (int edge = 0; edge < beyond.length; edge++) {
                beyond[edge] = bytes.getInt();
                require(beyond[edge] >= Polygon.BORDER - 3 && beyond[edge] < polygons.length, "an edge leads nowhere");
            }
            double[] corners = new double[3 * beyond.length];
            Arrays.setAll(corners, at -> number());
            float[] relief = floats();
            require(relief.length % 9 == 0, "a polygon's heights are not whole triangles");
            polygons[i] = new Polygon(corners, beyond, relief);
        }
        for (int i = 0; i < found.length; i++) {
            int from = bytes.getInt();
            int to = bytes.getInt();
            int takeOff = bytes.getInt();
            int kind = bytes.getInt();
            require(kind >= 0 && kind < JUMPS.size(), "a jump is of no known kind");
            found[i] =
                    new Hop(from, to, new MeshLink("", JUMPS.get(kind), spot(), spot(), number(), number()), takeOff);
        }
        return Tile.of(polygons).withFound(found);
    }

    /** Reads how many things follow, each of which takes at least four bytes. */
    private int count() {
        int count = bytes.getInt();
        require(count >= 0 && count <= bytes.remaining() / Integer.BYTES, "it ends too soon");
        return count;
    }

    private double number() {
        double number = bytes.getDouble();
        require(Double.isFinite(number), "a number is not finite");
        return number;
    }

    private Spot spot() {
        return new Spot(number(), number(), number());
    }

    private float[] floats() {
        float[] floats = new float[count()];
        bytes.asFloatBuffer().get(floats);
        bytes.position(bytes.position() + Float.BYTES * floats.length);
        return floats;
    }

    private void put(int... integers) {
        Arrays.stream(integers).forEach(room(Integer.BYTES * integers.length)::putInt);
    }

    private void putNumbers(double... numbers) {
        Arrays.stream(numbers).forEach(room(Double.BYTES * numbers.length)::putDouble);
    }

    private void put(float[] floats) {
        put(floats.length);
        room(Float.BYTES * floats.length).asFloatBuffer().put(floats);
        bytes.position(bytes.position() + Float.BYTES * floats.length);
    }

    private ByteBuffer room(int needed) {
        if (bytes.remaining() < needed) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + needed).put(bytes.flip());
        }
        return bytes;
    }

    private byte[] written() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
