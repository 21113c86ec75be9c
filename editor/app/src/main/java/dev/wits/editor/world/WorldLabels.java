package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Chooses the labels of one frame, and places them off each other and off the bodies. */
final class WorldLabels {
    private static final double HEIGHT = 20;
    private static final double QUIET_HEIGHT = 17;
    private static final double PADDING = 8;
    private static final double WIDEST = 220;

    /** Among more bodies in view than this, only a few have labels. */
    private static final int CROWD = 30;

    private static final int MOST_IN_A_CROWD = 12;

    /** So that what few in a crowd are doing is not lost among what all the rest are. */
    private static final int MOST_ALIKE = 2;

    /** With more of the game's own texts in view than this, they would hide the world. */
    private static final int MOST_TEXTS = 120;

    private static final int MOST_SCORES = 6;

    private final WorldFrame.Order order;
    private final Labels room;
    private final List<Tag> tags = new ArrayList<>();

    /**
     * A label in its place.
     *
     * @param source the shape that gives it its colour, or null for a score
     * @param body the one that it is about, if any
     */
    record Tag(
            String text,
            Box box,
            TextStyle style,
            @Nullable Shape source,
            @Nullable DrawnBody body) {}

    private WorldLabels(WorldFrame.Order order) {
        this.order = order;
        room = new Labels(order.projection().room().grown(-2));
    }

    /** Takes the entities that had a label in the frame before, which keep theirs in a crowd if they can. */
    static List<Tag> of(WorldFrame.Order order, List<DrawnBody> bodies, Set<Long> labelled) {
        WorldLabels labels = new WorldLabels(order);
        order.covered().forEach(labels.room::keepClear);
        bodies.forEach(body -> labels.room.keepClear(labels.boxOf(body)));
        bodies.stream().filter(labels::standsOut).forEach(labels::placeInFull);
        Map<Boolean, List<DrawnBody>> byKind = bodies.stream()
                .filter(body -> !labels.standsOut(body))
                .collect(Collectors.partitioningBy(body -> DrawnBody.isCharacter(body.shape())));
        boolean hasCharacters = order.shapes().stream().anyMatch(DrawnBody::isCharacter);
        labels.placeOthers(requireNonNull(byKind.get(hasCharacters)), labelled);
        labels.placeScores();
        if (hasCharacters) {
            labels.placeThings(requireNonNull(byKind.get(false)));
        }
        labels.placeTexts();
        return labels.tags;
    }

    private boolean standsOut(DrawnBody body) {
        return order.cast().standsOut(body.entity());
    }

    private Box boxOf(DrawnBody body) {
        return standsOut(body) ? body.box().union(WorldFrame.ringOf(body)) : body.box();
    }

    private void placeInFull(DrawnBody body) {
        String text = TextStyle.SMALL.shorten(order.cast().fullLabelOf(body), 2 * WIDEST);
        if (!text.isEmpty()) {
            room.placeNear(boxOf(body), widthOf(text), HEIGHT)
                    .ifPresent(box -> tags.add(new Tag(text, box, TextStyle.SMALL, body.shape(), body)));
        }
    }

    private void placeOthers(List<DrawnBody> bodies, Set<Long> labelled) {
        List<DrawnBody> others = bodies.stream()
                .filter(body -> !order.cast().labelOf(body).isEmpty())
                .sorted(Comparator.comparing(body -> !labelled.contains(body.entity())))
                .toList();
        boolean isCrowd = others.size() > CROWD;
        Map<String, Integer> shown = new HashMap<>();
        for (DrawnBody body : others) {
            String label = order.cast().labelOf(body);
            if (!isCrowd || (tags.size() < MOST_IN_A_CROWD && shown.getOrDefault(label, 0) < MOST_ALIKE)) {
                String text = TextStyle.SMALL.shorten(label, WIDEST);
                room.placeBeside(body.box(), widthOf(text), HEIGHT).ifPresent(box -> {
                    tags.add(new Tag(text, box, TextStyle.SMALL, body.shape(), body));
                    shown.merge(label, 1, Integer::sum);
                });
            }
        }
    }

    /** Among characters, what is no character has only its name, and quietly. */
    private void placeThings(List<DrawnBody> things) {
        for (DrawnBody thing :
                things.size() <= CROWD && order.cast().labels() != null ? things : List.<DrawnBody>of()) {
            String text = TextStyle.DETAIL.shorten(order.cast().nameOf(thing), WIDEST);
            if (!text.isEmpty()) {
                room.placeBeside(thing.box(), TextStyle.DETAIL.width(text) + PADDING, QUIET_HEIGHT)
                        .ifPresent(box -> tags.add(new Tag(text, box, TextStyle.DETAIL, thing.shape(), thing)));
            }
        }
    }

    /** Only the best few scores are written, each once, and none if they tell no candidates apart. */
    private void placeScores() {
        List<Choice> scored = order.candidates().stream()
                .filter(choice -> choice.filter() == null)
                .sorted(Pickers.BEST_FIRST)
                .toList();
        Map<String, Choice> byScore = scored.stream()
                .collect(Collectors.toMap(
                        choice -> ShownScores.spell(choice.score()),
                        choice -> choice,
                        (first, next) -> first,
                        LinkedHashMap::new));
        if (byScore.size() > 1) {
            byScore.entrySet().stream()
                    .filter(score -> isInView(placeOf(score.getValue())))
                    .limit(MOST_SCORES)
                    .forEach(score -> placeScore(score.getKey(), score.getValue()));
        }
    }

    private void placeScore(String text, Choice choice) {
        Point2D at = placeOf(choice);
        Box ring = Box.around(at.getX(), at.getY(), choice.chosen() ? 12 : 8);
        // A candidate is often a body, which is larger than its ring.
        room.placeBeside(ring, widthOf(text), HEIGHT)
                .or(() -> room.placeBeside(ring.grown(HEIGHT / 2), widthOf(text), HEIGHT))
                .ifPresent(box -> tags.add(new Tag(text, box, TextStyle.SMALL, null, null)));
    }

    private Point2D placeOf(Choice choice) {
        return order.projection().at(requireNonNull(choice.candidate()));
    }

    /** Where there is not room for all, whatever the game drew on top wins. The followed agent has its name already. */
    private void placeTexts() {
        List<Shape> texts = order.shapes().stream()
                .filter(shape ->
                        shape.kind() == Shape.Kind.TEXT && shape.points().size() >= 2)
                .filter(shape -> isInView(order.projection().at(shape)))
                .filter(shape -> !order.cast().isNameOfFollowed(Objects.toString(shape.text(), "")))
                .collect(Collectors.toCollection(ArrayList::new));
        if (texts.size() <= MOST_TEXTS) {
            Collections.reverse(texts);
            texts.forEach(this::placeText);
        }
    }

    private void placeText(Shape shape) {
        String text = TextStyle.DETAIL.shorten(Objects.toString(shape.text(), ""), 2 * WIDEST);
        Point2D at = order.projection().at(shape);
        double width = TextStyle.DETAIL.width(text) + PADDING;

        room.place(new Box(at.getX() - width / 2, at.getY() - QUIET_HEIGHT / 2, width, QUIET_HEIGHT))
                .ifPresent(box -> tags.add(new Tag(text, box, TextStyle.DETAIL, shape, null)));
    }

    private boolean isInView(Point2D at) {
        return order.projection().room().contains(at.getX(), at.getY());
    }

    private static double widthOf(String text) {
        return TextStyle.SMALL.width(text) + 2 * PADDING;
    }
}
