package dev.wits.diagram.scenario;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds each caption a place near its token, clear of all tokens and of the captions before it. */
final class CaptionPlacer {
    private static final double HEIGHT = 16;
    private static final double LONGEST = 130;

    /** How far from its token a caption may stand, nearest first. */
    private static final double[] REACHES = {6, 22, 40};

    /** The ways in which it may lie from its token, best first. */
    private static final int[][] WAYS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

    /** What is taken is filed by square, so that a crowd of thousands is quick too. */
    private static final double SQUARE = 128;

    private final Map<Square, List<Box>> taken = new HashMap<>();

    private record Square(long column, long row) {}

    CaptionPlacer(List<MapToken> tokens) {
        tokens.forEach(token -> take(token.box().grown(token.isEntity() ? 4 : 1)));
        tokens.stream()
                .filter(MapToken::isEntity)
                .map(CaptionPlacer::roomForHandle)
                .forEach(this::take);
    }

    private static Box roomForHandle(MapToken entity) {
        double angle = Math.toRadians(entity.facing());
        Box middle = Box.around(entity.box().centerX(), entity.box().centerY(), MapToken.RADIUS / 2);
        return middle.union(middle.moved(MapToken.ARM * Math.cos(angle), MapToken.ARM * Math.sin(angle)));
    }

    TokenCaption add(MapToken token) {
        String name = TextStyle.DETAIL.shorten(token.name(), LONGEST);
        String side = TextStyle.SMALL.shorten(token.element().value("Side"), LONGEST / 2);
        String detail = Stream.of(side, token.objection())
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
        double width = 2 * TokenCaption.PADDING
                + TextStyle.DETAIL.width(name)
                + (detail.isEmpty() ? 0 : TokenCaption.GAP + TextStyle.SMALL.width(detail));
        for (double reach : REACHES) {
            for (int[] way : WAYS) {
                Box box = beside(token.box(), width, way, reach);
                if (isFree(box)) {
                    take(box.grown(1));
                    return new TokenCaption(token, name, detail, box, false);
                }
            }
        }
        return new TokenCaption(token, name, detail, beside(token.box(), width, WAYS[0], REACHES[0]), true);
    }

    private static Box beside(Box token, double width, int[] way, double reach) {
        double distance = MapToken.RADIUS + reach;
        return new Box(
                token.centerX() - width / 2 + way[0] * (distance + width / 2),
                token.centerY() - HEIGHT / 2 + way[1] * (distance + HEIGHT / 2),
                width,
                HEIGHT);
    }

    private boolean isFree(Box box) {
        return squaresOf(box).stream()
                .flatMap(square -> taken.getOrDefault(square, List.of()).stream())
                .noneMatch(box::intersects);
    }

    private void take(Box box) {
        squaresOf(box)
                .forEach(square -> taken.computeIfAbsent(square, unused -> new ArrayList<>())
                        .add(box));
    }

    private static List<Square> squaresOf(Box box) {
        List<Square> squares = new ArrayList<>();
        for (long column = (long) (box.x() / SQUARE); column <= (long) (box.right() / SQUARE); column++) {
            for (long row = (long) (box.y() / SQUARE); row <= (long) (box.bottom() / SQUARE); row++) {
                squares.add(new Square(column, row));
            }
        }
        return squares;
    }
}
