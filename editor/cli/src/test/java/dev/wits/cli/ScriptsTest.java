package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptsTest {
    @TempDir
    Path folder;

    private Path project(String node) throws IOException {
        return Files.writeString(folder.resolve("ai.wits.xml"), """
                <Wits>
                  <Tree Name="Main">
                    <Variable Name="count" Type="Int"/>
                    %s
                  </Tree>
                  <Tree Name="Twice"><Sequence><Run Behavior="Main"/><Run Behavior="Main"/></Sequence></Tree>
                  <Test Name="counts" Behavior="Main"><Tick/><Expect That="count == 1"/></Test>
                </Wits>""".formatted(node));
    }

    @Test
    void checkReportsAScriptsErrorOnce() throws IOException {
        Wits check = Wits.call("check", project("<Script>cuont++</Script>"));
        assertThat(check.code()).isEqualTo(Main.FAILED);
        assertThat(check.out()).containsOnlyOnce("ai.wits.xml:4:13: error: there is no variable 'cuont'; did you mean");
        assertThat(check.lastLine()).endsWith("1 error, 0 warnings");
    }

    @Test
    void testRefusesABrokenScriptWithItsPlace() throws IOException {
        Wits test = Wits.call("test", project("<Script>cuont++</Script>"));
        assertThat(test.code()).isNotEqualTo(Main.FINE);
        assertThat(test.out() + test.err()).contains("ai.wits.xml:4:13: error:").doesNotContain("Exception");
    }

    @Test
    void onlyAProjectWithAScriptStartsTheCompiler() throws Exception {
        List<String> listClasses = List.of("-verbose:class");
        Wits without = Wits.process(folder, listClasses, "test", project("<Set Variable='count' Value='1'/>"));
        assertThat(without.code()).isEqualTo(Main.FINE);
        assertThat(without.out()).doesNotContain("] groovy.", "] org.codehaus.groovy.", "dev.wits.groovy.");

        Wits with = Wits.process(folder, listClasses, "test", project("<Script>count++</Script>"));
        assertThat(with.code()).isEqualTo(Main.FINE);
        assertThat(with.out()).contains("groovy.control.CompilationUnit");
    }
}
