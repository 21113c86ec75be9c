package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The states directly inside one owner, and the room that the labels among them need. */
final class SiblingStates {
    private static final double LABEL_MARGIN = 2.0 * Grid.PITCH;

    /** Beyond either of these a level is crowded: a layered drawing of it would be slow to make and hard to follow. */
    private static final int MOST_STATES = 40;

    private static final int MOST_ARROWS = 48;

    /** In a machine with more arrows than this, each level must be quicker still, for every edit routes them all. */
    private static final int LARGE_MACHINE = 200;

    private static final int MOST_ARROWS_IF_LARGE = 12;

    final LayoutState owner;
    final List<LayoutState> states;
    final Map<Set<LayoutState>, Pair> pairs = new LinkedHashMap<>();
    private final Map<LayoutState, List<UnroutedArrow>> hanging = new HashMap<>();
    private final Map<LayoutState, List<UnroutedArrow>> leaving = new HashMap<>();
    private final Set<LayoutState> initial = new HashSet<>();

    /** Two of the states, and the links either way between them or anything inside them. */
    record Pair(LayoutState from, LayoutState to, List<UnroutedArrow> links) {
        /** Returns the size of their labels together: stacked between states in a row, and else side by side. */
        Box labels(boolean inRow) {
            DoubleSummaryStatistics widths = links.stream()
                    .mapToDouble(link -> Grid.even(link.labelWidth()))
                    .summaryStatistics();
            DoubleSummaryStatistics heights = links.stream()
                    .mapToDouble(link -> Grid.even(link.labelHeight()))
                    .summaryStatistics();
            return inRow
                    ? new Box(0, 0, widths.getMax(), heights.getSum())
                    : new Box(0, 0, widths.getSum(), heights.getMax());
        }
    }

    SiblingStates(LayoutState owner, List<UnroutedArrow> links) {
        this.owner = owner;
        states = owner.children;
        for (UnroutedArrow link : links) {
            LayoutState from = owner.childTowards(link.source()).orElse(null);
            LayoutState to = link.targets().stream()
                    .findFirst()
                    .flatMap(owner::childTowards)
                    .orElse(null);
            if (link.kind() == RoutedArrow.Kind.INITIAL) {
                if (to != null && link.source().equals(owner)) {
                    initial.add(to);
                }
            } else if (from != null && to != null && !from.equals(to)) {
                pairs.computeIfAbsent(Set.of(from, to), unused -> new Pair(from, to, new ArrayList<>()))
                        .links()
                        .add(link);
                leaving.computeIfAbsent(link.source(), unused -> new ArrayList<>())
                        .add(link);
            } else if (to != null && link.source().equals(owner)) {
                hang(to, link);
            } else if (link.source().equals(from)
                    && (link.targets().isEmpty()
                            || link.targets().get(0).equals(from)
                            || link.targets().get(0).equals(owner))) {
                hang(link.source(), link);
            }
        }
    }

    /** Takes note of a link whose label has no second state to stand beside. */
    private void hang(LayoutState state, UnroutedArrow link) {
        hanging.computeIfAbsent(state, unused -> new ArrayList<>()).add(link);
    }

    boolean isCrowded(int arrowsInMachine) {
        return states.size() > MOST_STATES
                || between().count() > (arrowsInMachine > LARGE_MACHINE ? MOST_ARROWS_IF_LARGE : MOST_ARROWS);
    }

    /** Returns the links from one of the states, or anything inside it, to another. */
    Stream<UnroutedArrow> between() {
        return pairs.values().stream().flatMap(pair -> pair.links().stream());
    }

    /** Returns those of them that leave one of the states itself. */
    List<UnroutedArrow> leaving(LayoutState state) {
        return leaving.getOrDefault(state, List.of());
    }

    /** Returns all that an arrangement of the level depends on, while the states have no places yet. */
    LevelOutline outline() {
        return new LevelOutline(
                states.stream()
                        .map(state -> List.<Object>of(state.shape, state.kind, isInitial(state)))
                        .toList(),
                states.stream().map(this::claimOf).toList(),
                pairs.values().stream()
                        .map(pair -> new LevelOutline.Link(
                                states.indexOf(pair.from()),
                                states.indexOf(pair.to()),
                                pair.labels(true),
                                pair.labels(false)))
                        .toList());
    }

    boolean isInitial(LayoutState state) {
        return initial.contains(state);
    }

    /** Returns a state's outline, with room for its initial dot and for the labels that hang from it. */
    Box claimOf(LayoutState state) {
        Box box = state.placed();
        Box claim = isInitial(state) ? box.union(box.moved(-StatePlacer.DOT_ROOM, 0)) : box;
        for (UnroutedArrow link : hanging.getOrDefault(state, List.of())) {
            double width = Grid.even(link.labelWidth());
            claim = claim.union(new Box(
                    box.centerX() - width / 2, claim.bottom(), width, Grid.even(link.labelHeight()) + LABEL_MARGIN));
        }
        return claim;
    }

    /** Returns the box around the states where they now stand, and around the likely places of their labels. */
    Box bounds() {
        return Grid.around(Stream.concat(
                        states.stream().map(this::claimOf),
                        pairs.values().stream().map(SiblingStates::labelsBetween))
                .reduce(Box::union)
                .orElseThrow());
    }

    private static Box labelsBetween(Pair pair) {
        Box from = pair.from().placed();
        Box to = pair.to().placed();
        Box labels = pair.labels(from.y() < to.bottom() && to.y() < from.bottom());
        return labels.moved(
                (from.centerX() + to.centerX() - labels.width()) / 2,
                (from.centerY() + to.centerY() - labels.height()) / 2);
    }
}
