package dev.wits.workspace.edit;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where an element stands: its file, and its place among its siblings at each level. Every edit reads its document
 * afresh, so views hold addresses rather than elements.
 */
public record Address(String file, List<Integer> path) {
    public Address {
        path = List.copyOf(path);
    }

    /** Returns the address of a file's outermost element, which also stands for the file. */
    public static Address ofFile(String file) {
        return new Address(file, List.of());
    }

    public static Address of(Element element) {
        return element.parent()
                .map(parent -> of(parent).child(parent.children().indexOf(element)))
                .orElseGet(() -> ofFile(element.source().name()));
    }

    public static List<Address> ofAll(List<Element> elements) {
        return elements.stream().map(Address::of).toList();
    }

    public Optional<Element> find(Document document) {
        return document.root().flatMap(this::below);
    }

    Optional<Element> below(Element root) {
        Optional<Element> found = Optional.of(root);
        for (int index : path) {
            found = found.filter(at -> index < at.children().size())
                    .map(at -> at.children().get(index));
        }
        return found;
    }

    public Address child(int index) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(index);
        return new Address(file, longer);
    }

    /** Returns the address of the definition that it stands in. */
    public Address definition() {
        return new Address(file, path.subList(0, Math.min(1, path.size())));
    }

    /** Returns whether another address is this one or lies inside it. */
    public boolean contains(Address other) {
        return file.equals(other.file)
                && other.path.size() >= path.size()
                && other.path.subList(0, path.size()).equals(path);
    }

    /** Returns where this element stands once another, which does not contain it, has gone. */
    public Address without(Address removed) {
        return shifted(removed, -1);
    }

    /** Returns where this element stands once another has been put in. */
    public Address with(Address inserted) {
        return shifted(inserted, 1);
    }

    private Address shifted(Address from, int by) {
        int level = from.path.size() - 1;
        if (!new Address(from.file, from.path.subList(0, level)).contains(this)
                || path.size() <= level
                || path.get(level) < from.path.get(level)) {
            return this;
        }
        List<Integer> shifted = new ArrayList<>(path);
        shifted.set(level, path.get(level) + by);
        return new Address(file, shifted);
    }
}
