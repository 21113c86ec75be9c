package dev.wits.cli;

import dev.wits.workspace.export.OutputKind;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bake",
        description = "Bakes a mesh into a file for Level.fromBytes, for a game that has no scenario.",
        footer = "%nExample:%n  wits bake keep.glb --out assets/keep.level --up y --height 1.8 --radius 0.4")
final class BakeCommand extends WitsCommand {
    @Parameters(paramLabel = "MESH", description = "An OBJ, glTF or GLB file.")
    private Path mesh = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The baked level. It replaces an earlier one, and no other file.")
    private Path file = Path.of("");

    @ArgGroup(exclusive = false, multiplicity = "1")
    private BakeOptions options = new BakeOptions();

    @Option(
            names = "--body",
            arity = "2",
            paramLabel = "HEIGHT RADIUS",
            hideParamSyntax = true,
            converter = BakeOptions.Amount.class,
            description = "A further size of body. Give it once for each.")
    private List<Double> bodies = new ArrayList<>();

    @Override
    public Integer call() {
        NavmeshSettings settings;
        try {
            settings = options.settings();
            for (int i = 0; i < bodies.size(); i += 2) {
                settings = settings.andBody(bodies.get(i), bodies.get(i + 1));
            }
        } catch (IllegalArgumentException outOfRange) {
            throw wrongCall(String.valueOf(outOfRange.getMessage()));
        }
        checkOutput(OutputKind.BAKED_LEVEL, file);
        Level baked = Level.bake(existing(mesh), settings);
        baked.warnings().forEach(err()::println);
        write(OutputKind.BAKED_LEVEL, file, baked.toBytes());
        out().println("Baked " + mesh + " into " + file + ".");
        return Main.FINE;
    }
}
