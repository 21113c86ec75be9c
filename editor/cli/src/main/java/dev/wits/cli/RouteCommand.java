package dev.wits.cli;

import dev.wits.level.BadLevel;
import dev.wits.level.FloorPlan;
import dev.wits.level.LevelReader;
import dev.wits.program.text.Limits;
import dev.wits.world.ground.Ground;
import dev.wits.world.path.Paths;
import dev.wits.world.path.Trip;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "route",
        description = "Solves a Moving AI scenario file on a level, and prints the length of each row's shortest path.",
        footer = "%nExample:%n  wits route maze.map --scenarios maze.map.scen")
final class RouteCommand extends WitsCommand {
    @Parameters(paramLabel = "MAP", description = "A level: a Moving AI or a Tiled map.")
    private Path map = Path.of("");

    @Option(
            names = "--scenarios",
            required = true,
            paramLabel = "FILE",
            description = "Each row has: bucket, map, width, height, start x and y, goal x and y, and length.")
    private Path scenarios = Path.of("");

    @Override
    public Integer call() {
        try {
            FloorPlan level = LevelReader.read(LevelReader.sourceOf(map, bytesOf(map)), LevelReader.DISK);
            level.warnings().forEach(err()::println);
            List<Trip> trips = Trip.readAll(LevelReader.sourceOf(scenarios, bytesOf(scenarios)), level);
            Paths paths = new Paths(new Ground(level));
            for (Trip trip : trips) {
                double length = paths.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY);
                out().println(Double.isFinite(length) ? String.format(Locale.ROOT, "%.4f", length) : "unreachable");
            }
            return Main.FINE;
        } catch (BadLevel bad) {
            out().println(bad.finding());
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
