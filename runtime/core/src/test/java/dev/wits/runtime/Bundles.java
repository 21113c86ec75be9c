package dev.wits.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.Problem;
import dev.wits.schema.compiler.BundleCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Map;

/** Exports what a test has written. */
public final class Bundles {
    private Bundles() {}

    public static byte[] of(String xml, Document palette) {
        Project project = Project.check(List.of(Document.of("test.wits.xml", xml)), palette);
        assertThat(project.problems()).noneMatch(Problem::isError);
        return new BundleCompiler(Document::name, scenario -> "").compile(project, Map.of(), true);
    }
}
