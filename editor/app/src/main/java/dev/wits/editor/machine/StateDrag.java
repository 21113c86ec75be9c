package dev.wits.editor.machine;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.machine.TrialPlacement;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.editor.canvas.Drag;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.machine.StateEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** States being dragged to another spot, perhaps into or out of another state. */
final class StateDrag implements Drag {
    /** How often the way is halved in search of the furthest that they can go. */
    private static final int HALVINGS = 7;

    private final MachinePage page;
    private final List<StateBox> states;
    private final StateBox held;
    private final Point2D from;
    private @Nullable TrialPlacement trial;

    /**
     * Starts the drag.
     *
     * @param states in the file's order, and none inside another
     * @param held the one under the pointer
     */
    StateDrag(MachinePage page, List<StateBox> states, StateBox held, Point2D from) {
        this.page = page;
        this.states = states;
        this.held = held;
        this.from = from;
    }

    /** Where one of them would end up. */
    private record Arrival(StateBox state, Element parent, Position shift) {
        boolean changesParent() {
            return !parent.equals(parentOf(state));
        }
    }

    private static Element parentOf(StateBox state) {
        return state.element().parent().orElseThrow();
    }

    /** A state that still touches its parent stays in it, which is how a parent is stretched. */
    private Element parentAt(Point2D at) {
        Element home = parentOf(held);
        Element under = StatePlacement.parentAt(page, at, states);
        Box carried = held.box().moved(at.getX() - from.getX(), at.getY() - from.getY());
        boolean stretches = Address.of(under).contains(Address.of(home))
                && page.diagram()
                        .boxOf(home)
                        .filter(parent -> parent.box().intersects(carried))
                        .isPresent();
        return stretches ? home : under;
    }

    /** States that stay in their parent stop short of stretching it into a neighbour, which would have to give way. */
    private List<Arrival> arrivalsAt(Point2D at) {
        Element target = parentAt(at);
        List<Arrival> arrivals = arrivalsIn(target, at);
        if (arrivals.stream().anyMatch(Arrival::changesParent) || displacesNothing(arrivals)) {
            return arrivals;
        }
        Point2D reached = from;
        Point2D tooFar = at;
        for (int i = 0; i < HALVINGS; i++) {
            Point2D middle = reached.midpoint(tooFar);
            if (displacesNothing(arrivalsIn(target, middle))) {
                reached = middle;
            } else {
                tooFar = middle;
            }
        }
        return arrivalsIn(target, reached);
    }

    private boolean displacesNothing(List<Arrival> arrivals) {
        if (arrivals.stream().allMatch(arrival -> arrival.parent().equals(page.element()))) {
            return true;
        }
        if (trial == null) {
            trial = page.trial();
        }
        Map<Element, Position> places = placesOf(arrivals);
        page.diagram().states().forEach(state -> places.putIfAbsent(state.element(), state.place()));
        return trial.holds(places);
    }

    private Map<Element, Position> placesOf(List<Arrival> arrivals) {
        Map<Element, Position> places = new HashMap<>();
        for (Arrival arrival : arrivals) {
            places.put(
                    arrival.state().element(),
                    page.diagram().placeIn(arrival.parent(), arrival.state(), arrival.shift()));
        }
        return places;
    }

    private List<Arrival> arrivalsIn(Element target, Point2D at) {
        Map<Element, List<StateBox>> byParent = states.stream()
                .collect(Collectors.groupingBy(
                        state -> target.equals(parentOf(held)) ? parentOf(state) : target,
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Arrival> arrivals = new ArrayList<>();
        byParent.forEach((parent, group) -> {
            List<Box> boxes = group.stream().map(StateBox::box).toList();
            Box all = boxes.stream().reduce(Box::union).orElseThrow();
            Position wanted = StatePlacement.firstRoomIn(page, parent)
                    .map(room -> new Position(room.x() - all.x(), room.y() - all.y()))
                    .orElse(new Position(at.getX() - from.getX(), at.getY() - from.getY()));
            Position shift = page.diagram()
                    .landing(
                            boxes,
                            wanted,
                            parent,
                            states.stream().map(StateBox::element).toList());
            group.forEach(state -> arrivals.add(new Arrival(state, parent, shift)));
        });
        return arrivals;
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        Element target = parentAt(at);
        Optional<StateBox> parent = page.diagram().boxOf(target);
        if (parent.map(StateBox::holdsStates).orElse(true)) {
            arrivalsAt(at)
                    .forEach(arrival -> DragPreview.outline(
                            brush,
                            arrival.state()
                                    .box()
                                    .moved(arrival.shift().x(), arrival.shift().y())));
        }
        if (!target.equals(parentOf(held))) {
            parent.ifPresent(state -> DragPreview.ring(brush, state));
            String what = states.size() == 1 ? held.title() : DisplayText.count(states.size(), "state");
            boolean outwards = Address.of(target).contains(Address.of(held.element()));
            String way = outwards ? ", out of " : ", into ";
            Drag.ghost(brush, what + way + NodeIds.label(outwards ? parentOf(held) : target), at);
        }
    }

    @Override
    public void drop(Point2D at) {
        List<Arrival> arrivals = arrivalsAt(at);
        Map<Element, Position> places = placesOf(arrivals);
        List<Address> nested = arrivals.stream()
                .filter(Arrival::changesParent)
                .map(arrival -> Address.of(arrival.state().element()))
                .toList();
        if (nested.isEmpty() && states.stream().allMatch(state -> state.place().equals(places.get(state.element())))) {
            return;
        }
        Address parent = Address.of(parentAt(at));
        Edit then = nested.isEmpty()
                ? Edit.of("", Address.of(held.element()), (document, state) -> new Edit.Result(document, state.start()))
                : StateEdits.moveInto(nested, parent);
        page.applyInPlace(
                page.pin(places).then(unused -> then),
                states.stream().map(StateBox::element).toList());
    }

    @Override
    public boolean carries(Element element) {
        return states.stream()
                .anyMatch(state -> state.element().start() <= element.start()
                        && element.end() <= state.element().end());
    }
}
