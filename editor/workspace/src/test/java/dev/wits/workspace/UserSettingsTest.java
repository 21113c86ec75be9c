package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserSettingsTest {
    @TempDir
    Path state;

    @Test
    void twoEditorsBothHaveTheirChangesKept() {
        try (UserSettings one = UserSettings.in(state.resolve("new"));
                UserSettings other = UserSettings.in(state.resolve("new"))) {
            one.set("tabs.C:\\Ånd = b", List.of("a\tb", " ü"));
            other.setSize("width", 1280.4);
        }

        try (UserSettings later = UserSettings.in(state.resolve("new"))) {
            assertThat(later.list("tabs.C:\\Ånd = b")).containsExactly("a\tb", " ü");
            assertThat(later.size("width")).hasValue(1280);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"width=\\u12", "width=-4", "width=NaN", "width=99999999999", "\0\1\2"})
    void aDamagedFileIsForgottenAndReplaced(String text) throws IOException {
        Files.writeString(state.resolve("editor.properties"), text);

        try (UserSettings settings = UserSettings.in(state)) {
            assertThat(settings.size("width")).isEmpty();
            settings.setSize("width", 900);
        }

        assertThat(UserSettings.in(state).size("width")).hasValue(900);
    }

    @Test
    void settingsThatCannotBeWrittenLastForThisRun() throws IOException {
        UserSettings settings = UserSettings.in(Files.writeString(state.resolve("file"), "not a folder"));

        settings.set("theme", "LIGHT");
        settings.close();

        assertThat(settings.text("theme")).isEqualTo("LIGHT");
        assertThat(state.resolve("file")).hasContent("not a folder");
    }
}
