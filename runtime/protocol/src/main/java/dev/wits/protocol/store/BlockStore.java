package dev.wits.protocol.store;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Compressed blocks, one after another in pages. The newest pages are in memory, and the rest on disk. Only when the disk
 * takes no more is the oldest page forgotten.
 */
public final class BlockStore {
    private static final int PAGES_IN_MEMORY = 16;
    private static final int HEADER = 2 * Integer.BYTES;

    private final int pageSize;
    private final SpillFile disk;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final Inflater inflater = new Inflater();
    private final byte[] scratch = new byte[1 << 14];

    /** From the oldest that is not forgotten. Those on disk come first. */
    private final List<Page> pages = new ArrayList<>();

    private final Deque<Long> freeSlots = new ArrayDeque<>();
    private int pagesOnDisk;
    private long slots;
    private long pagesForgotten;
    private long end;
    private volatile long frame;
    private volatile long forgottenFrames;
    private volatile String trouble = "";

    private static final class Page {
        byte @Nullable [] bytes;
        long slot;

        /** No block in it tells of a later frame than this. */
        long frame;
    }

    public BlockStore(long memoryBytes, SpillFile disk) {
        this.pageSize = Math.toIntExact(memoryBytes / PAGES_IN_MEMORY);
        this.disk = disk;
    }

    /** Says which frame is being written. A block must not be needed for any later frame than the one it is written in. */
    public void reach(long number) {
        frame = number;
    }

    /** Returns how many of the first frames can no longer be shown. */
    public long forgottenFrames() {
        return forgottenFrames;
    }

    /** Returns why frames have been forgotten, as a sentence, or "". */
    public String trouble() {
        return trouble;
    }

    /** Returns the block's address. */
    synchronized long write(byte[] block) {
        deflater.reset();
        deflater.setInput(block);
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        while (!deflater.finished()) {
            packed.write(scratch, 0, deflater.deflate(scratch));
        }
        long address = end;
        append(ByteBuffer.allocate(HEADER)
                .putInt(packed.size())
                .putInt(block.length)
                .array());
        append(packed.toByteArray());
        return address;
    }

    private void append(byte[] bytes) {
        for (int done = 0; done < bytes.length; ) {
            int offset = (int) (end % pageSize);
            if (offset == 0) {
                addPage();
            }
            Page page = pages.get(pages.size() - 1);
            int count = Math.min(bytes.length - done, pageSize - offset);
            System.arraycopy(bytes, done, requireNonNull(page.bytes), offset, count);
            page.frame = frame;
            done += count;
            end += count;
        }
    }

    private void addPage() {
        while (pages.size() - pagesOnDisk >= PAGES_IN_MEMORY) {
            try {
                spill(pages.get(pagesOnDisk));
            } catch (IOException refused) {
                complain("cannot be written to", refused);
                forgetOldest();
            }
        }
        Page page = new Page();
        page.bytes = new byte[pageSize];
        pages.add(page);
    }

    private void spill(Page page) throws IOException {
        page.slot = freeSlots.isEmpty() ? slots : freeSlots.getFirst();
        disk.write(page.slot * pageSize, requireNonNull(page.bytes));
        if (freeSlots.pollFirst() == null) {
            slots++;
        }
        page.bytes = null;
        pagesOnDisk++;
    }

    private void forgetOldest() {
        Page oldest = pages.remove(0);
        if (oldest.bytes == null) {
            freeSlots.add(oldest.slot);
            pagesOnDisk--;
        }
        pagesForgotten++;
        forgottenFrames = oldest.frame + 1;
    }

    private void complain(String what, IOException cause) {
        // The file system's own exceptions may say no more than a path.
        String why = cause instanceof FileSystemException ? "no file can be made there" : cause.getMessage();
        if (trouble.isEmpty()) {
            trouble = "The history " + what + " " + disk.folder() + " (" + why
                    + "), so its oldest ticks are being dropped. Make room, or set WITS_STATE_DIR to another folder.";
        }
    }

    /** Returns a block, or null if it has been forgotten. */
    synchronized byte @Nullable [] read(long address) {
        if (address / pageSize < pagesForgotten) {
            return null;
        }
        try {
            ByteBuffer header = copy(address, HEADER);
            inflater.reset();
            inflater.setInput(copy(address + HEADER, header.getInt()));
            byte[] block = new byte[header.getInt()];
            inflater.inflate(block);
            return block;
        } catch (IOException | DataFormatException unreadable) {
            complain("cannot be read back from", new IOException(unreadable.getMessage()));
            while (pagesOnDisk > 0 && address / pageSize >= pagesForgotten) {
                forgetOldest();
            }
            return null;
        }
    }

    private ByteBuffer copy(long address, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.position() < length) {
            long next = address + buffer.position();
            Page page = pages.get((int) (next / pageSize - pagesForgotten));
            int offset = (int) (next % pageSize);
            int count = Math.min(length - buffer.position(), pageSize - offset);
            buffer.limit(buffer.position() + count);
            if (page.bytes == null) {
                disk.read(page.slot * pageSize + offset, buffer);
            } else {
                buffer.put(page.bytes, offset, count);
            }
        }
        return buffer.flip();
    }
}
