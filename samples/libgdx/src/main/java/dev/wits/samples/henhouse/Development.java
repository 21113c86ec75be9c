package dev.wits.samples.henhouse;

import dev.wits.Library;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What only a development build does: it keeps the palette current, and reloads the XML when that changes. */
final class Development {
    private final Path folder;
    private Library library;
    private long stamp;

    Development(Path folder) {
        this.folder = folder;
        writePalette();
        this.stamp = stampNow();
        this.library = Actions.builder().load(folder).build();
    }

    Library library() {
        return library;
    }

    /** Call it between ticks. An attached editor does this for the game, but a text editor cannot. */
    void reloadIfChanged(Simulation simulation) {
        long latest = stampNow();
        if (latest == stamp) {
            return;
        }
        stamp = latest;
        try {
            Library next = library.reread();
            next.adopt(simulation).forEach(System.out::println);
            library = next;
            System.out.println("Reloaded " + folder);
        } catch (LoadException broken) {
            System.err.println(broken.getMessage());
        }
    }

    private void writePalette() {
        Path file = folder.resolve("palette.wits.xml");
        String palette = Actions.builder().palette();
        try {
            if (!Files.exists(file) || !Files.readString(file).equals(palette)) {
                Files.writeString(file, palette);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long stampNow() {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> file.toFile().lastModified()).sum();
        } catch (IOException | UncheckedIOException halfwayThroughASave) {
            return stamp;
        }
    }
}
