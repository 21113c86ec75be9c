package dev.wits.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Java's archive of ready-loaded classes, with which the editor starts in two thirds of the time. The launcher names the
 * file. It has Java use it if it is there, and else list what it loads in a file beside it.
 */
record ClassArchive(Path file) {
    static Optional<ClassArchive> ofLauncher() {
        return Optional.ofNullable(System.getProperty("wits.archive"))
                .map(Path::of)
                .map(ClassArchive::new);
    }

    /** Returns the options with which another Java on the same class path uses it. */
    List<String> options() {
        return isInUse() ? List.of("-XX:SharedArchiveFile=" + file) : List.of();
    }

    /** Has it made in the background once this process ends, if it is missing or was made for another Java or other jars. */
    void renewOnExit() {
        Path list = Path.of(file + ".classes");
        if (!isInUse() && Files.exists(list)) {
            List<String> dump = ThisJava.with(
                    List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + file));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> start(dump)));
        }
    }

    private boolean isInUse() {
        return Files.exists(file) && System.getProperty("java.vm.info").contains("sharing");
    }

    private static void start(List<String> command) {
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
        } catch (IOException ignored) {
            // The next start is then only as slow as this one was.
        }
    }
}
