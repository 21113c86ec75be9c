package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Gives every state its size and its place, from the innermost outwards. A state's outline follows from where the states
 * inside it stand, however they came there, so writing down the automatic places changes nothing on the diagram.
 */
final class StatePlacer {
    static final double PADDING = 24;
    static final double DOT_ROOM = 36;

    private static final double TALL = 72;

    /** The gap around a state that has no place yet, which leaves room for a label. */
    private static final double NEWCOMER_GAP = 168;

    /** Routing takes time for every square that it crosses, so places beyond this are drawn at it. */
    private static final double FARTHEST = 30_000;

    /** The links that join the states of a crowded level, once those are placed. */
    final Set<UnroutedArrow> crowded = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Function<Element, Optional<Position>> byHand;
    private final LayeredLayout layered;
    private final int linkCount;

    /** For the machine and each state, the links that begin at it or inside it. */
    private final Map<LayoutState, List<UnroutedArrow>> linksWithin = new HashMap<>();

    StatePlacer(Function<Element, Optional<Position>> byHand, List<UnroutedArrow> links, LayeredLayout layered) {
        this.byHand = byHand;
        this.layered = layered;
        linkCount = links.size();
        for (UnroutedArrow link : links) {
            for (LayoutState owner = link.source(); owner != null; owner = owner.parent) {
                linksWithin.computeIfAbsent(owner, unused -> new ArrayList<>()).add(link);
            }
        }
    }

    void place(LayoutState owner) {
        double width = StateBox.cardWidth(owner.kind, owner.caption);
        if (owner.children.isEmpty()) {
            boolean threeLines =
                    !owner.caption.detail().isEmpty() && !owner.caption.extras().isEmpty();
            owner.shape = new Box(0, 0, width, threeLines ? TALL : StateBox.SMALLEST.height());
            return;
        }
        owner.children.forEach(this::place);
        SiblingStates siblings = new SiblingStates(owner, linksWithin.getOrDefault(owner, List.of()));
        boolean isCrowded = siblings.isCrowded(linkCount);
        if (isCrowded) {
            siblings.between().forEach(crowded::add);
        }
        if (owner.children.stream()
                .allMatch(state -> byHand.apply(state.element).isEmpty())) {
            if (isCrowded) {
                TableLayout.arrange(siblings);
            } else {
                layered.arrange(siblings);
            }
            separate(siblings.states);
            Box corner = outlineOf(siblings, width);
            siblings.states.forEach(state -> state.moveTo(state.placed().moved(-corner.x(), -corner.y())));
        } else {
            placeByHand(siblings);
        }
        owner.shape = outlineOf(siblings, width);
    }

    private static Box outlineOf(SiblingStates siblings, double headingWidth) {
        Box body = siblings.bounds().grown(PADDING);
        return new Box(
                body.x(),
                body.y() - StateBox.HEADING,
                Math.max(body.width(), headingWidth),
                body.height() + StateBox.HEADING);
    }

    /** A state that has no place yet goes beside one that it is joined to, or else beside the last. */
    private void placeByHand(SiblingStates siblings) {
        List<LayoutState> placed = new ArrayList<>();
        List<LayoutState> newcomers = new ArrayList<>();
        for (LayoutState state : siblings.states) {
            Optional<Position> written = byHand.apply(state.element);
            written.ifPresent(place -> state.place = withinReach(place));
            (written.isPresent() ? placed : newcomers).add(state);
        }
        separate(placed);
        for (LayoutState state : newcomers) {
            Box neighbour = placed.stream()
                    .filter(other -> siblings.pairs.containsKey(Set.of(other, state)))
                    .findFirst()
                    .orElse(placed.get(placed.size() - 1))
                    .placed();
            state.moveTo(neighbour.moved(neighbour.width() + NEWCOMER_GAP, 0));
            slideClear(state, placed, NEWCOMER_GAP / 2);
            placed.add(state);
        }
    }

    static Position withinReach(Position place) {
        return new Position(withinReach(place.x()), withinReach(place.y()));
    }

    private static double withinReach(double coordinate) {
        return Grid.snap(Math.max(-FARTHEST, Math.min(FARTHEST, coordinate)));
    }

    /** Where states collide, as when one has grown, the smaller gives way. Those that touch nothing never move. */
    private static void separate(List<LayoutState> states) {
        List<LayoutState> standing = new ArrayList<>();
        List<LayoutState> displaced = new ArrayList<>();
        BoxIndex<Box> taken = new BoxIndex<>();
        states.stream()
                .sorted(Comparator.comparingDouble(state -> -state.shape.width() * state.shape.height()))
                .forEach(state -> {
                    Box needed = state.placed().grown(BoxSpacing.LEAST);
                    if (taken.near(needed).stream().anyMatch(needed::intersects)) {
                        displaced.add(state);
                    } else {
                        standing.add(state);
                        taken.add(state.placed(), state.placed());
                    }
                });
        for (LayoutState state : displaced) {
            slideClear(state, standing, 2 * BoxSpacing.LEAST);
            standing.add(state);
        }
    }

    private static void slideClear(LayoutState state, List<LayoutState> others, double gap) {
        Position slide = BoxSpacing.slide(
                List.of(state.placed()),
                others.stream().map(LayoutState::placed).toList(),
                gap);
        state.moveTo(state.placed().moved(slide.x(), slide.y()));
    }
}
