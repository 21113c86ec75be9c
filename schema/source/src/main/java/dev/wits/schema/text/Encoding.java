package dev.wits.schema.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * How a file's bytes became text, and so how its text becomes the same bytes again.
 *
 * @param marked whether the file starts with a byte-order mark
 */
public record Encoding(Charset charset, boolean marked) {
    public static final Encoding UTF_8 = new Encoding(StandardCharsets.UTF_8, false);

    private static final String MARK = "\uFEFF";
    private static final List<Charset> UNICODE = List.of(
            Charset.forName("UTF-32LE"),
            Charset.forName("UTF-32BE"),
            StandardCharsets.UTF_8,
            StandardCharsets.UTF_16LE,
            StandardCharsets.UTF_16BE);

    /** Returns the encoding that a file's byte-order mark names, or UTF-8 if it has none. */
    public static Encoding of(byte[] bytes) {
        for (Charset charset : UNICODE) {
            byte[] mark = MARK.getBytes(charset);
            if (bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length)) {
                return new Encoding(charset, true);
            }
        }
        return UTF_8;
    }

    /** Returns the text, with U+FFFD for bytes that are no character. {@link #check} tells whether there are any. */
    public String decode(byte[] bytes) {
        int start = markLength();
        return new String(bytes, start, bytes.length - start, charset);
    }

    public byte[] encode(String text) {
        return (marked ? MARK + text : text).getBytes(charset);
    }

    /**
     * Returns an error at the first bytes that are not text in this encoding, if there are any.
     *
     * @param decoded what {@link #decode} made of the bytes
     */
    public Optional<Finding> check(byte[] bytes, Source decoded) {
        if (decoded.text().lastIndexOf('\0', 1) >= 0) {
            return Optional.of(decoded.at(0)
                    .error("this file is not " + charset + " text; if it is UTF-16 without a byte-order mark, save it"
                            + " again as UTF-8"));
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(markLength());
        CharBuffer out = CharBuffer.allocate(8192);
        CharsetDecoder decoder = charset.newDecoder();
        int offset = 0;
        while (in.hasRemaining()) {
            boolean failed = decoder.decode(in, out.clear(), true).isError();
            offset += out.position();
            if (failed) {
                return Optional.of(decoded.at(offset).error(complaintAbout(in.get())));
            }
        }
        return Optional.empty();
    }

    private String complaintAbout(byte bad) {
        return "this file is not valid " + charset + ": the byte 0x"
                + HexFormat.of().withUpperCase().toHexDigits(bad)
                + " here is no character; retype it in a text editor and save the file as " + charset
                + ", or convert the file if all of it is in another encoding";
    }

    private int markLength() {
        return marked ? MARK.getBytes(charset).length : 0;
    }
}
