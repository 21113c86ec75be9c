package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.Tone;
import dev.wits.program.value.CurveShape;

/** Paints a score as a bar. */
public final class ScoreBar {
    private ScoreBar() {}

    /** Fills a share of it, from 0 to 1. Any share above 0 shows. */
    public static void paint(Brush brush, Box bar, double share, Ink ink) {
        brush.fill(bar, bar.height() / 2, Tone.BORDER);
        if (share > 0) {
            double length = Math.max(bar.height(), bar.width() * CurveShape.unit(share));
            brush.fill(new Box(bar.x(), bar.y(), length, bar.height()), bar.height() / 2, ink);
        }
    }
}
