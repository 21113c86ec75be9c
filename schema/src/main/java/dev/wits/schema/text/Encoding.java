package dev.wits.schema.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a file's bytes became text, and so how its text becomes the same bytes again.
 *
 * @param marked whether the file starts with a byte-order mark
 */
public record Encoding(Charset charset, boolean marked) {
    public static final Encoding UTF_8 = new Encoding(StandardCharsets.UTF_8, false);

    private static final String MARK = "\uFEFF";
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final Pattern DECLARATION =
            Pattern.compile("^\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)[\"']");
    private static final List<Charset> UNICODE = List.of(
            Charset.forName("UTF-32LE"),
            Charset.forName("UTF-32BE"),
            StandardCharsets.UTF_8,
            StandardCharsets.UTF_16LE,
            StandardCharsets.UTF_16BE);

    /** Works out the encoding. The bytes outrank an XML declaration, which text editors leave stale. */
    public static Encoding of(byte[] bytes) {
        for (Charset charset : UNICODE) {
            byte[] mark = MARK.getBytes(charset);
            if (bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length)) {
                return new Encoding(charset, true);
            }
        }
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new Encoding(bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE, false);
        }
        return Stream.concat(declared(bytes).stream(), Stream.of(StandardCharsets.UTF_8, WINDOWS))
                .map(charset -> new Encoding(charset, false))
                .filter(encoding -> encoding.firstInvalid(bytes) < 0)
                .findFirst()
                .orElse(new Encoding(StandardCharsets.ISO_8859_1, false));
    }

    private static Optional<Charset> declared(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
        Matcher declaration = DECLARATION.matcher(head);
        if (!declaration.find() || !Charset.isSupported(declaration.group(1))) {
            return Optional.empty();
        }
        // The declaration was just read as ASCII, so an encoding that spells ASCII otherwise is not the true one.
        return Optional.of(Charset.forName(declaration.group(1)))
                .filter(charset -> charset.canEncode() && "<".getBytes(charset).length == 1);
    }

    public String decode(byte[] bytes) {
        int start = markLength();
        return new String(bytes, start, bytes.length - start, charset);
    }

    public byte[] encode(String text) {
        return (marked ? MARK + text : text).getBytes(charset);
    }

    /** Returns the offset in the decoded text of the first bytes that are no character, or -1. */
    public int firstInvalid(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).position(markLength());
        CharBuffer out = CharBuffer.allocate(8192);
        CharsetDecoder decoder = charset.newDecoder();
        int decoded = 0;
        while (in.hasRemaining()) {
            boolean failed = decoder.decode(in, out.clear(), true).isError();
            decoded += out.position();
            if (failed) {
                return decoded;
            }
        }
        return -1;
    }

    private int markLength() {
        return marked ? MARK.getBytes(charset).length : 0;
    }
}
