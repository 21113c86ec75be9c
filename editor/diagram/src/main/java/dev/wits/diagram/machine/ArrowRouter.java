package dev.wits.diagram.machine;

import dev.wits.diagram.machine.RoutingGrid.Footprint;
import dev.wits.diagram.machine.RoutingGrid.Spot;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns links into arrows and labels, one after another, once the states stand still. */
final class ArrowRouter {
    private static final Footprint DOT = new Footprint(1, 1);

    /** What it costs a short arrow to stick out of its state on another side than the usual one. */
    private static final double WRONG_SIDE = 6;

    private static final double STRAY_DOT = 40;
    private static final double LABEL_ON_CORNER = 6;
    private static final double LABEL_OFF_MIDDLE = 8;

    final List<RoutedArrow> arrows = new ArrayList<>();
    final List<TransitionLabel> labels = new ArrayList<>();

    private final LayoutState machine;
    private final List<UnroutedArrow> links;
    private final RoutingGrid terrain;

    ArrowRouter(LayoutState machine, List<UnroutedArrow> links) {
        this.machine = machine;
        this.links = links;
        this.terrain = new RoutingGrid(machine);
        // Those with the least choice go first: the dots, and then the shortest arrows.
        links.stream().filter(link -> link.kind() == RoutedArrow.Kind.INITIAL).forEach(this::routeInitial);
        links.stream()
                .filter(UnroutedArrow::joinsStates)
                .sorted(Comparator.comparingDouble(this::lengthOf))
                .forEach(this::routeBetween);
        links.stream()
                .filter(link -> link.kind() == RoutedArrow.Kind.TRANSITION && !link.joinsStates())
                .forEach(this::routeLoose);
    }

    private double lengthOf(UnroutedArrow link) {
        Box from = terrain.boxOf(link.source());
        Box to = terrain.boxOf(link.targets().get(0));
        Box both = from.union(to);
        return Math.max(0, both.width() - from.width() - to.width())
                + Math.max(0, both.height() - from.height() - to.height());
    }

    /** The dot stands directly in the state whose beginning it marks, however deep the arrow then goes. */
    private void routeInitial(UnroutedArrow link) {
        LayoutState first = link.targets().get(0);
        LayoutState branch = link.source().childTowards(first).orElseThrow();
        ToDoubleFunction<Spot> cost =
                spot -> branch.equals(spot.owner) || spot.owner.around().anyMatch(branch::equals)
                        ? Double.POSITIVE_INFINITY
                        : terrain.costOfLabel(spot, DOT) + (spot.owner.equals(link.source()) ? 0 : STRAY_DOT);
        List<Spot> path = reversed(stub(link, first, branch, Heading.LEFT, cost));
        addArrow(link, path, first);
        terrain.addLabel(path.get(0), DOT);
    }

    private void routeBetween(UnroutedArrow link) {
        LayoutState target = link.targets().get(0);
        Footprint size = footprintOf(link);
        boolean loops = target.equals(link.source());
        // Two states with an arrow each way give each its own side of the middle.
        int side = !hasReturn(link) ? 0 : link.source().element.start() < target.element.start() ? -1 : 1;
        Box from = terrain.boxOf(link.source());
        BorderPorts out = loops
                ? new BorderPorts(from, -2, -1, true)
                : new BorderPorts(from, side * size.across(), side * size.down(), false);
        BorderPorts in = loops
                ? new BorderPorts(from, 2, 1, true)
                : new BorderPorts(terrain.boxOf(target), out.across(), out.down(), false);
        ToDoubleFunction<Spot> cost = link.triggers().isEmpty() ? null : labelCost(size);
        List<Spot> path = new ArrowSearch(in, false, terrain, passableFor(link), cost)
                .from(out, heading -> loops && heading != Heading.DOWN ? WRONG_SIDE : 0);
        if (cost == null) {
            addArrow(link, path, target);
        } else {
            finish(link, path, bestForLabel(path, size, cost));
        }
    }

    private boolean hasReturn(UnroutedArrow link) {
        return links.stream()
                .anyMatch(other -> other.joinsStates()
                        && other.source().equals(link.targets().get(0))
                        && other.targets().get(0).equals(link.source()));
    }

    /** Routes a transition that lacks a state at one end, where its label stands instead, or at both. */
    private void routeLoose(UnroutedArrow link) {
        ToDoubleFunction<Spot> cost = labelCost(footprintOf(link));
        if (!link.source().isMachine()) {
            List<Spot> path = stub(link, link.source(), link.source(), Heading.DOWN, cost);
            finish(link, path, path.get(path.size() - 1));
        } else if (!link.targets().isEmpty()) {
            List<Spot> path =
                    reversed(stub(link, link.targets().get(0), link.targets().get(0), Heading.DOWN, cost));
            finish(link, path, path.get(0));
        } else {
            Box top = machine.children.isEmpty() ? machine.shape : terrain.boxOf(machine.children.get(0));
            Spot spot = terrain.at(Grid.line(top.x()) + footprintOf(link).across(), Grid.line(top.y()));
            while (!spot.owner.isMachine() || cost.applyAsDouble(spot) > 0) {
                spot = terrain.at(spot.column, spot.row - 1);
            }
            addLabels(link, spot, List.of());
        }
    }

    /** Finds the way from a state to the nearest room for a label outside {@code outer}, which is it or holds it. */
    private List<Spot> stub(
            UnroutedArrow link, LayoutState state, LayoutState outer, Heading usual, ToDoubleFunction<Spot> cost) {
        return new ArrowSearch(portsOf(outer), true, terrain, passableFor(link), cost)
                .from(portsOf(state), heading -> heading == usual ? 0 : WRONG_SIDE);
    }

    /** Adds the arrow, one more from its label to each further target, and the labels. */
    private void finish(UnroutedArrow link, List<Spot> path, Spot label) {
        List<RoutedArrow> own = new ArrayList<>();
        own.add(addArrow(
                link, path, link.targets().isEmpty() ? null : link.targets().get(0)));
        link.targets().stream().skip(1).forEach(target -> {
            ArrowSearch search = new ArrowSearch(portsOf(target), false, terrain, passableFor(link), null);
            own.add(addArrow(link, search.from(label), target));
        });
        addLabels(link, label, List.copyOf(own));
    }

    private BorderPorts portsOf(LayoutState state) {
        return new BorderPorts(terrain.boxOf(state), 0, 0, false);
    }

    private Set<LayoutState> passableFor(UnroutedArrow link) {
        return Stream.concat(Stream.of(link.source()), link.targets().stream())
                .flatMap(LayoutState::around)
                .collect(Collectors.toSet());
    }

    private static Footprint footprintOf(UnroutedArrow link) {
        return Footprint.of(link.labelWidth(), link.labelHeight());
    }

    private ToDoubleFunction<Spot> labelCost(Footprint size) {
        Map<Spot, Double> known = new HashMap<>();
        return spot -> known.computeIfAbsent(spot, unused -> terrain.costOfLabel(spot, size));
    }

    /** The search only proves that the label fits somewhere. It looks best on a straight stretch near the middle. */
    private static Spot bestForLabel(List<Spot> path, Footprint size, ToDoubleFunction<Spot> cost) {
        List<Spot> corners = cornersOf(path);
        IntToDoubleFunction badness = index -> {
            Spot spot = path.get(index);
            boolean hidesCorner = corners.stream()
                    .anyMatch(corner -> Math.abs(corner.column - spot.column) <= size.across()
                            && Math.abs(corner.row - spot.row) <= size.down());
            return cost.applyAsDouble(spot)
                    + (hidesCorner ? LABEL_ON_CORNER : 0)
                    + LABEL_OFF_MIDDLE * Math.abs(index / (path.size() - 1.0) - 0.5);
        };
        return path.get(IntStream.range(0, path.size())
                .boxed()
                .min(Comparator.comparingDouble(badness::applyAsDouble))
                .orElseThrow());
    }

    private RoutedArrow addArrow(UnroutedArrow link, List<Spot> path, @Nullable LayoutState target) {
        terrain.addArrow(path);
        RoutedArrow arrow = new RoutedArrow(
                link.kind(),
                cornersOf(path).stream().map(Spot::position).toList(),
                target == null ? null : target.element,
                link.triggers().stream().map(TransitionText::transition).toList(),
                link.triggers().isEmpty()
                        ? link.source().disabled
                        : link.triggers().stream().allMatch(TransitionText::disabled));
        arrows.add(arrow);
        return arrow;
    }

    private void addLabels(UnroutedArrow link, Spot spot, List<RoutedArrow> own) {
        terrain.addLabel(spot, footprintOf(link));
        Position middle = spot.position();
        double y = middle.y() - link.labelHeight() / 2;
        for (TransitionText trigger : link.triggers()) {
            Box box = new Box(middle.x() - link.labelWidth() / 2, y, link.labelWidth(), trigger.height());
            labels.add(trigger.labelAt(box, own));
            y = box.bottom();
        }
    }

    /** Returns a path's two ends and the points where it turns. */
    private static List<Spot> cornersOf(List<Spot> path) {
        return IntStream.range(0, path.size())
                .filter(i -> i == 0
                        || i == path.size() - 1
                        || (path.get(i - 1).row != path.get(i + 1).row
                                && path.get(i - 1).column != path.get(i + 1).column))
                .mapToObj(path::get)
                .toList();
    }

    private static List<Spot> reversed(List<Spot> path) {
        List<Spot> back = new ArrayList<>(path);
        Collections.reverse(back);
        return back;
    }
}
