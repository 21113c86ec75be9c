package dev.wits.workspace.merge;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.compare.MatchDoubt;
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
final class ChildOrderMerge {
    private final MergeTree tree;
    private final MergeNode parent;
    private final List<MergeNode> ours;
    private final List<MergeNode> theirs;
    private final Set<MergeNode> onBothSides;
    private final Set<MergeNode> anchors;
    final List<MergeNode> merged = new ArrayList<>();

    /** Where each newcomer stands among the children of the base, those that are gone included. */
    private final Map<MergeNode, Long> ranks = new HashMap<>();

    private boolean isAgreed = true;

    ChildOrderMerge(MergeTree tree, MergeNode parent) {
        this.tree = tree;
        this.parent = parent;
        ours = staying(parent.ours);
        theirs = staying(parent.theirs);
        onBothSides = new HashSet<>(ours);
        onBothSides.retainAll(new HashSet<>(theirs));
        List<MergeNode> base = staying(parent.base);
        anchors = new HashSet<>(base);
        anchors.retainAll(onBothSides);
        rank(parent.theirs);
        rank(parent.ours);

        List<MergeNode> order = settle(anchorsIn(base), anchorsIn(ours), anchorsIn(theirs));
        weave(order);
        if (orderMatters()) {
            isAgreed &= placesAreClear(MergeSide.OURS, ours, order) && placesAreClear(MergeSide.THEIRS, theirs, order);
        }
    }

    /** Returns false if the sides ask for two orders, or if it is unclear where a child belongs. */
    boolean isAgreed() {
        return isAgreed;
    }

    private boolean orderMatters() {
        return !parent.equals(tree.root) && !parent.model().is(Definitions.BLACKBOARD);
    }

    private List<MergeNode> staying(@Nullable Element version) {
        return tree.childrenOf(version).stream()
                .filter(child -> parent.equals(child.parent))
                .toList();
    }

    private List<MergeNode> anchorsIn(List<MergeNode> children) {
        return children.stream().filter(anchors::contains).toList();
    }

    /** Cuts the anchors wherever neither side has moved one across, and settles the order of each stretch. */
    private List<MergeNode> settle(List<MergeNode> old, List<MergeNode> mine, List<MergeNode> other) {
        List<MergeNode> order = new ArrayList<>();
        Set<MergeNode> seen = new HashSet<>();
        for (int end = 1; end <= old.size(); end++) {
            seen.addAll(List.of(old.get(end - 1), mine.get(end - 1), other.get(end - 1)));
            if (seen.size() == end) {
                int start = order.size();
                Optional<List<MergeNode>> agreed =
                        MergeNode.settle(old.subList(start, end), mine.subList(start, end), other.subList(start, end));
                isAgreed &= agreed.isPresent();
                order.addAll(agreed.orElse(mine.subList(start, end)));
            }
        }
        return order;
    }

    /** Ranks by the old sibling before, and then by the old sibling after. The layout stays last. */
    private void rank(@Nullable Element version) {
        List<MergeNode> children = tree.childrenOf(version);
        long previous = 0;
        for (MergeNode child : children) {
            previous = oldOffsetOf(child).orElse(previous);
            ranks.put(child, (child.model().is(Parts.LAYOUT) ? Integer.MAX_VALUE : previous) << Integer.SIZE);
        }
        long next = Integer.MAX_VALUE;
        for (int i = children.size() - 1; i >= 0; i--) {
            next = oldOffsetOf(children.get(i)).orElse(next);
            ranks.merge(children.get(i), next, Long::sum);
        }
    }

    private Optional<Long> oldOffsetOf(MergeNode child) {
        return Optional.ofNullable(child.base)
                .filter(old -> tree.parentOf(old).equals(parent))
                .map(old -> (long) old.start());
    }

    private void weave(List<MergeNode> order) {
        Map<MergeNode, List<MergeNode>> ourRuns = runsIn(ours);
        Map<MergeNode, List<MergeNode>> theirRuns = runsIn(theirs);
        weave(ourRuns.getOrDefault(parent, List.of()), theirRuns.getOrDefault(parent, List.of()));
        for (MergeNode anchor : order) {
            merged.add(anchor);
            weave(ourRuns.getOrDefault(anchor, List.of()), theirRuns.getOrDefault(anchor, List.of()));
        }
    }

    /** Returns the newcomers that follow each anchor. */
    private Map<MergeNode, List<MergeNode>> runsIn(List<MergeNode> side) {
        Map<MergeNode, List<MergeNode>> runs = new HashMap<>();
        MergeNode anchor = parent;
        for (MergeNode child : side) {
            if (anchors.contains(child)) {
                anchor = child;
            } else {
                runs.computeIfAbsent(anchor, unused -> new ArrayList<>()).add(child);
            }
        }
        return runs;
    }

    /** Joins two runs of newcomers. One that both sides have brought stands where ours has it. */
    private void weave(List<MergeNode> ourRun, List<MergeNode> theirRun) {
        Set<MergeNode> toCome = new HashSet<>(ourRun);
        Set<MergeNode> inTheirRun = new HashSet<>(theirRun);
        Deque<MergeNode> ourRest = new ArrayDeque<>(ourRun);
        for (MergeNode their : theirRun) {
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

    private void takeFirst(Deque<MergeNode> run, Set<MergeNode> toCome) {
        toCome.remove(run.element());
        merged.add(run.remove());
    }

    private boolean isDeclaration(MergeNode child) {
        Element element = child.model();
        return !orderMatters()
                || element.is(Parts.OWN_VARIABLE, Parts.BLACKBOARD_VARIABLE)
                || Fingerprints.isOneOfAKind(element);
    }

    /** Returns whether the other side has left the neighbours of all that this side added or moved. */
    private boolean placesAreClear(MergeSide side, List<MergeNode> children, List<MergeNode> order) {
        Map<MergeNode, MergeNode> successors = new HashMap<>();
        MergeNode last = parent;
        for (MergeNode anchor : order) {
            successors.put(last, anchor);
            last = anchor;
        }
        successors.put(last, parent);

        List<MergeNode> closed = new ArrayList<>(children);
        closed.add(parent);
        MergeNode previous = parent;
        boolean hasNewcomers = false;
        for (MergeNode next : closed) {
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

    private boolean isReordered(MergeNode anchor, MergeSide side) {
        return !anchor.equals(parent) && tree.isReordered(anchor, side);
    }

    private boolean isConfused(MergeNode anchor, MergeSide side) {
        return !anchor.equals(parent) && tree.doubtOf(anchor, side) == MatchDoubt.CONFUSED;
    }
}
