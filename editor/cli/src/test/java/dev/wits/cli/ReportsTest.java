package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.junit.WitsTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ReportsTest {
    public static final String PROJECT = """
            <Wits>
              <Tree Name="Door">
                <Selector><AlwaysSucceed Name="Open"/><AlwaysFail Name="Kick &amp; shout"/></Selector>
              </Tree>
              <Test Name="opens" Behavior="Door"><Tick Count="2"/><Expect Status="Success"/></Test>
              <Test Name="is &lt;stuck>" Behavior="Door"><Tick/><Expect Status="Failure"/></Test>
            </Wits>""";

    @TempDir
    Path scratch;

    private Path file(String text) throws IOException {
        return Files.writeString(scratch.resolve("door.wits.xml"), text);
    }

    private Element junitOf(String text) throws IOException {
        Path report = scratch.resolve("out/results.xml");
        assertThat(Wits.call("test", file(text), "--junit", report).code()).isEqualTo(1);
        return ProjectFiles.readFile(report).root().orElseThrow().children().get(0);
    }

    @Test
    void junitXmlHasACaseForEachTest() throws IOException {
        Element suite = junitOf(PROJECT);

        assertThat(List.of(suite.value("tests"), suite.value("failures"))).containsExactly("2", "1");
        assertThat(suite.children())
                .extracting(test -> test.value("name") + test.children())
                .containsExactly("opens[]", "is <stuck>[<failure>]");
    }

    /** The plug-in's junit-10.xsd refuses any attribute that it does not list, such as a case's file or line. */
    @Test
    void junitXmlHasOnlyAttributesThatJenkinsAllowsAndThePlaceInTheText() throws IOException {
        Element suite = junitOf(PROJECT);
        Element failed = suite.children().get(1);
        Element failure = failed.children().get(0);

        assertThat(suite.parent().orElseThrow().tag()).isEqualTo("testsuites");
        assertThat(attributesOf(suite.parent().orElseThrow())).containsOnly("tests", "failures", "errors", "time");
        assertThat(attributesOf(suite)).containsOnly("name", "tests", "failures", "errors", "skipped", "time");
        assertThat(attributesOf(failed)).containsOnly("name", "classname", "time");
        assertThat(attributesOf(failure)).containsOnly("message");
        assertThat(failure.text()).contains("door.wits.xml:6:");
        assertThat(suite.value("time")).matches("[0-9]+\\.[0-9]{3}");
    }

    private static List<String> attributesOf(Element element) {
        return element.attributes().stream().map(Attribute::name).toList();
    }

    @Test
    void controlCharactersLeaveJunitXmlWellFormed() throws IOException {
        Element suite = junitOf("<?xml version='1.1'?>" + PROJECT.replace("is &lt;stuck>", "a&#27;[2J&#1;]]>😀"));

        assertThat(suite.children().get(1).value("name")).isEqualTo("a\\u001B[2J\\u0001]]>😀");
    }

    @Test
    void aProjectThatDoesNotLoadIsAnErrorInTheReport() throws IOException {
        assertThat(junitOf("<Wits><Tree/></Wits>").value("errors")).isEqualTo("1");
    }

    @Test
    void theCoveragePageShowsWhatRanAndWhatNeverDid() throws IOException {
        Path page = scratch.resolve("coverage.html");

        Wits result = Wits.call("test", file(PROJECT), "--coverage", page);

        assertThat(result.lastLine()).isEqualTo("1 passed, 1 failed");
        assertThat(page)
                .content(UTF_8)
                .contains(
                        "2 of 3 ran (66%)",
                        "<svg", ">ran 3×<", ">never ran<", "Never ran: Door/Selector/Kick &amp; shout");
    }

    @Test
    void theBridgeFailsAJUnitTestAsTheDesignersFails() throws Throwable {
        List<DynamicTest> tests = WitsTests.in(file(PROJECT)).toList();

        tests.get(0).getExecutable().execute();
        assertThatThrownBy(tests.get(1).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("door.wits.xml:6:");
        assertThatThrownBy(() -> WitsTests.in(file("<Wits/>"))).hasMessageContaining("has no <Test>");
    }
}
