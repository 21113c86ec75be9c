package dev.wits.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.program.text.Markup;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a designer types stays text in all that Wits writes. */
class OddNamesTest {
    private static final String ODD = "<x>&amp;\"']]>*/\\u0022%s𝔘";

    @TempDir
    Path scratch;

    private Path project;

    @BeforeEach
    void write() throws IOException {
        project = Files.writeString(scratch.resolve("a&<x>.wits.xml"), """
                <Wits>
                  <Tree Name="ODD">
                    <Comment Author="ODD">ODD</Comment>
                    <Selector Id="top" Name="ODD"><Log Message="ODD"/><Run Name="never ODD" Behavior="Other"/></Selector>
                  </Tree>
                  <Machine Name="Other"><State Name="a"><Do><Wait Name="ODD" Duration="1"/></Do></State></Machine>
                  <Test Name="ODD" Behavior="ODD"><Tick/><Expect Sent="ODD"/></Test>
                  <Layout><Graph Of="ODD"><Frame Name="ODD" Around="top"/><Note Near="top">ODD</Note></Graph></Layout>
                </Wits>
                """.replace(
                        "ODD", Markup.attribute(ODD, '"').replace(">", "&gt;")));
    }

    private static List<Element> elementsOf(Path file) throws IOException {
        Document xml = Document.read(file.toString(), Files.readAllBytes(file));
        assertThat(xml.problem()).isEmpty();
        return withAllInside(xml.root().orElseThrow()).toList();
    }

    private static Stream<Element> withAllInside(Element element) {
        return Stream.concat(Stream.of(element), element.children().stream().flatMap(OddNamesTest::withAllInside));
    }

    @Test
    void inSvg() throws IOException {
        Path svg = scratch.resolve("tree.svg");
        Wits.call("render", project, "--behavior", ODD, "--out", svg);

        assertThat(elementsOf(svg))
                .noneMatch(element -> element.is("x"))
                .anyMatch(element -> element.is("title") && element.text().equals(ODD))
                .anyMatch(element -> element.is("text") && element.text().equals(ODD));
    }

    @Test
    void inJUnitXmlAndHtml() throws IOException {
        Path junit = scratch.resolve("junit.xml");
        Path html = scratch.resolve("coverage.html");
        Wits.call("test", project, "--junit", junit, "--coverage", html);

        assertThat(elementsOf(junit))
                .noneMatch(element -> element.is("x"))
                .anyMatch(element ->
                        element.is("testcase") && element.value("name").equals(ODD))
                .anyMatch(element -> element.is("failure") && element.text().contains("<x>"));
        assertThat(Files.readString(html))
                .doesNotContain("<x>")
                .contains("Never ran", Markup.text(ODD))
                .contains("id=\"" + Markup.attribute(ODD, '"') + '"');
    }

    @Test
    void inGeneratedJava() throws Exception {
        Wits.call("export", project, "--out", scratch.resolve("ai.json"), "--keys", scratch, "--keys-class", "Keys");
        String source = scratch.resolve("Keys.java").toString();

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source))
                .isZero();
        try (URLClassLoader compiled =
                new URLClassLoader(new URL[] {scratch.toUri().toURL()})) {
            assertThat(compiled.loadClass("Keys$Behaviors").getFields())
                    .extracting(field -> field.get(null))
                    .containsExactlyInAnyOrder(ODD, "Other");
        }
    }
}
