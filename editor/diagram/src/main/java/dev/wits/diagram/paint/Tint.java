package dev.wits.diagram.paint;

/**
 * A colour and a few words laid over a piece of a diagram, such as "added" or "never ran".
 *
 * @param rises whether it also marks the piece around its element, if that has none of its own
 */
public record Tint(Tone tone, String words, boolean rises) {
    private static final double TAG_HEIGHT = 18;

    /** Lower boxes are the labels of transitions, which stand too close together to have words under them. */
    private static final double LEAST_CARD = 40;

    /** Taller boxes hold others, whose colours must not mix with theirs. */
    private static final double LEAST_CONTAINER = 110;

    /** Paints it on a piece's box. */
    public void paint(Brush brush, Box box, boolean withWords) {
        boolean isLabel = box.height() < LEAST_CARD;
        if (box.height() < LEAST_CONTAINER) {
            brush.fill(box, Cards.RADIUS, tone.at(!withWords ? 0.5 : isLabel ? 0.22 : 0.1));
        }
        brush.outline(box, Cards.RADIUS, tone, 1.5);
        if (withWords && !isLabel && !words.isEmpty()) {
            double width = TextStyle.SMALL.width(words) + 12;
            Box tag = new Box(box.x() + 8, box.bottom() - TAG_HEIGHT / 2 + 3, width, TAG_HEIGHT);
            brush.fill(tag, TAG_HEIGHT / 2, tone);
            brush.centred(words, tag, TextStyle.SMALL, Tone.CANVAS);
        }
    }

    /** Tells how often tests ran something. */
    public static Tint ofRuns(long runs) {
        return runs == 0
                ? new Tint(Tone.FAILURE, "never ran", false)
                : new Tint(Tone.SUCCESS, "ran " + runs + "×", false);
    }
}
