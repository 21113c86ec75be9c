package dev.wits.cli;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.debug.remote.RemoteGame;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Starts the command in a JVM of its own. Loading classes is a third of the work of such a short life, so all of them
 * share one archive of loaded classes, which the first test to ask makes.
 */
final class ChildJvm {
    private static final Path FOLDER =
            Path.of(System.getProperty("wits.state.dir")).resolveSibling("class-archive");
    private static final Path ARCHIVE = FOLDER.resolve("classes.jsa");
    private static final String CLASS_PATH = prepare();

    private ChildJvm() {}

    /** Returns the words that come before the command's arguments. */
    static List<String> command(List<String> javaOptions) {
        List<String> options = new ArrayList<>(javaOptions);
        options.add("-XX:SharedArchiveFile=" + ARCHIVE);
        return command(options, CLASS_PATH);
    }

    private static List<String> command(List<String> javaOptions, String classPath) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(RemoteGame.JVM_OPTIONS);
        command.addAll(javaOptions);
        command.addAll(List.of("-cp", classPath, Main.class.getName()));
        return command;
    }

    private static String prepare() {
        try (FileChannel lock = FileChannel.open(Files.createDirectories(FOLDER).resolve("lock"), CREATE, WRITE)) {
            // Several JVMs run tests at once.
            lock.lock();
            List<Path> entries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .filter(Files::exists)
                    .toList();
            String classPath =
                    entries.stream().map(entry -> jarOf(entry).toString()).collect(joining(File.pathSeparator));
            Path stamp = FOLDER.resolve("stamp");
            String version = Runtime.version() + " " + classPath + " " + lastChangeIn(entries);
            if (!Files.exists(stamp) || !Files.readString(stamp).equals(version)) {
                entries.stream().filter(Files::isDirectory).forEach(ChildJvm::pack);
                archiveARun(classPath);
                Files.writeString(stamp, version);
            }
            return classPath;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static long lastChangeIn(List<Path> entries) throws IOException {
        long last = 0;
        for (Path entry : entries) {
            try (Stream<Path> files = Files.walk(entry)) {
                last = files.mapToLong(file -> file.toFile().lastModified()).reduce(last, Math::max);
            }
        }
        return last;
    }

    /** Java archives only the classes of jars, so a folder on the class path becomes one. */
    private static Path jarOf(Path entry) {
        return Files.isDirectory(entry) ? FOLDER.resolve(Integer.toHexString(entry.hashCode()) + ".jar") : entry;
    }

    private static void pack(Path folder) {
        ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
        assertThat(jar.run(System.out, System.err, "c0f", jarOf(folder).toString(), "-C", folder.toString(), "."))
                .isZero();
    }

    private static void archiveARun(String classPath) throws IOException, InterruptedException {
        List<String> command = command(List.of("-XX:ArchiveClassesAtExit=" + ARCHIVE), classPath);
        command.addAll(List.of(
                "run",
                Wits.OUTPOST.toString(),
                "--ticks",
                "200",
                "--record",
                FOLDER.resolve("run.witsrec").toString()));
        File log = FOLDER.resolve("log").toFile();
        Process run = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log)
                .start();
        assertThat(run.waitFor()).as("the exit code; see " + log).isZero();
    }
}
