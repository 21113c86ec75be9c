package dev.wits.testkit.preview;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Tells which parts of a project have errors that would matter to a score. */
final class PreviewErrors {
    private static final List<String> LABELS = List.of("name", "id", "for");

    private final Declarations declarations;
    private final Map<Element, List<Finding>> byElement = new HashMap<>();

    PreviewErrors(Project project) {
        declarations = project.declarations();
        Map<String, Document> files = new HashMap<>();
        project.files().forEach(file -> files.put(file.name(), file));
        for (Finding error : project.problems()) {
            Document file = error.isError() ? files.get(error.file()) : null;
            Element at = file == null
                    ? null
                    : file.elementAt(error.location().offset()).orElse(null);
            if (at != null) {
                Element owner = at.is(Parts.ARGUMENT) ? at.parent().orElse(at) : at;
                byElement.computeIfAbsent(owner, unused -> new ArrayList<>()).add(error);
            }
        }
    }

    /** Returns what is wrong with a node itself, leaving aside what it holds. */
    Optional<String> in(CheckedNode node) {
        Element element = node.element();
        // An option that has no name, or does nothing yet, can still be scored.
        boolean settingsOnly = node.is(ScoringParts.OPTION) || node.is(Definitions.UTILITY);
        return byElement.getOrDefault(element, List.of()).stream()
                .filter(error -> attributeAt(element, error)
                        .map(name -> !LABELS.contains(name))
                        .orElse(!settingsOnly))
                .map(Finding::message)
                .findFirst()
                .or(() -> unread(node));
    }

    /** While a blackboard is missing, what may be one of its variables is left unread, but is not reported. */
    private Optional<String> unread(CheckedNode node) {
        return declarations.parametersOf(node.element(), node.type()).stream()
                .filter(parameter -> parameter.required() && !node.arguments().containsKey(parameter.name()))
                .map(parameter -> parameter.name() + " cannot be read; check the blackboard")
                .findFirst();
    }

    private static Optional<String> attributeAt(Element element, Finding error) {
        int offset = error.location().offset();
        return element.attributes().stream()
                .filter(attribute -> attribute.start() <= offset && offset < attribute.end())
                .map(attribute -> attribute.name().toLowerCase(Locale.ROOT))
                .findFirst();
    }
}
