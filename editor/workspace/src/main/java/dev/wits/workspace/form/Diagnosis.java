package dev.wits.workspace.form;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A checked project, with each problem traced to the element and the field that it is about. */
public final class Diagnosis {
    /** What is left out has no place in the text, so only the message tells which field it is. */
    private static final Pattern MISSING = Pattern.compile("^\\S+ needs (\\w+); add ");

    private final Project project;
    private final Vocabulary vocabulary;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Address, List<Entry>> byElement = new HashMap<>();

    /**
     * A problem.
     *
     * @param field the attribute or argument at fault, or "" if it is the element as a whole
     */
    public record Entry(Finding finding, Address element, String field) {}

    private Diagnosis(Project project) {
        this.project = project;
        this.vocabulary = new Vocabulary(project.files());
        Map<String, Document> files = new HashMap<>();
        project.files().forEach(file -> files.put(file.name(), file));
        for (Finding finding : project.problems()) {
            Entry entry = Optional.ofNullable(files.get(finding.file()))
                    .flatMap(file -> file.elementAt(finding.location().offset()))
                    .map(element -> trace(finding, element))
                    .orElseGet(() -> new Entry(finding, Address.ofFile(finding.file()), ""));
            entries.add(entry);
            byElement
                    .computeIfAbsent(entry.element(), unused -> new ArrayList<>())
                    .add(entry);
        }
    }

    /** Checks documents. It may take a while, and may run on any thread. */
    public static Diagnosis of(List<Document> documents, Document sandboxPalette) {
        return new Diagnosis(Project.check(documents, sandboxPalette));
    }

    private static Entry trace(Finding finding, Element element) {
        if (element.is("Argument")) {
            return new Entry(finding, Address.of(element.parent().orElse(element)), element.value("Name"));
        }
        int offset = finding.location().offset();
        String field = element.attributes().stream()
                .filter(attribute -> attribute.start() <= offset && offset < attribute.end())
                .map(Attribute::name)
                .findFirst()
                .orElse("");
        Matcher missing = MISSING.matcher(finding.message());
        return new Entry(finding, Address.of(element), missing.find() ? missing.group(1) : field);
    }

    public Project project() {
        return project;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public List<Entry> at(Address element) {
        return byElement.getOrDefault(element, List.of());
    }
}
