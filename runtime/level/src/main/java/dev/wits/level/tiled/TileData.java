package dev.wits.level.tiled;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.level.tiled.file.TiledValue;
import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of a layer into their global ids, row by row. */
final class TileData {
    static final int FLIPPED_HORIZONTALLY = 1 << 31;
    static final int FLIPPED_VERTICALLY = 1 << 30;
    static final int FLIPPED_DIAGONALLY = 1 << 29;

    private static final long MOST_ID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped. */
    private static final int ID_BITS = 0x0FFF_FFFF;

    private static final Pattern WORD = Pattern.compile("[^,\\s]+");

    private TileData() {}

    /** Reads a global id, with its flips. */
    static int globalIdOf(TiledValue written) throws LevelException {
        return (int) written.whole(0, MOST_ID);
    }

    static int withoutFlips(int globalId) {
        return globalId & ID_BITS;
    }

    static int idOf(TiledValue written) throws LevelException {
        return withoutFlips(globalIdOf(written));
    }

    static int[] read(Chunk chunk) throws LevelException {
        TiledValue encoding = chunk.data().attribute("encoding", "");
        int[] ids = switch (encoding.text().toLowerCase(Locale.ROOT)) {
            case "" -> fromElements(chunk.tiles());
            case "csv" -> fromList(chunk.tiles().content());
            case "base64" -> fromBytes(chunk);
            default ->
                throw encoding.fault("Tiled has no encoding " + Spelling.quote(encoding.text())
                        + "; save the map again with CSV tile layers");
        };
        int count = chunk.count();
        if (ids.length != count) {
            throw chunk.tiles()
                    .fault("this " + (chunk.tiles().is("chunk") ? "chunk" : "layer") + " has "
                            + (ids.length > count ? "more than " + count : "only " + ids.length) + " tiles, but "
                            + count + " cells; save the map again from Tiled");
        }
        return ids;
    }

    private static int[] fromElements(TiledElement data) throws LevelException {
        IntStream.Builder ids = IntStream.builder();
        for (TiledElement tile : data.children("tile")) {
            ids.add(globalIdOf(tile.attribute("gid", "0")));
        }
        return ids.build().toArray();
    }

    private static int[] fromList(TiledValue list) throws LevelException {
        IntStream.Builder ids = IntStream.builder();
        Location start = list.location();
        for (Matcher word = WORD.matcher(list.text()); word.find(); ) {
            ids.add(globalIdOf(
                    new TiledValue("a tile", word.group(), start.source().at(start.offset() + word.start()))));
        }
        return ids.build().toArray();
    }

    /** It unpacks one tile more than is needed and no further, however much a file has packed in. */
    private static int[] fromBytes(Chunk chunk) throws LevelException {
        try (InputStream in = unpacked(chunk)) {
            IntBuffer numbers = ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (chunk.count() + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return IntStream.range(0, numbers.limit()).map(numbers::get).toArray();
        } catch (IOException | IllegalArgumentException damaged) {
            throw chunk.tiles().fault("these tiles are damaged; save the map again from Tiled");
        }
    }

    private static InputStream unpacked(Chunk chunk) throws IOException, LevelException {
        String letters = chunk.tiles().content().text().replaceAll("\\s+", "");
        InputStream packed = new ByteArrayInputStream(Base64.getDecoder().decode(letters));
        TiledValue compression = chunk.data().attribute("compression", "");
        return switch (compression.text().toLowerCase(Locale.ROOT)) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default ->
                throw compression.fault(
                        "tiles that are compressed with " + Spelling.quote(compression.text())
                                + " cannot be read; in Tiled's map properties, choose CSV, zlib or gzip as the tile layer format");
        };
    }
}
