package dev.wits.workspace.compare;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.DiffEntry.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what changed between two versions of a project, in elements rather than lines. */
public final class Diff {
    private final Fingerprints prints;
    private final NodeIds identities = new NodeIds();
    private final Matching matching;
    private final List<DiffEntry> changes = new ArrayList<>();

    private Diff(List<Element> before, List<Element> after, Fingerprints prints) {
        this.prints = prints;
        matching = new Matching(before, after, prints);
    }

    /** Compares files that are well-formed. Which file a definition is in, and how the XML is laid out, do not count. */
    public static List<DiffEntry> between(List<Document> before, List<Document> after, Document sandboxPalette) {
        List<Element> olds = Document.definitionsIn(before);
        List<Element> nows = Document.definitionsIn(after);
        Fingerprints prints = new Fingerprints(
                List.of(Project.declaredIn(before, sandboxPalette), Project.declaredIn(after, sandboxPalette)));
        Diff diff = new Diff(olds, nows, prints);
        nows.forEach(diff::visit);
        olds.forEach(old -> diff.noteIfRemoved(old, Optional.empty()));
        return List.copyOf(diff.changes);
    }

    private void visit(Element now) {
        Element old = matching.earlier(now).orElse(null);
        if (old == null) {
            note(Kind.ADDED, now, summaryOf(now));
            visitSurvivorsIn(now);
        } else if (now.is(Parts.LAYOUT)) {
            if (prints.of(old) != prints.of(now)) {
                note(Kind.CHANGED, now, "positions, frames or notes");
            }
        } else {
            compare(old, now);
        }
    }

    /** What is inside something new is new too, and goes without saying, unless it was moved there. */
    private void visitSurvivorsIn(Element added) {
        for (Element child : added.children()) {
            if (matching.earlier(child).isPresent()) {
                visit(child);
            } else {
                visitSurvivorsIn(child);
            }
        }
    }

    private void compare(Element old, Element now) {
        Element oldParent = old.parent().orElseThrow();
        if (oldParent.parent().isPresent() && !matching.later(oldParent).equals(now.parent())) {
            note(Kind.MOVED, now, "from " + identities.pathOf(oldParent));
        }
        if (prints.outsideOf(old) != prints.outsideOf(now)) {
            note(Kind.CHANGED, now, String.join(", ", differences(old, now)));
        }
        Set<Element> inOrder = new HashSet<>();
        List<Element> oldOrder = old.children().stream()
                .flatMap(child -> matching.later(child).stream())
                .filter(child -> child.parent().equals(Optional.of(now)))
                .toList();
        Set<Element> stayed = Set.copyOf(oldOrder);
        List<Element> newOrder =
                now.children().stream().filter(stayed::contains).toList();
        CommonSubsequence.common(oldOrder, newOrder, Element::equals, (child, same) -> inOrder.add(child));
        Element previous = null;
        for (Element child : now.children()) {
            if (stayed.contains(child) && !inOrder.contains(child)) {
                note(Kind.MOVED, child, previous == null ? "to the front" : "to after " + NodeIds.label(previous));
            }
            visit(child);
            previous = child;
        }
        old.children().forEach(child -> noteIfRemoved(child, Optional.of(now)));
    }

    private List<String> differences(Element old, Element now) {
        List<String> differences = new ArrayList<>();
        if (!now.tag().equalsIgnoreCase(old.tag())) {
            differences.add(old.tag() + " → " + now.tag());
        }
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(now.attributes().stream(), old.attributes().stream())
                .map(Attribute::name)
                .filter(names::add)
                .filter(name -> !valueOf(old, name).equals(valueOf(now, name)))
                .forEach(name -> differences.add(name + " " + valueOf(old, name) + " → " + valueOf(now, name)));
        if (!prints.meaningOfText(old).equals(prints.meaningOfText(now))) {
            boolean isShort = !(old.text() + now.text()).contains("\n");
            differences.add(isShort ? quoted(old.text()) + " → " + quoted(now.text()) : "its text");
        }
        return differences;
    }

    private String valueOf(Element element, String attribute) {
        return element.attribute(attribute)
                .map(given -> quoted(prints.meaningOf(element, given)))
                .orElse("(not set)");
    }

    private static String quoted(String value) {
        return '"' + value.replace("\n", "\\n") + '"';
    }

    private static String summaryOf(Element element) {
        String settings = element.attributes().stream()
                .filter(given -> !given.is("Id") && !given.is("Name"))
                .map(given -> " " + given.name() + "=" + quoted(given.value()))
                .collect(Collectors.joining());
        return element.tag() + settings;
    }

    private void noteIfRemoved(Element old, Optional<Element> from) {
        if (matching.later(old).isEmpty()) {
            changes.add(new DiffEntry(Kind.REMOVED, old, from, identities.pathOf(old), summaryOf(old)));
        }
    }

    private void note(Kind kind, Element now, String detail) {
        changes.add(new DiffEntry(kind, now, Optional.of(now), identities.pathOf(now), detail));
    }
}
