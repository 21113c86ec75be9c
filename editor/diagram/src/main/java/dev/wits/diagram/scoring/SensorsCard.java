package dev.wits.diagram.scoring;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sums up the sensors of a behaviour that is not drawn as a tree, on one card. Their nodes have a page of their own. */
public final class SensorsCard {
    private static final double WIDTH = 240;
    private static final double GAP = 24;

    private SensorsCard() {}

    /** Returns the card, if the behaviour has sensors, placed above the corner where the rest of its diagram begins. */
    public static Optional<StageCard> of(Element behavior, Declarations declarations, double left, double top) {
        return behavior.child(Parts.SENSORS).map(sensors -> {
            String names = sensors.enabledNodes().stream()
                    .map(node -> NodeWording.of(node, declarations).title())
                    .collect(Collectors.joining(", "));
            String detail = TextStyle.DETAIL.shorten(names, WIDTH - StageCard.TEXT_INSET - 10);
            Box box = new Box(left, top - GAP - StageCard.HEIGHT, WIDTH, StageCard.HEIGHT);
            return new StageCard(sensors, Parts.SENSORS.name(), detail, "", box);
        });
    }
}
