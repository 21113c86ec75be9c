package dev.wits.bench.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wits.Library;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Loads a workload's behaviour file. */
public final class BehaviorFiles {
    private BehaviorFiles() {}

    public static Library ofResource(Library.Builder game, String name) {
        try (InputStream in = requireNonNull(BehaviorFiles.class.getResourceAsStream("/dev/wits/bench/" + name))) {
            return game.load(name, in).build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Library ofText(Library.Builder game, String xml) {
        return game.load("generated.wits.xml", new ByteArrayInputStream(xml.getBytes(UTF_8)))
                .build();
    }
}
