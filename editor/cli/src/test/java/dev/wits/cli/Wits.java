package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** The result of calling the command. */
public record Wits(int code, String out, String err) {
    public static final Path ROOT = Path.of(System.getProperty("wits.root"));
    public static final Path OUTPOST = ROOT.resolve("samples/outpost");

    /** Calls it in this process. */
    public static Wits call(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        return new Wits(Main.run(new PrintWriter(out), new PrintWriter(err), words), out.toString(), err.toString());
    }

    /** Returns the command line that calls it in a process of its own. */
    public static List<String> command(List<String> javaOptions, Object... arguments) {
        List<String> command = ChildJvm.command(javaOptions);
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return command;
    }

    /** Calls it in a process of its own, which has no display. */
    public static Wits process(Path scratch, List<String> javaOptions, Object... arguments) throws Exception {
        List<String> command = command(javaOptions, arguments);
        Path out = Files.createTempFile(scratch, "out", ".txt");
        Path err = Files.createTempFile(scratch, "err", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().remove("DISPLAY");
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ended").isTrue();
            return new Wits(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    /** Returns the names of the samples that the command carries. */
    public static List<String> samples() {
        return EnumSet.complementOf(EnumSet.of(ProjectTemplate.STARTER)).stream()
                .map(template -> template.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public static void copySample(String name, Path folder) {
        ProjectTemplate.valueOf(name.toUpperCase(Locale.ROOT)).copyTo(folder);
    }

    public String lastLine() {
        return out.lines().reduce("", (earlier, later) -> later);
    }
}
