package dev.wits.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.interchange.Bundle;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Element;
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
    void aBundleNeedsNoXmlLibraryAndLittleElse() throws Exception {
        Element root = ProjectFiles.read(AI).get(0).root().orElseThrow();
        Path bundle =
                Files.writeString(scratch.resolve("ai.json"), Bundle.text(List.of(root), scenario -> "", Map.of()));
        List<String> few = jars().stream()
                .filter(entry -> entry.replace('\\', '/').matches(".*/(schema|runtime/core|samples/plain)/target/.*"))
                .toList();

        assertThat(run(few, bundle)).isEqualToIgnoringNewLines("Help!");
        assertThat(run(few, AI)).contains("this game has no XML library");
        assertThat(few.stream().mapToLong(entry -> new File(entry).length()).sum())
                .isLessThan(1_500_000);
    }

    private static List<String> jars() {
        return List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    }

    private static String run(List<String> classPath, Path ai) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(
                        java,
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
