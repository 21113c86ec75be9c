package dev.wits.schema.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFilesTest {
    @TempDir
    Path folder;

    @Test
    void everyBehaviourFileBelowAFolderIsReadButHiddenOnes() throws IOException {
        for (String name : List.of("b.wits.xml", "a dir/C.WITS.XML", "notes.xml", ".git/x.wits.xml", "._b.wits.xml")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "<Wits/>");
        }

        assertThat(ProjectFiles.read(folder))
                .map(file -> folder.relativize(Path.of(file.name())))
                .containsExactly(Path.of("a dir/C.WITS.XML"), Path.of("b.wits.xml"));
    }

    @Test
    void whatCannotBeReadIsAProblem() {
        assertThat(problem(ProjectFiles.read(folder).get(0))).contains("no *.wits.xml files");
        assertThat(problem(ProjectFiles.read(folder.resolve("gone")).get(0))).contains("no such file");
    }

    @Test
    void anEndlessStreamIsRefusedAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return length;
            }
        };

        assertThat(problem(ProjectFiles.read("big", endless).get(0))).contains("larger than 64 MB");
    }

    private static String problem(Document document) {
        return document.problem().orElseThrow().message();
    }
}
