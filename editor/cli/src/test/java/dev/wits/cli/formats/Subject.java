package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** A reader to fuzz, and the sound inputs to start from. What is stored with gzip is fuzzed inside it. */
enum Subject {
    EXPRESSION,
    BEHAVIOR,
    BUNDLE,
    GDX,
    IMPORT,
    LEVEL,
    MESH,
    SAVE,
    RECORDING,
    PROTOCOL;

    List<byte[]> seeds() {
        return switch (this) {
            case EXPRESSION -> linesOf(Camp.file("seeds/expressions.txt"));
            case BEHAVIOR -> files("version-1/camp.wits.xml");
            case BUNDLE -> files("version-1/camp.json");
            case GDX -> files("seeds/dog.tree");
            case IMPORT -> files("seeds/door.xml", "seeds/lamp.scxml", "seeds/cat.json");
            case LEVEL -> files("seeds/yard.map", "seeds/yard.tmx", "seeds/yard.tmj");
            case MESH -> files("seeds/yard.obj", "seeds/yard.gltf", "seeds/yard.glb");
            case SAVE -> List.of(unzipped("version-1/camp.save"), unzipped("version-1/ann.save"));
            case RECORDING -> shortRecordings();
            case PROTOCOL -> linesOf(Camp.file("seeds/requests.jsonl"));
        };
    }

    /** Reads an input and uses it. Returns whether it was taken; whatever it throws is a fault in Wits. */
    boolean read(byte[] input) throws IOException {
        return switch (this) {
            case EXPRESSION -> Readings.expression(input);
            case BEHAVIOR, BUNDLE -> Readings.behaviors(input);
            case GDX, IMPORT -> Readings.imported(input);
            case LEVEL -> Readings.level(input);
            case MESH -> Readings.mesh(input);
            case SAVE -> Readings.save(input);
            case RECORDING -> Readings.recording(input);
            case PROTOCOL -> Readings.message(input);
        };
    }

    /** The recording's start, and the same with a tick that plans: whole, it is slow to read. */
    private static List<byte[]> shortRecordings() {
        List<String> lines =
                new String(unzipped("version-1/camp.witsrec"), UTF_8).lines().toList();
        String start = String.join("\n", lines.subList(0, 7)) + "\n";
        String planning = lines.stream()
                .filter(line -> line.contains("\"plan\""))
                .findFirst()
                .orElseThrow();
        return List.of(start.getBytes(UTF_8), (start + planning + "\n").getBytes(UTF_8));
    }

    private static List<byte[]> files(String... names) {
        return Arrays.stream(names).map(Camp::file).toList();
    }

    private static List<byte[]> linesOf(byte[] file) {
        return new String(file, UTF_8).lines().map(line -> line.getBytes(UTF_8)).toList();
    }

    private static byte[] unzipped(String name) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(Camp.file(name)))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
