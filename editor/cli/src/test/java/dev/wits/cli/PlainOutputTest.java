package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands print holds no control character from users' text, and no digits but ASCII's. */
class PlainOutputTest {
    private static final String WRITTEN = "a&#27;[2J&#13;&#10;&#x9B;&#x7F;&#x202E;é😀";
    private static final String SHOWN = "a\\u001B[2J\\r\\n\\u009B\\u007F\\u202Eé😀";
    private static final String CONTROLS = "[\\p{Cc}\\p{Cf}&&[^\\n]]";
    private static final String OTHER_DIGITS = "[\\p{Nd}&&[^0-9]]";

    @TempDir
    Path folder;

    private Path file(String name, String definitions) throws IOException {
        return Files.writeString(folder.resolve(name), "<?xml version='1.1'?><Wits>" + definitions + "</Wits>");
    }

    @Test
    void logLinesNamesAndChangesAreSpeltOutOnOneLine() throws IOException {
        Path file = file(
                "a.wits.xml",
                "<Tree Name='T'><Log Message='" + WRITTEN + "'/></Tree><Test Name='" + WRITTEN
                        + "' Behavior='T'><Tick/><Expect Status='Success'/></Test>");

        assertThat(Wits.call("run", file, "--behavior", "T", "--ticks", 1).out())
                .contains(SHOWN)
                .doesNotContainPattern(CONTROLS);
        assertThat(Wits.call("test", file).out()).contains("PASS " + SHOWN);
        assertThat(Wits.call("diff", file("b.wits.xml", ""), file).out())
                .contains("a\\u001B[2J")
                .doesNotContainPattern(CONTROLS);
    }

    @Test
    void soAreArgumentsAndExcerpts() throws IOException {
        Path file = file("a.wits.xml", "<Tree Name='T'><Wait Duration='" + WRITTEN + "'/></Tree>");

        assertThat(Wits.call("check", file).out()).contains("'a\\u001B[2J").doesNotContainPattern(CONTROLS);
        assertThat(Wits.call("check", "no\033]0;x\007\nfile").err()).contains("no\\u001B]0;x\\u0007\\nfile");
    }

    @Test
    void jsonKeepsItsMeaning() throws IOException {
        Path file = file("a.wits.xml", "<Tree Name='T'><Wait Duration='\\&#27;&#x9B;&#x202E;'/></Tree>");

        String json = Wits.call("check", file, "--json").out();

        assertThat(json).doesNotContainPattern(CONTROLS);
        assertThat(new ObjectMapper().readTree(json).at("/problems/0/message").asText())
                .startsWith("'\\\033\u009B" + (char) 0x202E + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ar-EG", "fa-IR"})
    void reportsHaveAsciiDigits(String language) throws IOException {
        Path project = Files.writeString(folder.resolve("door.wits.xml"), ReportsTest.PROJECT);
        Path xml = folder.resolve("results.xml");
        Path page = folder.resolve("coverage.html");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            Wits test = Wits.call("test", project, "--junit", xml, "--coverage", page);
            Wits run = Wits.call("run", project, "--behavior", "Door", "--ticks", 3);

            assertThat(List.of(test.out() + test.err(), run.out(), Files.readString(xml), Files.readString(page)))
                    .allSatisfy(
                            text -> assertThat(text).containsPattern("[0-9]").doesNotContainPattern(OTHER_DIGITS));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void soDoTheMessagesOfLibraries() throws Exception {
        Wits wrong = Wits.process(folder, List.of("-Duser.language=ar", "-Duser.country=EG"), "check", "a", "b");

        assertThat(wrong.err()).contains("index 2").doesNotContainPattern(OTHER_DIGITS);
    }
}
