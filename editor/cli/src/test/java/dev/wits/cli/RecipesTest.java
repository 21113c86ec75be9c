package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's recipes load without a warning, and their tests pass. */
class RecipesTest {
    @ParameterizedTest
    @CsvSource({"kit.md, 8, 0", "groups.md, 4, 0", "planners.md, 2, 2"})
    void eachOneWorks(String page, int recipes, int tests, @TempDir Path folder) throws IOException {
        List<String> blocks = Pattern.compile("```xml(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Wits.ROOT.resolve("docs").resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList();
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits>" + String.join("", blocks) + "</Wits>");

        assertThat(blocks).hasSize(recipes);
        assertThat(Wits.call("check", folder).out()).contains("no problems");
        assertThat(Wits.call("test", folder).out()).contains(tests + " passed, 0 failed");
    }
}
