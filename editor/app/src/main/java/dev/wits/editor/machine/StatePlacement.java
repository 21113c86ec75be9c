package dev.wits.editor.machine;

import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.LayoutEdits;
import dev.wits.workspace.machine.StateEdits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;

/**
 * Where a new state would go.
 *
 * @param parent a state, or the machine
 * @param box about where it would stand
 */
record StatePlacement(MachinePage page, Element parent, Box box) {
    /** Finds the free spot for one that is let go with its middle at a point. */
    static StatePlacement at(MachinePage page, Point2D at) {
        return in(page, parentAt(page, at, List.of()), at);
    }

    /** Does the same in a given parent. */
    static StatePlacement in(MachinePage page, Element parent, Point2D at) {
        Box size = StateBox.SMALLEST;
        Position wanted = new Position(at.getX() - size.width() / 2, at.getY() - size.height() / 2);
        Position corner = page.diagram().landing(List.of(size), wanted, parent, List.of());
        return new StatePlacement(page, parent, firstRoomIn(page, parent).orElse(size.moved(corner.x(), corner.y())));
    }

    /** Returns the innermost state at a point that can take others in, or else the machine. */
    static Element parentAt(MachinePage page, Point2D at, List<StateBox> carried) {
        return page.diagram().states().stream()
                .filter(state -> state.kind().canHoldStates() && state.box().contains(at.getX(), at.getY()))
                .map(StateBox::element)
                .filter(state -> carried.stream()
                        .noneMatch(moved -> Address.of(moved.element()).contains(Address.of(state))))
                .reduce((outer, inner) -> inner)
                .orElse(page.element());
    }

    /** Returns where things go in a state that has so far held none, and so has no inside to point at. */
    static Optional<Box> firstRoomIn(MachinePage page, Element parent) {
        return page.diagram()
                .boxOf(parent)
                .filter(state -> !state.holdsStates())
                .map(StateBox::firstRoom);
    }

    /** Adds a state here, and points at it. The very first has nothing to keep its distance from, and so needs no place. */
    Edit add(ElementTemplate state) {
        Edit add = StateEdits.add(Address.of(parent), state);
        if (page.diagram().states().isEmpty()) {
            return add;
        }
        Position place = page.diagram().placeIn(parent, box);
        return page.pin(Map.of())
                .labelled(add.label())
                .then(unused -> add)
                .then(added -> LayoutEdits.place(Address.of(added), place.x(), place.y()));
    }
}
