package dev.wits.editor.machine;

import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.paint.Brush;
import dev.wits.editor.building.Patterns;
import dev.wits.editor.canvas.Drag;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.machine.MachinePalette;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.machine.StateEdits;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** A state dragged in from the palette. A behaviour that is let go on a state becomes what that state runs. */
record NewStateDrag(MachinePage page, PaletteEntry entry) implements Drag {
    private Optional<StateBox> runnerAt(Point2D at) {
        return DragPreview.stateUnder(page.diagram(), at)
                .filter(state -> MachinePalette.runsBehavior(entry) && MachineStates.canRunAnother(state.element()));
    }

    @Override
    public void paint(Brush brush, Point2D at) {
        runnerAt(at)
                .ifPresentOrElse(
                        state -> {
                            DragPreview.ring(brush, state);
                            Drag.ghost(brush, state.title() + " runs " + entry.name(), at);
                        },
                        () -> paintLanding(brush, at));
    }

    private void paintLanding(Brush brush, Point2D at) {
        if (Patterns.isPattern(entry)) {
            // It finds its own place.
            Drag.ghost(brush, entry.name(), at);
            return;
        }
        StatePlacement landing = StatePlacement.at(page, at);
        Optional<StateBox> parent = page.diagram().boxOf(landing.parent());
        parent.ifPresent(state -> DragPreview.ring(brush, state));
        if (parent.map(StateBox::holdsStates).orElse(true)) {
            DragPreview.outline(brush, landing.box());
        }
        Drag.ghost(
                brush,
                entry.name() + parent.map(state -> ", inside " + state.title()).orElse(""),
                at);
    }

    @Override
    public void drop(Point2D at) {
        Optional<StateBox> runner = runnerAt(at);
        if (runner.isPresent()) {
            page.apply(StateEdits.run(Address.of(runner.get().element()), entry.name()));
        } else if (Patterns.isPattern(entry) || page.diagram().states().isEmpty()) {
            page.add(entry);
        } else {
            page.applyInPlace(StatePlacement.at(page, at).add(entry.template()), List.of());
        }
    }
}
