package dev.wits.diagram.machine;

import dev.wits.diagram.machine.RoutingGrid.Footprint;
import dev.wits.diagram.machine.RoutingGrid.Spot;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Bends;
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

    private static final int STACK = 4;
    private static final double STRAY_DOT = 40;
    private static final double LABEL_ON_CORNER = 6;
    private static final double LABEL_OFF_MIDDLE = 8;

    final List<RoutedArrow> arrows = new ArrayList<>();
    final List<TransitionLabel> labels = new ArrayList<>();

    private final LayoutState machine;
    private final RoutingGrid terrain;

    /** The source and the first target of each link that has both. */
    private final Set<List<LayoutState>> joined;

    ArrowRouter(LayoutState machine, RoutingGrid terrain, List<UnroutedArrow> links) {
        this.machine = machine;
        this.terrain = terrain;
        joined = links.stream()
                .filter(UnroutedArrow::joinsStates)
                .map(link -> List.of(link.source(), link.targets().get(0)))
                .collect(Collectors.toSet());
        // Those with the least choice go first: what was bent by hand, the dots, the connectors, and the shortest
        // arrows.
        links.forEach(link -> link.bends().ifPresent(bends -> routeBent(link, bends)));
        List<UnroutedArrow> free =
                links.stream().filter(link -> link.bends().isEmpty()).toList();
        free.stream().filter(link -> link.kind() == RoutedArrow.Kind.INITIAL).forEach(this::routeInitial);
        free.stream().filter(UnroutedArrow::isConnectors).forEach(this::routeConnectors);
        free.stream()
                .filter(UnroutedArrow::joinsStates)
                .sorted(Comparator.comparingDouble(terrain::lengthOf))
                .forEach(this::routeBetween);
        free.stream()
                .filter(link ->
                        link.kind() == RoutedArrow.Kind.TRANSITION && !link.joinsStates() && !link.isConnectors())
                .forEach(this::routeLoose);
    }

    /** A bend that lies on a state, or has no room for its label, gives way as little as it can. */
    private void routeBent(UnroutedArrow link, Bends bends) {
        Set<LayoutState> passable = passableFor(link);
        Position origin = link.triggers().get(0).origin();
        List<Spot> spots = new ArrayList<>();
        for (Position written : bends.points()) {
            Position point = StatePlacer.withinReach(written);
            Footprint size = spots.size() == bends.label() ? footprintOf(link) : DOT;
            spots.add(terrain.nearest(
                    new Position(origin.x() + point.x(), origin.y() + point.y()),
                    spot -> (spot.owner.isMachine() || passable.contains(spot.owner))
                            && Double.isFinite(terrain.costOfLabel(spot, size))));
        }
        Spot label = spots.get(bends.label());
        List<Spot> through = link.joinsStates() ? spots.stream().distinct().toList() : List.of(label);
        if (link.source().isMachine() && link.targets().isEmpty()) {
            addLabels(link, label, List.of(), through);
            return;
        }
        LayoutState first = link.source().isMachine() ? link.targets().get(0) : link.source();
        LayoutState last = link.joinsStates() ? link.targets().get(0) : first;
        List<Spot> path = new ArrowSearch(portsOf(last), !link.joinsStates(), terrain, passable, null)
                .through(through)
                .from(portsOf(first), heading -> 0);
        finish(link, link.source().isMachine() ? reversed(path) : path, label, through);
    }

    /** They hang straight under their state if they can. Else they look for room, a few at a time. */
    private void routeConnectors(UnroutedArrow link) {
        Box state = terrain.boxOf(link.source());
        Footprint size = footprintOf(link);
        int bottom = Grid.line(state.bottom());
        List<Spot> path = IntStream.rangeClosed(bottom, bottom + 1 + size.down())
                .mapToObj(row -> terrain.at(Grid.line(state.centerX()), row))
                .toList();
        Spot label = path.get(path.size() - 1);
        if (terrain.costOfLabel(label, size) == 0) {
            finish(link, path, label, List.of());
            return;
        }
        List<TransitionText> all = link.triggers();
        for (int i = 0; i < all.size(); i += STACK) {
            routeLoose(UnroutedArrow.hanging(link.source(), all.subList(i, Math.min(all.size(), i + STACK))));
        }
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
        int side = !joined.contains(List.of(target, link.source()))
                ? 0
                : link.source().element.start() < target.element.start() ? -1 : 1;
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
            finish(link, path, bestForLabel(path, size, cost), List.of());
        }
    }

    /** Routes a transition that lacks a state at one end, where its label stands instead, or at both. */
    private void routeLoose(UnroutedArrow link) {
        ToDoubleFunction<Spot> cost = labelCost(footprintOf(link));
        if (!link.source().isMachine()) {
            List<Spot> path = stub(link, link.source(), link.source(), Heading.DOWN, cost);
            finish(link, path, path.get(path.size() - 1), List.of());
        } else if (!link.targets().isEmpty()) {
            List<Spot> path =
                    reversed(stub(link, link.targets().get(0), link.targets().get(0), Heading.DOWN, cost));
            finish(link, path, path.get(0), List.of());
        } else {
            Box top = machine.children.isEmpty() ? machine.shape : terrain.boxOf(machine.children.get(0));
            Spot spot = terrain.at(Grid.line(top.x()) + footprintOf(link).across(), Grid.line(top.y()));
            while (!spot.owner.isMachine() || cost.applyAsDouble(spot) > 0) {
                spot = terrain.at(spot.column, spot.row - 1);
            }
            addLabels(link, spot, List.of(), List.of());
        }
    }

    /** Finds the way from a state to the nearest room for a label outside {@code outer}, which is it or holds it. */
    private List<Spot> stub(
            UnroutedArrow link, LayoutState state, LayoutState outer, Heading usual, ToDoubleFunction<Spot> cost) {
        return new ArrowSearch(portsOf(outer), true, terrain, passableFor(link), cost)
                .from(portsOf(state), heading -> heading == usual ? 0 : WRONG_SIDE);
    }

    /** Adds the arrow, one more from its label to each further target, and the labels. */
    private void finish(UnroutedArrow link, List<Spot> path, Spot label, List<Spot> bends) {
        List<RoutedArrow> own = new ArrayList<>();
        own.add(addArrow(
                link, path, link.targets().isEmpty() ? null : link.targets().get(0)));
        link.targets().stream().skip(1).forEach(target -> {
            ArrowSearch search = new ArrowSearch(portsOf(target), false, terrain, passableFor(link), null);
            own.add(addArrow(link, search.from(label), target));
        });
        addLabels(link, label, List.copyOf(own), bends);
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

    private void addLabels(UnroutedArrow link, Spot spot, List<RoutedArrow> own, List<Spot> bends) {
        terrain.addLabel(spot, footprintOf(link));
        Position middle = spot.position();
        double y = middle.y() - link.labelHeight() / 2;
        for (TransitionText trigger : link.triggers()) {
            Box box = new Box(middle.x() - link.labelWidth() / 2, y, link.labelWidth(), trigger.height());
            ArrowCourse course = new ArrowCourse(
                    link.source().element,
                    LayoutState.elementsOf(trigger.targets()),
                    trigger.origin(),
                    bends.stream().map(Spot::position).toList(),
                    middle);
            List<StateBox> far = trigger.isConnector()
                    ? trigger.targets().stream().map(terrain::drawn).toList()
                    : List.of();
            labels.add(new TransitionLabel(
                    trigger.transition(),
                    trigger.text(),
                    trigger.lines(),
                    trigger.order(),
                    far,
                    own,
                    course,
                    trigger.broken(),
                    trigger.disabled(),
                    box));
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
