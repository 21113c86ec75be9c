package dev.wits.workspace.compare;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The merge of three versions whose identities are known. It shares no code with the merger. */
final class TrueMerge {
    private final Version base;
    private final Version ours;
    private final Version theirs;
    private final Map<Integer, Map<String, String>> attributes = new HashMap<>();
    private final Map<Integer, List<Integer>> children = new HashMap<>();
    private boolean conflicts;

    TrueMerge(Version base, Version ours, Version theirs) {
        this.base = base;
        this.ours = ours;
        this.theirs = theirs;
        Set<Integer> all = new TreeSet<>(ours.identities());
        all.addAll(theirs.identities());
        all.forEach(this::merge);
        conflicts |= sizeOf(-1) != attributes.size() + 1
                || !children.keySet().stream().allMatch(this::hasAnOrder);
    }

    boolean conflicts() {
        return conflicts;
    }

    /** Counts the steps of the history. One that both sides took counts once. */
    int steps() {
        Set<String> steps = new HashSet<>(ours.stepsFrom(base));
        steps.addAll(theirs.stepsFrom(base));
        return steps.size();
    }

    boolean gives(Element root) {
        return !conflicts && is(childrenOf(-1).get(0), root);
    }

    private void merge(int identity) {
        Version side = ours.has(identity) ? ours : theirs;
        if (ours.has(identity) && theirs.has(identity)) {
            mergeBoth(identity);
        } else if (!base.has(identity)) {
            keep(identity, side.get(identity).attributes, side.parentOf(identity));
        } else {
            conflicts |= !side.get(identity).attributes.equals(base.get(identity).attributes)
                    || side.parentOf(identity) != base.parentOf(identity)
                    || isReordered(identity, side);
        }
    }

    private void mergeBoth(int identity) {
        Map<String, String> mine = ours.get(identity).attributes;
        Map<String, String> other = theirs.get(identity).attributes;
        conflicts |= !base.has(identity) && !mine.equals(other);
        Map<String, String> old = base.has(identity) ? base.get(identity).attributes : Map.of();
        Map<String, String> merged = new HashMap<>(mine);
        merged.putAll(other);
        merged.replaceAll((name, unused) -> settle(old.get(name), mine.get(name), other.get(name)));
        merged.values().removeIf(Objects::isNull);
        conflicts |= ours.parentOf(identity) != theirs.parentOf(identity)
                && (isReordered(identity, ours) || isReordered(identity, theirs));
        keep(identity, merged, settle(base.parentOf(identity), ours.parentOf(identity), theirs.parentOf(identity)));
    }

    private boolean isReordered(int identity, Version side) {
        return side.get(identity).wasMoved && side.hasCrossed(identity, base);
    }

    private <T> T settle(T old, T mine, T other) {
        conflicts |= !Objects.equals(old, mine) && !Objects.equals(old, other) && !Objects.equals(mine, other);
        return Objects.equals(old, mine) ? other : mine;
    }

    private void keep(int identity, Map<String, String> merged, int parent) {
        attributes.put(identity, merged);
        children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(identity);
    }

    /** What is in a deleted element, or inside itself, is not counted. */
    private int sizeOf(int identity) {
        return 1 + childrenOf(identity).stream().mapToInt(this::sizeOf).sum();
    }

    private List<Integer> childrenOf(int identity) {
        return children.getOrDefault(identity, List.of());
    }

    private boolean hasAnOrder(int parent) {
        List<Integer> rest = new ArrayList<>(childrenOf(parent));
        List<Integer> first;
        do {
            first = mayComeFirst(parent, rest);
        } while (rest.removeAll(first));
        return rest.isEmpty();
    }

    private List<Integer> mayComeFirst(int parent, List<Integer> siblings) {
        return siblings.stream()
                .filter(first -> siblings.stream().noneMatch(rival -> mustPrecede(parent, rival, first)))
                .toList();
    }

    /** A side's order stands, unless the other side has changed it, or has reordered one of the two. */
    private boolean mustPrecede(int parent, int one, int other) {
        int mine = ours.order(parent, one, other);
        int their = theirs.order(parent, one, other);
        if (mine != 0 && their != 0) {
            int old = base.order(parent, one, other);
            if (isMovedByEachSide(one, other) || isMovedByEachSide(other, one)) {
                return false;
            }
            if (old == 0 && mine != their && (hasCrossed(one) || hasCrossed(other))) {
                return false;
            }
            return (mine < 0 && (their < 0 || old >= 0)) || (their < 0 && old >= 0);
        }
        Version silent = mine == 0 ? ours : theirs;
        return mine + their < 0 && !silent.hasCrossed(one, base) && !silent.hasCrossed(other, base);
    }

    private boolean isMovedByEachSide(int byUs, int byThem) {
        return isReordered(byUs, ours) && isReordered(byThem, theirs);
    }

    private boolean hasCrossed(int identity) {
        return ours.hasCrossed(identity, base) || theirs.hasCrossed(identity, base);
    }

    private boolean is(int identity, Element element) {
        Map<String, String> written = new HashMap<>();
        element.attributes().forEach(attribute -> written.put(attribute.name(), attribute.value()));
        return element.is((ours.has(identity) ? ours : theirs).get(identity).tag)
                && written.equals(attributes.get(identity))
                && childrenOf(identity).size() == element.children().size()
                && are(identity, childrenOf(identity), element.children());
    }

    private boolean are(int parent, List<Integer> siblings, List<Element> elements) {
        return siblings.isEmpty()
                || mayComeFirst(parent, siblings).stream()
                        .anyMatch(first -> is(first, elements.get(0))
                                && are(
                                        parent,
                                        siblings.stream()
                                                .filter(other -> !other.equals(first))
                                                .toList(),
                                        elements.subList(1, elements.size())));
    }
}
