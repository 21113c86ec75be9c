package dev.wits.protocol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder where running games announce themselves, one owner-only file each. */
public record Announcements(Path folder) {

    /** Returns the announcements in a given state folder. */
    public static Announcements in(Path stateFolder) {
        return new Announcements(stateFolder.resolve("games"));
    }

    /** Returns the announcements in the user's state folder. */
    public static Announcements standard() {
        return in(stateFolder());
    }

    /**
     * Returns the user's state folder: the system property {@code wits.state.dir}, or else the environment variable
     * {@code WITS_STATE_DIR}, or else the platform's usual place.
     */
    public static Path stateFolder() {
        return path(System.getProperty("wits.state.dir"))
                .or(() -> path(System.getenv("WITS_STATE_DIR")))
                .orElseGet(Announcements::platformFolder);
    }

    private static Path platformFolder() {
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return path(System.getenv("LOCALAPPDATA"))
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Wits");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Wits");
        }
        return path(System.getenv("XDG_STATE_HOME"))
                .orElse(home.resolve(".local/state"))
                .resolve("wits");
    }

    private static Optional<Path> path(@Nullable String setting) {
        return Optional.ofNullable(setting).filter(text -> !text.isBlank()).map(Path::of);
    }

    /** Announces a game. Nobody else can read the file at any moment, and nobody sees half of it. */
    public void publish(Announcement game) throws IOException {
        Files.createDirectories(folder, permissions("rwx------"));
        Path draft = Files.createTempFile(folder, "game", ".tmp", permissions("rw-------"));
        try {
            Files.write(draft, ProtocolJson.MAPPER.writeValueAsBytes(game));
            Files.move(draft, fileOf(game), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Takes an announcement back. */
    public void withdraw(Announcement game) throws IOException {
        Files.deleteIfExists(fileOf(game));
    }

    /** Returns the games that are running, oldest first. Files that killed games left behind are ignored. */
    public List<Announcement> list() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .flatMap(file -> read(file).stream())
                    .filter(Announcement::isLive)
                    .sorted(Comparator.comparingLong(Announcement::started).thenComparingInt(Announcement::port))
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    /** Finds the game in a process, or in one that it started, as a launcher script does. */
    public Optional<Announcement> find(long pid) {
        List<Announcement> games = list();
        Stream<Long> descendants = ProcessHandle.of(pid).stream()
                .flatMap(ProcessHandle::descendants)
                .map(ProcessHandle::pid);
        return Stream.concat(Stream.of(pid), descendants)
                .flatMap(wanted -> games.stream().filter(game -> game.pid() == wanted))
                .findFirst();
    }

    private static Optional<Announcement> read(Path file) {
        try {
            return Optional.ofNullable(ProtocolJson.MAPPER.readValue(file.toFile(), Announcement.class));
        } catch (IOException withdrawnOrForeign) {
            return Optional.empty();
        }
    }

    private Path fileOf(Announcement game) {
        return folder.resolve(game.pid() + "-" + game.port() + ".json");
    }

    /** Windows has no such permissions; there the user's local application data is private already. */
    private FileAttribute<?>[] permissions(String mode) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
