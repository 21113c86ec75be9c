package dev.wits.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Finds out whether a window can open, before JavaFX tries and fails in its own words. */
final class DisplayCheck {
    private DisplayCheck() {}

    /** Returns what stands in the way, as a sentence, if anything is known to. */
    static Optional<String> obstacle() {
        if (!System.getProperty("os.name").startsWith("Linux")) {
            return Optional.empty();
        }
        if (Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            return Optional.of("the editor needs a display, and DISPLAY is not set.");
        }
        return lacksGtk()
                ? Optional.of("the editor needs GTK 3; on Debian or Ubuntu, install libgtk-3-0.")
                : Optional.empty();
    }

    /** Says so only when the loader's own list lacks it. Some systems find libraries in other ways. */
    private static boolean lacksGtk() {
        if (System.getenv("LD_LIBRARY_PATH") != null) {
            return false;
        }
        try {
            byte[] libraries = Files.readAllBytes(Path.of("/etc/ld.so.cache"));
            return !new String(libraries, StandardCharsets.ISO_8859_1).contains("libgtk-3.so");
        } catch (IOException noSuchList) {
            return false;
        }
    }
}
