package dev.wits.editor.machine;

import dev.wits.diagram.machine.MachineDiagram;
import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Tone;
import java.util.Optional;
import javafx.geometry.Point2D;

/** Paints what a drag would do. */
final class DragPreview {
    private DragPreview() {}

    /** Lights up the state that something would go into or lead to. */
    static void ring(Brush brush, StateBox state) {
        brush.outline(state.box().grown(4), StateBox.RADIUS + 3, Tone.ACCENT, 2.5);
    }

    /** Shows where a state would stand. */
    static void outline(Brush brush, Box box) {
        brush.fill(box, StateBox.RADIUS, Tone.ACCENT.at(0.1));
        brush.dash(Brush.rounded(box, StateBox.RADIUS), Tone.ACCENT, 1.5);
    }

    static void wire(Brush brush, Box from, Point2D to) {
        brush.line(from.centerX(), from.centerY(), to.getX(), to.getY(), Tone.ACCENT, 2);
        brush.disc(to.getX(), to.getY(), 4, Tone.ACCENT);
    }

    /** Returns the state that a wire would end at. The inside of one that holds others is ground. */
    static Optional<StateBox> stateUnder(MachineDiagram diagram, Point2D at) {
        return diagram.stateAt(at.getX(), at.getY()).filter(state -> state.covers(at.getX(), at.getY()));
    }
}
