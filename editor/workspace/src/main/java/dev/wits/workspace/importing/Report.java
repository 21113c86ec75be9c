package dev.wits.workspace.importing;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects the problems of an import. Each names what it is about. */
final class Report {
    private final List<Finding> findings = new ArrayList<>();
    private final Set<Element> faulty = new HashSet<>();

    void add(Finding finding) {
        findings.add(finding);
    }

    void error(Element element, String message) {
        error(element, element.location(), message);
    }

    void error(Element element, Location location, String message) {
        faulty.add(element);
        error(new Origin(location, element.toString()), message);
    }

    void error(Origin origin, String message) {
        add(origin.location().error(origin.label() + ": " + message));
    }

    void warning(Element element, String message) {
        warning(Origin.of(element), message);
    }

    void warning(Origin origin, String message) {
        add(origin.location().warning(origin.label() + ": " + message));
    }

    /** Returns the XML elements that have an error. */
    Set<Origin> faultyElements() {
        return faulty.stream().map(Origin::of).collect(Collectors.toSet());
    }

    boolean hasErrors() {
        return findings.stream().anyMatch(Finding::isError);
    }

    List<Finding> findings() {
        return findings.stream().distinct().sorted(Finding.READING_ORDER).toList();
    }
}
