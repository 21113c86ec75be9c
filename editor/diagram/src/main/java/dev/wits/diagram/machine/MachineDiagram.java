package dev.wits.diagram.machine;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.scoring.SensorsCard;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A state machine, laid out.
 *
 * @param states outer before inner, in the order of the file
 * @param sensors the card of the machine's own sensors, if it has any
 */
public record MachineDiagram(
        List<StateBox> states, List<TransitionLabel> labels, List<RoutedArrow> arrows, Optional<SensorsCard> sensors)
        implements Diagram {
    public static final MachineDiagram EMPTY = new MachineDiagram(List.of(), List.of(), List.of(), Optional.empty());

    /** Where an automatic layout has its top left corner. */
    private static final Position HOME = new Position(StatePlacer.PADDING, StateBox.HEADING + StatePlacer.PADDING);

    /** How far the states may be moved from their sensors before those follow. */
    private static final double SENSORS_REACH = 480;

    /** Lays out a machine, however broken it is. States stand where the file's {@code Layout} says, if it says. */
    public static MachineDiagram of(Element machine, Declarations declarations) {
        return of(machine, declarations, new LayeredLayout(), Map.of());
    }

    /** Does the same for an editor, which keeps one layered layout from edit to edit, and unfolds states. */
    public static MachineDiagram of(
            Element machine, Declarations declarations, LayeredLayout layered, Map<Element, Box> insetSizes) {
        GraphLayout layout = GraphLayout.of(machine);
        LayoutState root = new LayoutState(machine, null, declarations);
        List<UnroutedArrow> links = UnroutedArrow.allIn(root, layout);
        StatePlacer placer = new StatePlacer(layout::placeOf, links, layered);
        placer.place(root);
        new InsetRoom(insetSizes).make(root);
        RoutingGrid terrain = new RoutingGrid(root);
        ArrowRouter router = new ArrowRouter(root, terrain, Connectors.shorten(links, placer.crowded, terrain));
        MachineDiagram chart = new MachineDiagram(
                root.inside().map(terrain::drawn).toList(),
                router.labels.stream()
                        .sorted(Comparator.comparingInt(label -> label.element().start()))
                        .toList(),
                List.copyOf(router.arrows),
                Optional.empty());
        Position corner = sensorsCornerFor(chart.bounds());
        return new MachineDiagram(
                chart.states,
                chart.labels,
                chart.arrows,
                SensorsCard.of(machine, declarations, corner.x(), corner.y(), insetSizes));
    }

    /** The sensors stay at home as states are moved, unless one would reach them or all have gone far away. */
    private static Position sensorsCornerFor(Box chart) {
        return chart.distanceTo(HOME.x(), HOME.y()) > SENSORS_REACH
                ? new Position(chart.x(), chart.y())
                : new Position(HOME.x(), Math.min(HOME.y(), chart.y()));
    }

    @Override
    public Map<Element, Box> insets() {
        Map<Element, Box> rooms = new HashMap<>(sensors.map(SensorsCard::insets).orElse(Map.of()));
        states.forEach(state -> state.inset().ifPresent(room -> rooms.put(state.element(), room)));
        return rooms;
    }

    /** Returns the state that the machine begins in. */
    @Override
    public Optional<DiagramItem> start() {
        return arrows.stream()
                .filter(arrow -> arrow.kind() == RoutedArrow.Kind.INITIAL)
                .findFirst()
                .map(RoutedArrow::target)
                .flatMap(this::pieceOf)
                .or(Diagram.super::start);
    }

    @Override
    public List<DiagramItem> pieces() {
        return Stream.of(states.stream(), labels.stream(), sensors.stream())
                .<DiagramItem>flatMap(each -> each)
                .toList();
    }

    @Override
    public Box bounds() {
        return arrows.stream().map(RoutedArrow::bounds).reduce(Diagram.super.bounds(), Box::union);
    }

    /** A label wins over any arrow that runs under it, and a state over the arrows that end at it. */
    @Override
    public Optional<DiagramItem> pieceAt(double x, double y) {
        return labels.stream()
                .filter(label -> label.box().contains(x, y))
                .map(DiagramItem.class::cast)
                .findFirst()
                .or(() -> stateAt(x, y).filter(state -> !state.holdsStates()))
                .or(() -> Diagram.super.pieceAt(x, y));
    }

    @Override
    public void paint(Brush brush, Function<Element, ItemAppearance> looks, Box view, double scale) {
        new MachinePainter(brush, looks, scale).paint(this, view);
        sensors.ifPresent(card -> card.paint(brush, looks.apply(card.element())));
    }

    /** Returns the innermost state that a point lies in. */
    public Optional<StateBox> stateAt(double x, double y) {
        return states.stream().filter(state -> state.box().contains(x, y)).reduce((outer, inner) -> inner);
    }

    public Optional<StateBox> boxOf(Element state) {
        return states.stream().filter(box -> box.element().equals(state)).findFirst();
    }

    /**
     * Returns how far boxes can really go when they are moved so far: onto the grid, and clear of the states in a parent.
     *
     * @param leaving states that are not in the way, because they are the ones being moved
     */
    public Position landing(List<Box> boxes, Position shift, Element parent, Collection<Element> leaving) {
        double right = Grid.snap(shift.x());
        double down = Grid.snap(shift.y());
        List<Box> taken = states.stream()
                .filter(state ->
                        state.element().parent().equals(Optional.of(parent)) && !leaving.contains(state.element()))
                .map(StateBox::box)
                .toList();
        Position slide = BoxSpacing.slide(
                boxes.stream().map(box -> box.moved(right, down)).toList(), taken, BoxSpacing.LEAST);
        return new Position(right + slide.x(), down + slide.y());
    }

    /** Returns the place in a parent, which may be the machine, of a state that is moved so far. */
    public Position placeIn(Element parent, StateBox state, Position shift) {
        Box moved = state.box().moved(shift.x(), shift.y());
        Position corner = placeIn(parent, moved, state.element());
        return new Position(
                corner.x() + state.origin().x() - state.box().x(),
                corner.y() + state.origin().y() - state.box().y());
    }

    /** Returns the place in a parent of a new state. */
    public Position placeIn(Element parent, Box box) {
        return placeIn(parent, box, parent);
    }

    /** Places are those that states have while all is folded, so whatever has pushed a box is taken off. */
    private Position placeIn(Element parent, Box box, Element itself) {
        Optional<StateBox> around = boxOf(parent);
        Position origin = around.map(StateBox::origin).orElse(new Position(0, 0));
        double inset = around.map(
                        state -> state.top().height() - state.heading().height())
                .orElse(0.0);
        double right = 0;
        double down = 0;
        for (StateBox other : states) {
            if (!other.element().equals(itself) && other.element().parent().equals(Optional.of(parent))) {
                right = other.box().right() <= box.x()
                        ? Math.max(right, other.push().x())
                        : right;
                down = other.box().bottom() <= box.y()
                        ? Math.max(down, other.push().y())
                        : down;
            }
        }
        return new Position(box.x() - origin.x() - right, box.y() - origin.y() - inset - down);
    }
}
