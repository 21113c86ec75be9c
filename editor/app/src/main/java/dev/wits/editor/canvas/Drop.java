package dev.wits.editor.canvas;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Tone;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.InsertionPoint;

/**
 * Where something that is dragged would land: inside a piece, or beside it.
 *
 * @param inRow whether the piece's siblings stand to its left and right, rather than above and below
 */
public record Drop(DiagramItem piece, InsertionPoint.Side side, boolean inRow) {
    private static final double BAR = 4;
    private static final double GAP = 5;

    public InsertionPoint place() {
        return new InsertionPoint(side, Address.of(piece.element()));
    }

    /** Lights up the piece itself, or a bar on one side of it. */
    public void paint(Brush brush) {
        Box box = piece.box();
        boolean before = side == InsertionPoint.Side.BEFORE;
        if (side == InsertionPoint.Side.INSIDE) {
            brush.outline(box.grown(BAR), Cards.RADIUS + 3, Tone.ACCENT, 2.5);
        } else if (inRow) {
            double x = before ? box.x() - GAP - BAR : box.right() + GAP;
            brush.fill(new Box(x, box.y(), BAR, box.height()), 2, Tone.ACCENT);
        } else {
            double y = before ? piece.extent().y() - GAP - BAR : box.bottom() + GAP;
            brush.fill(new Box(box.x(), y, box.width(), BAR), 2, Tone.ACCENT);
        }
    }
}
