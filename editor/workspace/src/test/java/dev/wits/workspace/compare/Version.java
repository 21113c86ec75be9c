package dev.wits.workspace.compare;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A version of a file, by the identities of its elements. */
final class Version {
    private final Map<Integer, Draft> elements = new HashMap<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final Map<Integer, Integer> places = new HashMap<>();
    private final Map<Integer, Boolean> crossed = new HashMap<>();

    Version(Draft root) {
        for (Draft element : root.all()) {
            elements.put(element.identity, element);
            for (Draft child : element.children) {
                parents.put(child.identity, element.identity);
                places.put(child.identity, places.size());
            }
        }
    }

    Set<Integer> identities() {
        return elements.keySet();
    }

    boolean has(int identity) {
        return elements.containsKey(identity);
    }

    Draft get(int identity) {
        return elements.get(identity);
    }

    int parentOf(int identity) {
        return parents.getOrDefault(identity, -1);
    }

    List<Integer> childrenOf(int identity) {
        return has(identity)
                ? get(identity).children.stream().map(child -> child.identity).toList()
                : List.of();
    }

    /** Returns a negative number if one stands before the other in a parent, and 0 if they are not both there. */
    int order(int parent, int one, int other) {
        boolean areBothThere = has(one) && has(other) && parentOf(one) == parent && parentOf(other) == parent;
        return areBothThere && one != other ? Integer.compare(places.get(one), places.get(other)) : 0;
    }

    /** Returns whether it has passed one of its siblings since the base, or been passed. */
    boolean hasCrossed(int identity, Version base) {
        int parent = parentOf(identity);
        return crossed.computeIfAbsent(
                identity,
                unused -> childrenOf(parent).stream()
                        .anyMatch(sibling ->
                                order(parent, identity, sibling) * base.order(parent, identity, sibling) < 0));
    }

    /** Names each step from the base to here: an element added, deleted or moved, or an attribute changed. */
    Set<String> stepsFrom(Version base) {
        Set<String> steps = new HashSet<>();
        base.identities().stream().filter(old -> !has(old)).forEach(old -> steps.add("delete " + old));
        elements.forEach((identity, element) -> {
            if (!base.has(identity)) {
                steps.add("add " + identity + element.attributes);
                return;
            }
            Map<String, String> old = base.get(identity).attributes;
            Set<String> names = new HashSet<>(old.keySet());
            names.addAll(element.attributes.keySet());
            names.stream()
                    .filter(name -> !old.getOrDefault(name, "").equals(element.attributes.getOrDefault(name, "")))
                    .forEach(name -> steps.add("set " + identity + name + element.attributes.get(name)));
            if (parentOf(identity) != base.parentOf(identity)) {
                steps.add("move " + identity + " to " + parentOf(identity));
            }
            for (int i = movesAmong(identity, base); i > 0; i--) {
                steps.add("reorder " + childrenOf(identity) + i);
            }
        });
        return steps;
    }

    /** Counts the moves among an element's children: those that were made, and at least the fewest that would do. */
    private int movesAmong(int parent, Version base) {
        List<Integer> old = base.childrenOf(parent);
        List<Integer> kept = childrenOf(parent).stream().filter(old::contains).toList();
        int[] longest = new int[kept.size()];
        int inOrder = 0;
        int made = 0;
        for (int i = 0; i < kept.size(); i++) {
            longest[i] = 1;
            for (int j = 0; j < i; j++) {
                if (old.indexOf(kept.get(j)) < old.indexOf(kept.get(i))) {
                    longest[i] = Math.max(longest[i], longest[j] + 1);
                }
            }
            inOrder = Math.max(inOrder, longest[i]);
            made += get(kept.get(i)).wasMoved ? 1 : 0;
        }
        return Math.max(made, kept.size() - inOrder);
    }
}
