package dev.wits.diagram.utility;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.schema.xml.Element;

/**
 * The pill above an option.
 *
 * @param text "" if the option has no guard
 */
record OptionGuard(String text, Box box) {
    private static final double ROOM = Cards.PILL + 3;

    static OptionGuard above(Element option, Box card) {
        String when = option.value("When");
        String text = when.isEmpty() ? "" : TextStyle.CODE.shorten("when " + when, card.width() - 36);
        return new OptionGuard(text, new Box(card.x() + 8, card.y() - ROOM, Cards.guardWidth(text), Cards.PILL));
    }

    /** Returns the height to keep free above an option. */
    static double roomFor(Element option) {
        return option.value("When").isEmpty() ? 0 : ROOM;
    }

    Box around(Box card) {
        return text.isEmpty() ? card : card.union(box);
    }

    void paint(Brush brush, ItemAppearance look) {
        if (!text.isEmpty()) {
            Cards.guard(brush, box, text, look);
        }
    }
}
