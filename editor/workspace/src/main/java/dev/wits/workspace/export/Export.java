package dev.wits.workspace.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wits.level.BundleLevelFiles;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.model.LevelException;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.text.Limits;
import dev.wits.program.value.Space;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.link.NavmeshNumbers;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.BundleCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.scenario.MeshScenario;
import dev.wits.world.bundle.BakedEntry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Writes out a project that has no errors. */
public final class Export {
    private final Project project;
    private final Path folder;
    private final Function<String, Path> pathOf;
    private boolean withSources = true;

    /**
     * Prepares to export.
     *
     * @param location the project's folder, or its one file
     * @param pathOf gives the path of a document's name
     */
    public Export(Project project, Path location, Function<String, Path> pathOf) {
        Path absolute = location.toAbsolutePath().normalize();
        this.project = project;
        this.folder = Files.isDirectory(absolute) ? absolute : requireNonNull(absolute.getParent());
        this.pathOf = pathOf;
    }

    /** Leaves the behaviour files out of the bundle. A game needs them only for its scripts, and to be debugged. */
    public void leaveOutSources() {
        withSources = false;
    }

    /** Returns false for a folder, and for what could be a behaviour file. */
    public static boolean canBeBundle(File file) {
        return !file.isDirectory() && !file.getName().toLowerCase(Locale.ROOT).endsWith(".xml");
    }

    /** Returns the file of a class of keys, below a folder of Java sources. */
    public static Path keysFile(Path sources, String className) {
        return sources.resolve(className.replace('.', '/') + ".java");
    }

    /** Writes the bundle and the keys. If either file must be left alone, it writes neither. */
    public void writeBundleAndKeys(Path bundle, Path sources, String className) throws IOException {
        Path keys = keysFile(sources, className);
        if (OutputKind.isSameFile(bundle, keys)) {
            throw new IOException("the bundle and the keys would both be " + bundle);
        }
        OutputKind.KEYS.check(keys);
        writeBundle(bundle);
        OutputKind.KEYS.write(keys, JavaKeys.source(project, className).getBytes(UTF_8));
    }

    /** Writes the bundle. It encloses the sandbox's levels; another game ships its own, but for meshes that have a {@code Navmesh}. */
    public void writeBundle(Path file) throws IOException {
        Map<String, byte[]> levels = new HashMap<>();
        for (CheckedNode scenario : project.definitions(Definitions.SCENARIO)) {
            String level = levelOf(scenario.element());
            if (MeshReader.isMesh(level)) {
                if (project.usesSandbox()
                        || !scenario.parts(NavmeshParts.NAVMESH).isEmpty()) {
                    bake(Path.of(level), scenario, levels);
                }
            } else if (project.usesSandbox() && !level.isEmpty()) {
                enclose(Path.of(level), levels);
            }
        }
        byte[] bundle = new BundleCompiler(source -> fromFolder(pathOf.apply(source.name())), this::levelOf)
                .compile(project, levels, withSources);
        if (bundle.length > Limits.FILE_BYTES) {
            throw new IOException(Limits.BUNDLE_TOO_LARGE);
        }
        OutputKind.BUNDLE.write(file, bundle);
    }

    /** The bundle gets the baked level in place of the mesh. */
    private void bake(Path level, CheckedNode scenario, Map<String, byte[]> files) throws IOException {
        Space space = project.declarations().space();
        MeshScenario mesh = new MeshScenario(folder.resolve(level), space, NavmeshNumbers.of(scenario, space));
        try {
            files.computeIfAbsent(
                    fromFolder(BakedEntry.of(mesh.file(), mesh)),
                    unused -> mesh.bake().toBytes());
        } catch (LoadException bad) {
            throw new IOException(bad.problems().get(0).toString(), bad);
        }
    }

    private void enclose(Path level, Map<String, byte[]> files) throws IOException {
        try {
            BundleLevelFiles.enclose(level, folder, files);
        } catch (LevelException bad) {
            throw new IOException(bad.finding().toString(), bad);
        }
    }

    /** Returns whether any behaviour has a script, for which the game needs Groovy. */
    public boolean needsGroovy() {
        return TypedNode.allIn(project.definitions()).stream().anyMatch(node -> node.is(TreeNodes.SCRIPT));
    }

    /** Returns the path of a scenario's level from the project's folder, or "". */
    private String levelOf(Element scenario) {
        String written = scenario.value("Level").replace('\\', '/');
        if (written.isEmpty()) {
            return "";
        }
        return fromFolder(pathOf.apply(scenario.source().name()).resolveSibling(written));
    }

    private String fromFolder(Path file) {
        return folder.relativize(file.toAbsolutePath().normalize()).toString().replace('\\', '/');
    }
}
