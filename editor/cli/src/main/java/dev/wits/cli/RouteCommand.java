package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.program.text.Limits;
import dev.wits.schema.text.Source;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.path.BenchmarkRoute;
import dev.wits.world.path.Pathfinder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "route",
        description = "Prints the length of the shortest way for each row of a file, on a map or a mesh.",
        customSynopsis = {
            "wits route MAP --scenarios FILE",
            "   or: wits route MESH --routes FILE --up y|z --height LENGTH",
            "                   --radius LENGTH [OPTIONS]"
        },
        footer = "%nExamples:%n  wits route maze.map --scenarios maze.map.scen"
                + "%n  wits route keep.obj --routes trips.tsv --up y --height 2 --radius 0.6")
final class RouteCommand extends WitsCommand {
    @Parameters(paramLabel = "LEVEL", description = "A Moving AI or a Tiled map, or an OBJ, glTF or GLB mesh.")
    private Path level = Path.of("");

    @Option(
            names = "--scenarios",
            paramLabel = "FILE",
            description =
                    "For a map. Each row has: bucket, map, width, height, start x and y, goal x and y, and length.")
    private @Nullable Path scenarios;

    @Option(names = "--routes", paramLabel = "FILE", description = "For a mesh. Each row has x,y,z, a tab and x,y,z.")
    private @Nullable Path routes;

    @ArgGroup(exclusive = false, heading = "For a mesh:%n")
    private @Nullable BakeOptions options;

    @Override
    public Integer call() {
        try {
            if (routes != null && options != null && scenarios == null) {
                routeOnMesh(routes, options);
            } else if (MeshReader.isMesh(level) || routes != null || options != null) {
                throw wrongCall("a mesh needs --routes, --up, --height and --radius, and a map only --scenarios");
            } else if (scenarios == null) {
                throw wrongCall("a map needs --scenarios, and a mesh --routes");
            } else {
                routeOnMap(scenarios);
            }
            return Main.FINE;
        } catch (LevelException bad) {
            out().println(bad.finding());
            return Main.FAILED;
        }
    }

    private void routeOnMap(Path rows) throws LevelException {
        LevelData map = LevelReader.read(sourceOf(level), LevelReader.DISK);
        map.warnings().forEach(err()::println);
        List<BenchmarkRoute> trips = BenchmarkRoute.readAll(sourceOf(rows), map);
        Pathfinder pathfinder = new Pathfinder(new NavGrid(map));
        trips.forEach(trip -> print(pathfinder.cost(trip.from(), trip.to(), Double.POSITIVE_INFINITY)));
    }

    private void routeOnMesh(Path rows, BakeOptions given) throws LevelException {
        NavmeshSettings settings;
        try {
            settings = given.settings();
        } catch (IllegalArgumentException outOfRange) {
            throw wrongCall(String.valueOf(outOfRange.getMessage()));
        }
        existing(level);
        List<MeshRoute> trips = MeshRoute.readAll(sourceOf(rows));
        Level baked = Level.bake(level, settings);
        baked.warnings().forEach(err()::println);
        for (MeshRoute trip : trips) {
            Spot from = trip.from();
            Spot to = trip.to();
            print(baked.routeLength(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()));
        }
        MeshRoute.remarkOn(trips, baked).ifPresent(err()::println);
    }

    private void print(double length) {
        out().println(Double.isFinite(length) ? String.format(Locale.ROOT, "%.4f", length) : "unreachable");
    }

    private Source sourceOf(Path file) throws LevelException {
        return LevelReader.sourceOf(file, bytesOf(file));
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
