package dev.wits.editor.world;

import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.WorldBounds.Storey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * What shows of a game from one storey. The level below is dim, the floors above are dimmer and lie under all else, and a body on another storey is a hollow arrowhead that
 * points up or down. All else there is left out.
 */
final class StoreyView {
    private static final String OTHERS = "Other storeys";

    /** The share of its colour that the level keeps, below and above. The rest is the ground that games draw for. */
    private static final double BELOW = 0.45;

    private static final double ABOVE = 0.25;

    private static final int DARK = 0x0D1117;

    private final List<Storey> storeys;
    private final int shown;
    private final double leastSize;
    private final Map<String, String> colorsBelow = new HashMap<>();
    private final Map<String, String> colorsAbove = new HashMap<>();

    private StoreyView(List<Storey> storeys, int shown, double leastSize) {
        this.leastSize = leastSize;
        this.storeys = storeys;
        this.shown = shown;
    }

    /** Takes the least radius of an arrowhead, in the game's unit. */
    static List<Shape> of(List<Shape> shapes, List<Storey> storeys, int shown, double leastSize) {
        return storeys.size() < 2 ? shapes : new StoreyView(storeys, shown, leastSize).filter(shapes);
    }

    private List<Shape> filter(List<Shape> shapes) {
        List<Shape> above = new ArrayList<>();
        List<Shape> seen = new ArrayList<>();
        for (Shape shape : shapes) {
            int side = sideOf(shape);
            if (side == 0) {
                seen.add(shape);
            } else if (side < 0 && Shape.LEVEL.equals(shape.layer())) {
                seen.add(dimmed(shape, colorsBelow.computeIfAbsent(shape.color(), color -> dim(color, BELOW))));
            } else if (Shape.LEVEL.equals(shape.layer()) && shape.filled()) {
                above.add(dimmed(shape, colorsAbove.computeIfAbsent(shape.color(), color -> dim(color, ABOVE))));
            } else if (isBody(shape)) {
                seen.add(arrowhead(shape, side));
            }
        }
        seen.addAll(0, above);
        return seen;
    }

    /** A body that names no entity, such as the player's in an older recording, is told by being a solid dot that cannot be hidden. */
    private static boolean isBody(Shape shape) {
        boolean isSolidDot = shape.kind() == Shape.Kind.CIRCLE
                && shape.filled()
                && shape.layer() == null
                && shape.color().endsWith("ff");
        return shape.points().size() == 2 && (DrawnBody.entityOf(shape) != null || isSolidDot);
    }

    /** Returns 1 for what is all above the storey, -1 for what is all below, and else 0. */
    private int sideOf(Shape shape) {
        Shape.Heights heights = shape.heights();
        if (heights == null) {
            return 0;
        }
        return Storey.indexAt(heights.low(), storeys) > shown
                ? 1
                : Storey.indexAt(heights.high(), storeys) < shown ? -1 : 0;
    }

    private static Shape dimmed(Shape shape, String color) {
        return new Shape(
                shape.kind(),
                shape.points(),
                shape.radius(),
                color,
                shape.filled(),
                shape.text(),
                null,
                shape.layer(),
                null);
    }

    /** It stays as opaque as it was, or floors would show through each other. */
    private static String dim(String color, double share) {
        if (!color.matches("#\\p{XDigit}{8}")) {
            return color;
        }
        byte[] channels = HexFormat.of().parseHex(color, 1, color.length());
        for (int i = 0; i < 3; i++) {
            int ground = (DARK >> (8 * (2 - i))) & 0xFF;
            channels[i] = (byte) (int) (ground + share * (Byte.toUnsignedInt(channels[i]) - ground));
        }
        return "#" + HexFormat.of().formatHex(channels);
    }

    private Shape arrowhead(Shape body, int side) {
        double x = body.points().get(0);
        double y = body.points().get(1);
        double size = Math.max(leastSize, body.radius());
        double base = y + side * 0.6 * size;
        List<Double> corners = List.of(x, y - side * 1.2 * size, x + size, base, x - size, base);
        return new Shape(
                Shape.Kind.POLYGON,
                corners,
                1.2 * size,
                body.color(),
                false,
                body.text(),
                body.agent(),
                OTHERS,
                body.heights(),
                body.body(),
                null);
    }
}
