package dev.wits.workspace.merge;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.ElementMatcher;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.compare.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds what both sides have added to one parent: under one id, under one new name, or alike and at one place. */
final class CommonAdditions {
    private final MergeTree tree;
    private final MergeNode parent;
    private final Element ours;
    private final Element theirs;
    private final BiMap<Element, Element> found = HashBiMap.create();

    CommonAdditions(MergeTree tree, MergeNode parent, Element ours, Element theirs) {
        this.tree = tree;
        this.parent = parent;
        this.ours = ours;
        this.theirs = theirs;
    }

    /** Maps each of our additions that has a twin to it. */
    Map<Element, Element> find() {
        if (additionsIn(ours).isEmpty() || additionsIn(theirs).isEmpty()) {
            return found;
        }
        Set<String> oldNames = parent.base == null
                ? Set.of()
                : parent.base.children().stream().map(Fingerprints::nameOf).collect(Collectors.toSet());
        pairBy(element -> element.value("Id"));
        pairBy(element -> element.isNode() || oldNames.contains(Fingerprints.nameOf(element))
                ? ""
                : Fingerprints.nameOf(element));
        Map<Element, Integer> places = new HashMap<>();
        notePlaces(ours, MergeSide.THEIRS, theirs, places);
        notePlaces(theirs, MergeSide.OURS, ours, places);
        pairBy(element -> places.get(element) + " " + contentOf(element));
        return found;
    }

    /** A place is known by the last sibling before it that both sides have here. */
    private void notePlaces(Element version, MergeSide other, Element otherVersion, Map<Element, Integer> places) {
        int place = -1;
        for (Element child : version.children()) {
            places.put(child, place);
            MergeNode known = tree.find(child).orElse(null);
            Element there = known == null ? null : other.of(known);
            if (known != null && there != null && there.parent().equals(Optional.of(otherVersion))) {
                place = known.model().start();
            }
        }
    }

    /** Two wrappers are alike only if they wrap the same old elements. */
    private String contentOf(Element added) {
        List<Integer> content = new ArrayList<>(List.of(tree.prints.of(added)));
        for (Element inner : Matching.descendants(added)) {
            content.add(
                    tree.find(inner).map(node -> node.base).map(Element::start).orElse(-1));
        }
        return content.toString();
    }

    private void pairBy(Function<Element, String> key) {
        found.putAll(ElementMatcher.inOrder(additionsIn(ours), additionsIn(theirs), key));
    }

    private List<Element> additionsIn(Element version) {
        return version.children().stream()
                .filter(child -> tree.find(child).isEmpty() && !found.containsKey(child) && !found.containsValue(child))
                .toList();
    }
}
