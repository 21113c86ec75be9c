package dev.wits.importers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Imports files into a project that is kept in memory, and runs tests on the result. */
public abstract class ImportFixture {
    protected static final Path ROOT = Path.of(System.getProperty("wits.root"));
    protected static final Path SHARED_DATA = ROOT.resolve("../shared/data").normalize();

    /** The files that the next import joins. */
    protected final List<Document> neighbours = new ArrayList<>();

    protected Imported imported;

    /** Like the other imports, it returns the problems as the command prints them. */
    protected String importFile(Path file, String name) {
        imported = Importer.translate(file, name, neighbours);
        return problems();
    }

    protected String importText(String text) {
        imported = Importer.translate("source.txt", text.getBytes(UTF_8), "Main", neighbours);
        return problems();
    }

    protected String importChart(String attributes, String content) {
        return importText(
                "<scxml xmlns='http://www.w3.org/2005/07/scxml' " + attributes + ">\n" + content + "</scxml>");
    }

    private String problems() {
        return imported.problems().stream().map(Finding::toString).collect(Collectors.joining("\n"));
    }

    protected String written() {
        assertThat(imported.text()).as(problems()).isPresent();
        return imported.text().orElseThrow();
    }

    protected void assertRefused(String problems, String why) {
        assertThat(problems).contains(why);
        assertThat(imported.text()).isEmpty();
    }

    /** Checks the project with the last import in it, and some more definitions. */
    protected Project project(String more) {
        List<Document> files = new ArrayList<>(neighbours);
        files.add(Document.of("imported.wits.xml", written()));
        files.add(Document.of("more.wits.xml", more));
        return Project.check(files, Document.of("(no palette)", "<Wits/>"));
    }

    protected void expect(String steps) {
        assertPasses("<Wits><Test Name='t' Behavior='Main'>" + steps + "</Test></Wits>");
    }

    protected void assertPasses(String tests) {
        assertThat(TestRunner.run(project(tests), name -> true))
                .as(written())
                .isNotEmpty()
                .allMatch(TestResult::passed);
    }
}
