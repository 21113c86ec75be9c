package dev.wits.diagram.machine;

import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tries places for a machine's states without routing its arrows, which is quick enough to do while one is dragged. */
public final class TrialPlacement {
    private final LayoutState machine;
    private final List<UnroutedArrow> links;

    public TrialPlacement(Element machine, Declarations declarations) {
        this.machine = new LayoutState(machine, null, declarations);
        links = UnroutedArrow.allIn(this.machine, GraphLayout.of(machine));
    }

    /** Returns whether every state can keep the place that it is given. One cannot if a parent stretches into it. */
    public boolean holds(Map<Element, Position> places) {
        new StatePlacer(state -> Optional.ofNullable(places.get(state)), links, new LayeredLayout()).place(machine);
        return machine.inside().allMatch(state -> state.place.equals(places.get(state.element)));
    }
}
