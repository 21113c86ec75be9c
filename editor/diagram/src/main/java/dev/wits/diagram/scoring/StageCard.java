package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;

/**
 * A stage of a target's pipeline: its source, a filter, its picker or its offsets.
 *
 * @param mark what stands for it on the map, or ""
 */
public record StageCard(Element element, String title, String detail, String mark, Box box) implements ScoreCard {
    public static final double HEIGHT = 52;
    static final double TEXT_INSET = 48;

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        Cards.frame(brush, box, Cards.RADIUS, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        Cards.tile(brush, Icon.of(element), box.x() + 10, box.centerY());
        double x = box.x() + TEXT_INSET;
        double titleY = box.centerY() - (detail.isEmpty() ? 0 : 9);
        brush.text(title, x, titleY, TextStyle.TITLE, Tone.TEXT);
        brush.text(detail, x, box.centerY() + 10, TextStyle.DETAIL, Tone.MUTED);
        brush.centred(mark, box.x() - 11, box.centerY(), TextStyle.SMALL, Tone.MUTED);
        if (isDisabled()) {
            brush.line(x, titleY, box.right() - 12, titleY, Tone.TEXT, 1);
        }
        brush.setOpacity(1);
        Cards.badges(brush, box, look, Cards.openComments(element));
    }
}
