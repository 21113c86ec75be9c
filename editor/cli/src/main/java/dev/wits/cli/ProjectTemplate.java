package dev.wits.cli;

import static java.util.Objects.requireNonNull;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.editor.GameLauncher.Sample;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The projects that are packed with the command. */
enum ProjectTemplate {
    STARTER("starter", ""),
    OUTPOST("outpost", "Guards, sentries and an intruder: trees, a state machine and utility."),
    SKIRMISH("skirmish", "Two commanders, squads in formation, and bots that plan."),
    HOUSEHOLD("household", "People with needs, things that advertise, and a daily schedule."),
    HORDE("horde", "Survivors cross a level while a director paces the attacks."),
    FOOTBALL("football", "A passing play with team flags, a timeout and a fallback.");

    private final String resource;
    private final String summary;

    ProjectTemplate(String resource, String summary) {
        this.resource = resource;
        this.summary = summary;
    }

    static List<Sample> samples() {
        return Stream.of(values())
                .filter(each -> each != STARTER)
                .map(each -> new Sample(each.resource, each.summary))
                .toList();
    }

    /** Returns where the user's own copy goes. */
    Path home() {
        return Path.of(System.getProperty("user.home"), "Wits", resource);
    }

    /** Copies the project into a folder, or copies nothing if any of its files is there already. */
    void copyTo(Path folder) {
        try {
            URI source =
                    requireNonNull(ProjectTemplate.class.getResource(resource)).toURI();
            if (source.getScheme().equals("jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(source, Map.of())) {
                    copy(jar.provider().getPath(source), folder);
                }
            } else {
                copy(Path.of(source), folder);
            }
        } catch (IOException | URISyntaxException e) {
            throw new CommandFailure(
                    "cannot write to " + folder + " (" + e.getMessage() + "); check its permissions and the disk");
        }
    }

    private static void copy(Path source, Path folder) throws IOException {
        Map<Path, Path> copies = new LinkedHashMap<>();
        try (Stream<Path> files = Files.walk(source)) {
            files.filter(Files::isRegularFile)
                    .forEach(file -> copies.put(
                            file, folder.resolve(source.relativize(file).toString())));
        }
        for (Path target : copies.values()) {
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new CommandFailure(target + " is in the way; move it, or name another folder");
            }
        }
        for (Map.Entry<Path, Path> copy : copies.entrySet()) {
            Files.createDirectories(copy.getValue().toAbsolutePath().getParent());
            Files.write(copy.getValue(), Files.readAllBytes(copy.getKey()), StandardOpenOption.CREATE_NEW);
        }
    }
}
