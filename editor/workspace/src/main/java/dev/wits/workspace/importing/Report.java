package dev.wits.workspace.importing;

import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Collects the problems of an import. Each names the element that it is about. */
final class Report {
    private final List<Finding> findings = new ArrayList<>();

    void error(Element element, String message) {
        error(element, element.location(), message);
    }

    void error(Element element, Location location, String message) {
        findings.add(location.error(element + ": " + message));
    }

    void warning(Element element, String message) {
        findings.add(element.location().warning(element + ": " + message));
    }

    boolean hasErrors() {
        return findings.stream().anyMatch(Finding::isError);
    }

    List<Finding> findings() {
        return findings.stream().distinct().sorted(Finding.READING_ORDER).toList();
    }
}
