package dev.wits.level;

import dev.wits.schema.text.Location;
import dev.wits.schema.text.Spelling;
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
    static final long MOST_ID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped. */
    private static final int ID_BITS = 0x0FFF_FFFF;

    private static final Pattern WORD = Pattern.compile("[^,\\s]+");

    private TileData() {}

    static int idOf(Field written) throws BadLevel {
        return (int) written.whole(0, MOST_ID) & ID_BITS;
    }

    static int[] read(Part data, int count) throws BadLevel {
        Field encoding = data.attribute("encoding", "");
        int[] ids = switch (encoding.text().toLowerCase(Locale.ROOT)) {
            case "" -> fromElements(data);
            case "csv" -> fromList(data.content());
            case "base64" -> fromBytes(data, count);
            default ->
                throw encoding.fault("Tiled has no encoding " + Spelling.quote(encoding.text())
                        + "; save the map again with CSV tile layers");
        };
        if (ids.length != count) {
            throw data.fault("this layer has " + (ids.length > count ? "more than " + count : "only " + ids.length)
                    + " tiles, but the map has " + count + " cells; save it again from Tiled");
        }
        return ids;
    }

    private static int[] fromElements(Part data) throws BadLevel {
        IntStream.Builder ids = IntStream.builder();
        for (Part tile : data.children("tile")) {
            ids.add(idOf(tile.attribute("gid", "0")));
        }
        return ids.build().toArray();
    }

    private static int[] fromList(Field list) throws BadLevel {
        IntStream.Builder ids = IntStream.builder();
        Location start = list.location();
        for (Matcher word = WORD.matcher(list.text()); word.find(); ) {
            ids.add(idOf(new Field("a tile", word.group(), start.source().at(start.offset() + word.start()))));
        }
        return ids.build().toArray();
    }

    /** It unpacks one tile more than is needed and no further, however much a file has packed in. */
    private static int[] fromBytes(Part data, int count) throws BadLevel {
        try (InputStream in = unpacked(data)) {
            IntBuffer numbers = ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1)))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            return IntStream.range(0, numbers.limit())
                    .map(i -> numbers.get(i) & ID_BITS)
                    .toArray();
        } catch (IOException | IllegalArgumentException damaged) {
            throw data.fault("these tiles are damaged; save the map again from Tiled");
        }
    }

    private static InputStream unpacked(Part data) throws IOException, BadLevel {
        String letters = data.content().text().replaceAll("\\s+", "");
        InputStream packed = new ByteArrayInputStream(Base64.getDecoder().decode(letters));
        Field compression = data.attribute("compression", "");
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
