package dev.wits.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledWhileSavingTest {
    private static final int KILLS = Integer.getInteger("wits.kills", 5);

    @TempDir
    Path project;

    @TempDir
    Path state;

    @Test
    void theFileIsAlwaysTheOldOneOrTheNew() throws Exception {
        String padding = "<!-- " + "so that a save takes a while ".repeat(30_000) + "-->\n";
        Path file = Files.writeString(project.resolve("guard.wits.xml"), OtherEditor.GUARD + padding);
        Random random = new Random(1);

        for (int kill = 0; kill < KILLS; kill++) {
            Process editor = new ProcessBuilder(OtherEditor.command("keep saving", project, state))
                    .redirectErrorStream(true)
                    .start();
            try {
                assertThat(editor.inputReader(UTF_8).readLine()).isEqualTo("saved");
                Thread.sleep(random.nextInt(100));
            } finally {
                editor.destroyForcibly().waitFor();
            }
            String text = Files.readString(file);
            assertThat(text.equals(OtherEditor.GUARD + padding)
                            || text.equals(OtherEditor.GUARD.replace("Guard", "Sentry") + padding))
                    .as("kill %d left a whole file", kill)
                    .isTrue();
        }
    }

    @Test
    void theDraftThatAKilledEditorLeftGoesWithALaterSave() throws IOException {
        Path abandoned = Files.createFile(project.resolve(".wits-1.tmp"));
        Files.setLastModifiedTime(abandoned, FileTime.from(Instant.now().minus(Duration.ofHours(1))));
        Path inUse = Files.createFile(project.resolve(".wits-2.tmp"));

        AtomicFiles.writeWithFolders(project.resolve("guard.wits.xml"), new byte[1]);

        assertThat(abandoned).doesNotExist();
        assertThat(inUse).exists();
    }
}
