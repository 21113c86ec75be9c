package dev.wits.runtime.conformance;

import dev.wits.program.Program;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One folder of the conformance suite. */
record Case(String name) {
    static final Path ROOT = Path.of(System.getProperty("wits.root"));
    private static final Path SUITE = ROOT.resolve("conformance");

    static List<Case> all() {
        try (Stream<Path> folders = Files.list(SUITE)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .map(Case::new)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] bundle() {
        return read("bundle.json");
    }

    Program program() {
        try {
            return BundleReader.read("bundle.json", bundle());
        } catch (BadBundle bad) {
            throw new AssertionError(name + ": " + bad.getMessage(), bad);
        }
    }

    long seed() {
        return ((Double) script().get("seed")).longValue();
    }

    List<List<Object>> steps() {
        return Json.list(script().get("steps")).stream().map(Json::list).toList();
    }

    List<String> expectedTrace() {
        return new String(read("trace.txt"), StandardCharsets.UTF_8).lines().toList();
    }

    private Map<String, Object> script() {
        return Json.object(Json.read(read("script.json")));
    }

    private byte[] read(String file) {
        try {
            return Files.readAllBytes(SUITE.resolve(name).resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
