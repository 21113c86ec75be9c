package dev.wits.workspace.form;

import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.NameType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.TextOffsets;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** A checked project, with each problem traced to the element and the field that it is about. */
public final class Diagnosis {
    private final Project project;

    final UsedNames vocabulary;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Address, List<Entry>> byElement;

    /**
     * A problem.
     *
     * @param field the field at fault, or "" if it is the element as a whole
     * @param written what that field held
     * @param index where in that the trouble starts
     */
    public record Entry(Finding finding, Address element, String field, String written, int index) {
        /** Returns the cause and the remedy as a sentence, with no XML in it unless the file's text is at fault. */
        public String message() {
            return element.path().isEmpty() ? ProblemWording.sentence(finding.message()) : ProblemWording.of(finding);
        }
    }

    private Diagnosis(Project project, UsedNames vocabulary, List<Finding> findings) {
        this.project = project;
        this.vocabulary = vocabulary;
        Map<String, Document> files = new HashMap<>();
        project.files().forEach(file -> files.put(file.name(), file));
        for (Finding finding : findings) {
            Entry entry = Optional.ofNullable(files.get(finding.file()))
                    .flatMap(file -> file.elementAt(finding.location().offset()))
                    .map(element -> trace(finding, element))
                    .orElseGet(() -> new Entry(finding, Address.ofFile(finding.file()), "", "", 0));
            entries.add(entry);
        }
        byElement = entries.stream().collect(Collectors.groupingBy(Entry::element));
    }

    /** Checks documents. It may take a while, and may run on any thread. */
    public static Diagnosis of(List<Document> documents, Document sandboxPalette) {
        Project project = Project.check(documents, sandboxPalette);
        return new Diagnosis(project, new UsedNames(project), project.problems());
    }

    /** Checks documents as a game does, whose own palette always applies. */
    public static Diagnosis ofGame(List<Document> documents, Document gamePalette) {
        Project project = Project.checkForGame(documents, gamePalette);
        return new Diagnosis(project, new UsedNames(project), project.problems());
    }

    /** Returns what these documents declare, for what cannot wait until they have been checked. */
    public Declarations declaredIn(List<Document> documents) {
        return project.files().equals(documents)
                ? project.declarations()
                : Project.declaredIn(documents, project.palette());
    }

    /** Returns it with more problems in the same files, such as those of scripts and of levels. */
    public Diagnosis with(List<Finding> problems) {
        if (problems.isEmpty()) {
            return this;
        }
        List<Finding> all = new ArrayList<>(entries.stream().map(Entry::finding).toList());
        all.addAll(problems);
        all.sort(Finding.READING_ORDER);
        return new Diagnosis(project, vocabulary, all);
    }

    /** Returns it with the names of the levels' markers, regions and links, which fields then offer. */
    public Diagnosis knowing(Function<NameType, List<String>> inLevels) {
        List<Finding> findings = entries.stream().map(Entry::finding).toList();
        return new Diagnosis(project, vocabulary.with(inLevels), findings);
    }

    private static Entry trace(Finding finding, Element element) {
        int offset = finding.location().offset();
        if (finding.cause() instanceof FindingCause.Omitted omitted) {
            return new Entry(finding, Address.of(element), omitted.attribute(), "", 0);
        }
        if (element.is(Parts.ARGUMENT) && !element.value("Name").isEmpty()) {
            return inText(finding, element, element.parent().orElse(element), element.value("Name"));
        }
        if (element.is(TreeNodes.SCRIPT) && offset >= element.contentStart()) {
            return inText(finding, element, element, FormField.SCRIPT.name());
        }
        for (Attribute attribute : element.attributes()) {
            if (attribute.start() <= offset && offset < attribute.end()) {
                int index = indexOf(
                        offset,
                        attribute.value().length(),
                        i -> attribute.locationOf(i).offset());
                return new Entry(finding, Address.of(element), attribute.name(), attribute.value(), index);
            }
        }
        return new Entry(finding, Address.of(element), "", "", 0);
    }

    private static Entry inText(Finding finding, Element holder, Element owner, String field) {
        int[] offsets = TextOffsets.of(holder);
        int length = Math.min(offsets.length, holder.text().length());
        int index = indexOf(finding.location().offset(), length, i -> offsets[i]);
        return new Entry(finding, Address.of(owner), field, holder.text(), index);
    }

    /** Returns the first character of a text that was written at or after an offset of its file. */
    private static int indexOf(int offset, int length, IntUnaryOperator offsetOf) {
        int low = 0;
        int high = length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (offsetOf.applyAsInt(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public Project project() {
        return project;
    }

    /** Returns whether anything stops the project from running. */
    public boolean hasErrors() {
        return entries.stream().anyMatch(entry -> entry.finding().isError());
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public List<Entry> at(Address element) {
        return byElement.getOrDefault(element, List.of());
    }

    public List<Entry> at(Address element, String field) {
        return at(element).stream()
                .filter(entry -> entry.field().equalsIgnoreCase(field))
                .toList();
    }

    /** Returns the element that a problem is about, as it was when it was checked. */
    public Optional<Element> subjectOf(Entry problem) {
        return project.files().stream()
                .filter(file -> file.name().equals(problem.element().file()))
                .findFirst()
                .flatMap(problem.element()::find);
    }

    /** Returns the names of the regions that scenarios, tests and levels have. */
    public Set<String> regions() {
        return vocabulary.about(UsedNames.Topic.REGION);
    }
}
