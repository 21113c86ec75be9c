package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A byte that is not valid in a file's encoding is an error at its place, whatever the kind of file. */
class StrayBytesTest {
    private static final Path FILES = Wits.ROOT.resolve("editor/cli/src/test/resources/dev/wits/cli/formats");

    @TempDir
    Path folder;

    /** Copies a file, with a Windows-1252 letter at the start of its second line. */
    private Path damaged(String name) throws IOException {
        Path original = FILES.resolve(name);
        String bytes = Files.readString(original, ISO_8859_1).replaceFirst("\n", "\né");
        return Files.writeString(folder.resolve(original.getFileName()), bytes, ISO_8859_1);
    }

    private static void assertRefused(Wits result, Path file) {
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .contains(file.getFileName() + ":2:1: error: this file is not valid UTF-8: the byte 0xE9")
                .contains("save the file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1/camp.wits.xml", "version-1/camp.json"})
    void behavioursAndBundles(String name) throws IOException {
        Path file = damaged(name);
        assertRefused(Wits.call("check", file), file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"seeds/yard.map", "seeds/yard.tmx", "seeds/yard.tmj"})
    void levels(String name) throws IOException {
        Path level = damaged(name);
        Files.writeString(
                folder.resolve("a.wits.xml"),
                "<Wits><Scenario Name='Yard' Level='" + level.getFileName() + "'/></Wits>");
        assertRefused(Wits.call("check", folder), level);
    }

    @ParameterizedTest
    @ValueSource(strings = {"seeds/dog.tree", "seeds/door.xml", "seeds/lamp.scxml", "seeds/cat.json"})
    void imports(String name) throws IOException {
        Path file = damaged(name);
        assertRefused(Wits.call("import", file, "--out", folder.resolve("out")), file);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aFileThatAnImportIncludes() throws IOException {
        Path part = Files.writeString(folder.resolve("part.tree"), "root\né\n  success\n", ISO_8859_1);
        Path main = Files.writeString(folder.resolve("main.tree"), "root\n  include subtree:\"part.tree\"\n");
        assertRefused(Wits.call("import", main, "--out", folder.resolve("out")), part);
    }

    @Test
    void utf16WithNothingToSaySoIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("a.wits.xml"), "<Wits/>", UTF_16LE);
        assertThat(Wits.call("check", file).out()).contains(":1:1: error", "UTF-16 without a byte-order mark");
    }
}
