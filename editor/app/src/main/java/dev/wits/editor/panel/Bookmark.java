package dev.wits.editor.panel;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes down what a tab shows, in a way that still finds it after its file has gained or lost other definitions. */
final class Bookmark {
    private static final String SEPARATOR = "\t";

    private Bookmark() {}

    /** Returns the file, then the definition's tag and name, then the tag and the way down to a part of it. */
    static String of(Workspace workspace, Address subject) {
        Element element = workspace
                .find(subject)
                .filter(unused -> !subject.path().isEmpty())
                .orElse(null);
        if (element == null) {
            return subject.file();
        }
        return Stream.concat(
                        Stream.of(subject.file(), nameOf(NodeIds.definitionOf(element))),
                        subject.path().stream().skip(1).map(String::valueOf))
                .collect(Collectors.joining(SEPARATOR));
    }

    static Optional<Address> find(Workspace workspace, String bookmark) {
        List<String> parts = List.of(bookmark.split(SEPARATOR, -1));
        Optional<Document> file = workspace.document(parts.get(0));
        if (parts.size() == 1) {
            return file.map(document -> Address.ofFile(document.name()));
        }
        Optional<Address> found = Document.definitionsIn(file.stream().toList()).stream()
                .filter(definition -> nameOf(definition).equals(parts.get(1)))
                .findFirst()
                .map(Address::of);
        for (String index : parts.subList(2, parts.size())) {
            found = found.filter(unused -> index.matches("[0-9]{1,6}")).map(at -> at.child(Integer.parseInt(index)));
        }
        return found.filter(address -> workspace.find(address).isPresent());
    }

    private static String nameOf(Element definition) {
        return (DefinitionGroup.of(definition) + " " + definition.value("Name")).replaceAll("\\s", " ");
    }
}
