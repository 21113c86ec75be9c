package dev.wits.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.compiler.BundleCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardroomTest {
    private static final Path ROOT = Path.of(System.getProperty("wits.root"));
    private static final Path AI = ROOT.resolve("samples/plain/ai");

    @TempDir
    Path scratch;

    @Test
    void theReadmeQuotesIt() throws IOException {
        String java = Files.readString(ROOT.resolve("samples/plain/src/main/java/dev/wits/samples/Guardroom.java"));
        String body = java.substring(java.indexOf("Library library"), java.lastIndexOf(';') + 1);

        assertThat(Files.readString(ROOT.resolve("README.md")))
                .containsIgnoringWhitespaces(body, Files.readString(AI.resolve("guard.wits.xml")));
    }

    @Test
    void theWoundedGuardCallsForHelp() throws Exception {
        assertThat(run(jars(), AI)).isEqualToIgnoringNewLines("Help!");
    }

    @Test
    void aBundleNeedsOnlyTheEngine() throws Exception {
        List<String> few = jarsOf("schema/program|runtime/engine|samples/plain");

        assertThat(run(few, bundle())).isEqualToIgnoringNewLines("Help!");
        assertThat(run(few, AI)).contains("this game has only wits-engine");
        assertThat(few.stream().mapToLong(entry -> new File(entry).length()).sum())
                .isLessThan(1_500_000);
    }

    @Test
    void theRuntimeNeedsNoXmlLibraryForABundle() throws Exception {
        List<String> withoutXml = jarsOf("schema/\\w+|runtime/\\w+|samples/plain");

        assertThat(run(withoutXml, bundle())).isEqualToIgnoringNewLines("Help!");
        assertThat(run(withoutXml, versionOne())).isEqualToIgnoringNewLines("Help!");
        assertThat(run(withoutXml, AI)).contains("this game has no XML library");
    }

    private static Path versionOne() {
        return ROOT.resolve("samples/plain/src/test/resources/version-1.json");
    }

    private Path bundle() throws IOException {
        Project project = Project.check(ProjectFiles.read(AI), Document.of("(no palette)", "<Wits/>"));
        BundleCompiler compiler = new BundleCompiler(file -> "guard.wits.xml", scenario -> "");
        return Files.write(scratch.resolve("ai.json"), compiler.compile(project, Map.of(), true));
    }

    /** Returns jackson-core, and the modules in the folders that match. */
    private static List<String> jarsOf(String folders) {
        return jars().stream()
                .filter(entry -> entry.replace('\\', '/').matches(".*/((" + folders + ")/target|jackson-core)/.*"))
                .toList();
    }

    private static List<String> jars() {
        return List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    }

    private static String run(List<String> classPath, Path ai) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        Guardroom.class.getName(),
                        ai.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), UTF_8);
        game.waitFor();
        return output;
    }
}
