package dev.wits.protocol.history;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * How far a recording may unpack. A game can be recorded for any length of time, so the limit is a multiple of the
 * file's size.
 */
final class CompressionLimit {
    static final String LIMIT = "256 MB plus 200 times its size";

    private static final long ALLOWANCE = 256L << 20;
    private static final long RATIO = 200;

    /** A frame of a crowd, for whose packing the game should not wait long. */
    private static final int LARGE_WRITE = 1 << 17;

    private CompressionLimit() {}

    /** Unpacks a file without keeping anything, up to its end, the first damage, or the limit. */
    static boolean isPastLimit(Path file) {
        byte[] buffer = new byte[1 << 16];
        try (FileChannel packed = FileChannel.open(file);
                InputStream in = new GZIPInputStream(Channels.newInputStream(packed), 4096)) {
            long unpacked = 0;
            for (int read = 0; read >= 0; read = in.read(buffer)) {
                unpacked += read;
                if (unpacked > ALLOWANCE + RATIO * packed.position()) {
                    return true;
                }
            }
            return false;
        } catch (IOException damaged) {
            // Reading the reports finds it again, and knows at which tick.
            return false;
        }
    }

    /** Packs with gzip, but leaves a write unpacked if the whole would otherwise come near the limit. */
    static OutputStream withinLimit(OutputStream out) throws IOException {
        return new GZIPOutputStream(out, true) {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
                boolean isNear = def.getBytesRead() + length > (ALLOWANCE + RATIO * def.getBytesWritten()) / 2;
                int level = length > LARGE_WRITE ? Deflater.BEST_SPEED : Deflater.DEFAULT_COMPRESSION;
                def.setLevel(isNear ? Deflater.NO_COMPRESSION : level);
                super.write(bytes, offset, length);
            }
        };
    }
}
