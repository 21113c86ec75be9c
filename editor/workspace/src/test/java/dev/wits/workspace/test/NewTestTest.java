package dev.wits.workspace.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewTestTest {
    @TempDir
    Path folder;

    private Element newTestFrom(String front) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits>
                  <Tree Name="Guard"/><Machine Name="Sentry"/><Archetype Name="Grunt" Behavior="Sentry"/><Enum Name="Mood"/>
                </Wits>""");
        Files.writeString(folder.resolve("checks.wits.xml"), "<Wits><Test Name='old' Behavior='Sentry'/></Wits>");
        Workspace workspace = Workspace.open(folder);
        Optional<Element> definition =
                new ProjectOutline(workspace.documents()).named(front).findFirst();
        return workspace
                .find(workspace.apply(NewTest.named("new", definition, workspace)))
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "Sentry, Behavior, Sentry, checks.wits.xml",
        "old, Behavior, Sentry, checks.wits.xml",
        "Grunt, Archetype, Grunt, grunt-tests.wits.xml",
        "Mood, Behavior, Guard, guard-tests.wits.xml"
    })
    void aNewTestIsOfWhatIsInFrontAndJoinsItsOtherTests(String front, String attribute, String tested, String file)
            throws IOException {
        Element test = newTestFrom(front);

        assertThat(test.value(attribute)).isEqualTo(tested);
        assertThat(test.source().name()).isEqualTo(file);
    }
}
