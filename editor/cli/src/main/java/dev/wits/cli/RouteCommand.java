package dev.wits.cli;

import dev.wits.schema.text.Limits;
import dev.wits.world.level.BadLevel;
import dev.wits.world.level.Level;
import dev.wits.world.level.LevelReader;
import dev.wits.world.level.Paths;
import dev.wits.world.level.Trip;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "route",
        description = "Solves a Moving AI scenario file on a level, and prints the length of each row's shortest path.",
        footer = "%nExample:%n  wits route maze.map --scenarios maze.map.scen")
final class RouteCommand extends WitsCommand {
    @Parameters(paramLabel = "MAP", description = "A level in the Moving AI format.")
    private Path map = Path.of("");

    @Option(
            names = "--scenarios",
            required = true,
            paramLabel = "FILE",
            description = "A start and a goal on each row.")
    private Path scenarios = Path.of("");

    @Override
    public Integer call() {
        Path reading = map;
        try {
            Level level = LevelReader.read(bytesOf(map));
            reading = scenarios;
            Paths paths = new Paths(level);
            for (Trip trip : Trip.readAll(bytesOf(scenarios), level)) {
                double length = paths.length(trip.from(), trip.to());
                out().println(Double.isFinite(length) ? String.format(Locale.ROOT, "%.4f", length) : "unreachable");
            }
            return Main.FINE;
        } catch (BadLevel bad) {
            out().println(reading + ":" + bad.line() + ":" + bad.column() + ": error: " + bad.getMessage());
            return Main.FAILED;
        }
    }

    private byte[] bytesOf(Path file) {
        if (Files.isDirectory(existing(file))) {
            throw wrongCall(file + " is a folder; name a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new Refusal(file + " is over the limit of 64 MB; use a smaller one");
            }
            return bytes;
        } catch (IOException e) {
            throw new Refusal("cannot read " + file + "; check its permissions");
        }
    }
}
