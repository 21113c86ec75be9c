package dev.wits.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Command lines that start the Java that runs this, on the same class path. */
final class ThisJava {
    private ThisJava() {}

    static List<String> with(List<String> options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", absoluteClassPath()));
        return command;
    }

    /** Returns the words that start the {@code wits} command again. */
    static List<String> wits(List<String> options) {
        List<String> command = new ArrayList<>(with(options));
        command.add(Main.class.getName());
        return command;
    }

    private static String absoluteClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
