package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
    @TempDir
    Path folder;

    /** A game of one node, for a process of its own. */
    static final class OneNode {
        private OneNode() {}

        public static void main(String[] node) {
            System.out.println("ended in "
                    + Game.of("<Wits><Tree Name='Main'>" + node[0] + "</Tree></Wits>")
                            .tick());
        }
    }

    private String classesLoadedBy(String node) throws Exception {
        Path out = folder.resolve("out.txt");
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OneNode.class.getName(),
                        node)
                .redirectErrorStream(true)
                .redirectOutput(out.toFile())
                .start();
        try {
            assertThat(game.waitFor(2, TimeUnit.MINUTES)).as("it ended").isTrue();
            return Files.readString(out);
        } finally {
            game.destroyForcibly();
        }
    }

    @Test
    void onlyAProjectWithAScriptLoadsGroovy() throws Exception {
        assertThat(classesLoadedBy("<AlwaysSucceed/>"))
                .contains("ended in SUCCESS")
                .doesNotContain("org.codehaus.groovy.", "groovy.lang.", "GroovyEngine");
        assertThat(classesLoadedBy("<Script/>")).contains("ended in SUCCESS", "groovy.lang.", "GroovyEngine");
    }
}
