package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.program.text.Limits;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.BenchmarkRoute;
import dev.wits.world.path.Pathfinder;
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
            LevelData level = LevelReader.read(LevelReader.sourceOf(map, bytesOf(map)), LevelReader.DISK);
            level.warnings().forEach(err()::println);
            List<BenchmarkRoute> trips =
                    BenchmarkRoute.readAll(LevelReader.sourceOf(scenarios, bytesOf(scenarios)), level);
            Pathfinder pathfinder = new Pathfinder(new NavGrid(level));
            for (BenchmarkRoute trip : trips) {
                double length = pathfinder.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY);
                out().println(Double.isFinite(length) ? String.format(Locale.ROOT, "%.4f", length) : "unreachable");
            }
            return Main.FINE;
        } catch (LevelException bad) {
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
                throw new CommandFailure(file + " is over the limit of 64 MB; use a smaller one");
            }
            return bytes;
        } catch (IOException e) {
            throw new CommandFailure("cannot read " + file + "; check its permissions");
        }
    }
}
