package dev.wits.importers.translation;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the problems of an import. Each names what it is about. */
public final class ImportReport {
    private final List<Finding> findings = new ArrayList<>();
    private final Set<SourceRef> faulty = new HashSet<>();

    public void add(Finding finding) {
        findings.add(finding);
    }

    public void error(Element element, String message) {
        error(element, element.location(), message);
    }

    public void error(Element element, Location location, String message) {
        faulty.add(SourceRef.of(element));
        error(new SourceRef(location, element.toString()), message);
    }

    public void error(SourceRef origin, String message) {
        add(origin.location().error(origin.label() + ": " + message));
    }

    public void warning(Element element, String message) {
        warning(SourceRef.of(element), message);
    }

    public void warning(SourceRef origin, String message) {
        add(origin.location().warning(origin.label() + ": " + message));
    }

    /** Returns the XML elements that have an error. */
    public Set<SourceRef> faultyElements() {
        return Set.copyOf(faulty);
    }

    public boolean hasErrors() {
        return findings.stream().anyMatch(Finding::isError);
    }

    public List<Finding> findings() {
        return findings.stream().distinct().sorted(Finding.READING_ORDER).toList();
    }
}
