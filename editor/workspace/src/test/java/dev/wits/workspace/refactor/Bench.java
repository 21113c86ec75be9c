package dev.wits.workspace.refactor;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A project in a temporary folder, with short ways to find its elements and read its text. */
public final class Bench {
    static final Document NO_PALETTE = Document.of("palette", "<Wits/>");

    public final Workspace workspace;

    /** Writes each text as a file: a.wits.xml, b.wits.xml and so on. */
    public Bench(Path folder, String... texts) throws IOException {
        for (int i = 0; i < texts.length; i++) {
            Files.writeString(folder.resolve((char) ('a' + i) + ".wits.xml"), texts[i]);
        }
        workspace = Workspace.open(folder);
    }

    public Project project() {
        return Project.check(workspace.documents(), NO_PALETTE);
    }

    List<String> errors() {
        return project().problems().stream()
                .filter(Finding::isError)
                .map(Finding::toString)
                .toList();
    }

    String text() {
        return text(0);
    }

    String text(int file) {
        return workspace.documents().get(file).text();
    }

    /** Finds the first element whose XML starts so. */
    public Element at(String start) {
        Document file = workspace.documents().stream()
                .filter(document -> document.text().contains(start))
                .findFirst()
                .orElseThrow();
        return file.elementAt(file.text().indexOf(start)).orElseThrow();
    }
}
