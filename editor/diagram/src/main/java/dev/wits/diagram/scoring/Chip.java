package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.xml.Element;

/** A small card that hangs under another, for the target that it is about or a filter of what it counts. */
public record Chip(Element element, String title, Box box) implements ScoreCard {
    static final double HEIGHT = 26;
    static final double TEXT_INSET = 26;

    @Override
    public void paint(Brush brush, ItemAppearance look) {
        Cards.frame(brush, box, 6, look);
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        Icon icon = Icon.of(element);
        brush.symbol(icon.symbol(), box.x() + 14, box.centerY(), 14, icon.tone());
        brush.text(title, box.x() + TEXT_INSET, box.centerY(), TextStyle.DETAIL, Tone.TEXT);
        brush.setOpacity(1);
        Cards.badges(brush, box, look, 0);
    }
}
