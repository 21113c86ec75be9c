package dev.wits.workspace.compare;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Merges the order of one element's children. Those that all three versions have there are the anchors, and each of the
 * others follows the anchor that it follows on its own side. The parent stands for both ends of the list.
 */
final class Ordering {
    private final Trios trios;
    private final Trio parent;
    private final List<Trio> ours;
    private final List<Trio> theirs;
    private final Set<Trio> onBothSides;
    private final Set<Trio> anchors;
    private final List<Trio> merged = new ArrayList<>();

    /** Where each newcomer stands among the children of the base, those that are gone included. */
    private final Map<Trio, Long> ranks = new HashMap<>();

    private boolean isAgreed = true;

    Ordering(Trios trios, Trio parent) {
        this.trios = trios;
        this.parent = parent;
        ours = staying(parent.ours);
        theirs = staying(parent.theirs);
        onBothSides = new HashSet<>(ours);
        onBothSides.retainAll(new HashSet<>(theirs));
        List<Trio> base = staying(parent.base);
        anchors = new HashSet<>(base);
        anchors.retainAll(onBothSides);
        rank(parent.theirs);
        rank(parent.ours);

        List<Trio> order = settle(anchorsIn(base), anchorsIn(ours), anchorsIn(theirs));
        weave(order);
        if (orderMatters()) {
            isAgreed &= placesAreClear(Side.OURS, ours, order) && placesAreClear(Side.THEIRS, theirs, order);
        }
    }

    List<Trio> children() {
        return merged;
    }

    /** Returns false if the sides ask for two orders, or if it is unclear where a child belongs. */
    boolean isAgreed() {
        return isAgreed;
    }

    private boolean orderMatters() {
        return !parent.equals(trios.root) && !parent.model().is(Definitions.BLACKBOARD);
    }

    private List<Trio> staying(@Nullable Element version) {
        return trios.childrenOf(version).stream()
                .filter(child -> parent.equals(child.parent))
                .toList();
    }

    private List<Trio> anchorsIn(List<Trio> children) {
        return children.stream().filter(anchors::contains).toList();
    }

    /** Cuts the anchors wherever neither side has moved one across, and settles the order of each stretch. */
    private List<Trio> settle(List<Trio> old, List<Trio> mine, List<Trio> other) {
        List<Trio> order = new ArrayList<>();
        Set<Trio> seen = new HashSet<>();
        for (int end = 1; end <= old.size(); end++) {
            seen.addAll(List.of(old.get(end - 1), mine.get(end - 1), other.get(end - 1)));
            if (seen.size() == end) {
                int start = order.size();
                Optional<List<Trio>> agreed =
                        Trio.settle(old.subList(start, end), mine.subList(start, end), other.subList(start, end));
                isAgreed &= agreed.isPresent();
                order.addAll(agreed.orElse(mine.subList(start, end)));
            }
        }
        return order;
    }

    /** Ranks by the old sibling before, and then by the old sibling after. The layout stays last. */
    private void rank(@Nullable Element version) {
        List<Trio> children = trios.childrenOf(version);
        long previous = 0;
        for (Trio child : children) {
            previous = oldOffsetOf(child).orElse(previous);
            ranks.put(child, (child.model().is(Parts.LAYOUT) ? Integer.MAX_VALUE : previous) << Integer.SIZE);
        }
        long next = Integer.MAX_VALUE;
        for (int i = children.size() - 1; i >= 0; i--) {
            next = oldOffsetOf(children.get(i)).orElse(next);
            ranks.merge(children.get(i), next, Long::sum);
        }
    }

    private Optional<Long> oldOffsetOf(Trio child) {
        return Optional.ofNullable(child.base)
                .filter(old -> trios.parentOf(old).equals(parent))
                .map(old -> (long) old.start());
    }

    private void weave(List<Trio> order) {
        Map<Trio, List<Trio>> ourRuns = runsIn(ours);
        Map<Trio, List<Trio>> theirRuns = runsIn(theirs);
        weave(ourRuns.getOrDefault(parent, List.of()), theirRuns.getOrDefault(parent, List.of()));
        for (Trio anchor : order) {
            merged.add(anchor);
            weave(ourRuns.getOrDefault(anchor, List.of()), theirRuns.getOrDefault(anchor, List.of()));
        }
    }

    /** Returns the newcomers that follow each anchor. */
    private Map<Trio, List<Trio>> runsIn(List<Trio> side) {
        Map<Trio, List<Trio>> runs = new HashMap<>();
        Trio anchor = parent;
        for (Trio child : side) {
            if (anchors.contains(child)) {
                anchor = child;
            } else {
                runs.computeIfAbsent(anchor, unused -> new ArrayList<>()).add(child);
            }
        }
        return runs;
    }

    /** Joins two runs of newcomers. One that both sides have brought stands where ours has it. */
    private void weave(List<Trio> ourRun, List<Trio> theirRun) {
        Set<Trio> toCome = new HashSet<>(ourRun);
        Set<Trio> inTheirRun = new HashSet<>(theirRun);
        Deque<Trio> ourRest = new ArrayDeque<>(ourRun);
        for (Trio their : theirRun) {
            if (!onBothSides.contains(their)) {
                while (!ourRest.isEmpty()
                        && !inTheirRun.contains(ourRest.element())
                        && ranks.getOrDefault(ourRest.element(), 0L) <= ranks.getOrDefault(their, 0L)) {
                    takeFirst(ourRest, toCome);
                }
                merged.add(their);
            } else if (toCome.contains(their)) {
                while (toCome.contains(their)) {
                    takeFirst(ourRest, toCome);
                }
            } else if (their.base != null || !isDeclaration(their)) {
                isAgreed = false;
            }
        }
        merged.addAll(ourRest);
    }

    private void takeFirst(Deque<Trio> run, Set<Trio> toCome) {
        toCome.remove(run.element());
        merged.add(run.remove());
    }

    private boolean isDeclaration(Trio child) {
        Element element = child.model();
        return !orderMatters()
                || element.is(Parts.OWN_VARIABLE, Parts.BLACKBOARD_VARIABLE)
                || Fingerprints.isOneOfAKind(element);
    }

    /** Returns whether the other side has left the neighbours of all that this side added or moved. */
    private boolean placesAreClear(Side side, List<Trio> children, List<Trio> order) {
        Map<Trio, Trio> successors = new HashMap<>();
        Trio last = parent;
        for (Trio anchor : order) {
            successors.put(last, anchor);
            last = anchor;
        }
        successors.put(last, parent);

        List<Trio> closed = new ArrayList<>(children);
        closed.add(parent);
        Trio previous = parent;
        boolean hasNewcomers = false;
        for (Trio next : closed) {
            if (!anchors.contains(next) && !next.equals(parent)) {
                hasNewcomers = true;
                continue;
            }
            boolean wereParted = !next.equals(successors.get(previous));
            boolean isNewPlace = hasNewcomers || isReordered(previous, side) || isReordered(next, side);
            boolean areConfused = isConfused(previous, side.other()) || isConfused(next, side.other());
            if ((hasNewcomers && wereParted) || (isNewPlace && areConfused && !ours.equals(theirs))) {
                return false;
            }
            previous = next;
            hasNewcomers = false;
        }
        return true;
    }

    private boolean isReordered(Trio anchor, Side side) {
        return !anchor.equals(parent) && trios.isReordered(anchor, side);
    }

    private boolean isConfused(Trio anchor, Side side) {
        return !anchor.equals(parent) && trios.doubtOf(anchor, side) == Doubt.CONFUSED;
    }
}
