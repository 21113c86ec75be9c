package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.theme.Fonts;
import dev.wits.editor.world.WorldLabels.Tag;
import dev.wits.protocol.message.Decision.Candidate;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import java.awt.Color;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** One picture of the world. It is worked out off the JavaFX thread, which is left only the marks to paint. */
final class WorldFrame {
    private static final double LEAST_LEADER = 10;

    private final Order order;
    final WorldProjection projection;
    final Raster.Pixels pixels;
    private final List<DrawnBody> bodies;
    private final Map<Tag, Color> tags = new LinkedHashMap<>();

    /**
     * All that decides how it looks.
     *
     * @param covered where buttons lie over it
     * @param density the screen's pixels to one of the view's
     */
    record Order(
            List<Shape> shapes,
            Cast cast,
            List<Choice> candidates,
            List<Box> covered,
            WorldProjection projection,
            double density,
            ColorTheme shade) {}

    /** Takes the entities that were {@link #labelled} in the frame before. */
    WorldFrame(Order order, Raster raster, Set<Long> labelled) {
        this.order = order;
        projection = order.projection();
        bodies = DrawnBody.allIn(order.shapes(), projection);
        pixels = raster.paint(order, bodies);
        for (Tag tag : WorldLabels.of(order, bodies, labelled)) {
            tags.put(
                    tag, tag.source() == null ? new Color(Tone.NOTE.rgb(order.shade())) : raster.colorOf(tag.source()));
        }
    }

    Set<Long> labelled() {
        return tags.keySet().stream()
                .flatMap(tag -> Stream.ofNullable(tag.body()))
                .map(DrawnBody::entity)
                .collect(Collectors.toSet());
    }

    /** Returns the box of the ring that picks a body out. */
    static Box ringOf(DrawnBody body) {
        return Box.around(body.at().getX(), body.at().getY(), body.reach() + 1.5);
    }

    static Optional<Shape> bodyOf(long entity, List<Shape> shapes) {
        return shapes.stream()
                .filter(shape -> Objects.equals(DrawnBody.entityOf(shape), entity)
                        && shape.points().size() >= 2)
                .min(Comparator.comparing(shape -> shape.kind() != Shape.Kind.CIRCLE));
    }

    /** Paints what lies over the shapes. The candidate of the given name is picked out. */
    void paintMarks(CanvasBrush pen, String selected) {
        double best =
                order.candidates().stream().mapToDouble(Choice::score).max().orElse(0);
        for (Choice choice : order.candidates()) {
            Candidate candidate = requireNonNull(choice.candidate());
            Point2D at = projection.at(candidate);
            if (candidate.name().equals(selected)) {
                pen.disc(at.getX(), at.getY(), 14, Tone.TEXT.at(0.25));
            }
            paintCandidate(pen, choice, at.getX(), at.getY(), best);
        }
        for (DrawnBody body : bodies) {
            if (order.cast().standsOut(body.entity())) {
                Box ring = ringOf(body);
                pen.outline(
                        ring, ring.width() / 2, Tone.TEXT.at(order.cast().isFollowed(body.entity()) ? 1 : 0.45), 1.5);
            }
        }
        tags.forEach((tag, color) -> paintTag(pen, tag, color));
    }

    private static void paintTag(CanvasBrush pen, Tag tag, Color color) {
        Box box = tag.box();
        if (tag.body() != null) {
            paintLeader(pen, tag.body(), box);
        }
        pen.fill(box, box.height() / 2, Tone.CANVAS.at(tag.style() == TextStyle.SMALL ? 0.9 : 0.55));
        GraphicsContext graphics = pen.graphics();
        double opacity = tag.body() == null ? color.getAlpha() / 255.0 : 1;
        graphics.setFill(javafx.scene.paint.Color.rgb(color.getRed(), color.getGreen(), color.getBlue(), opacity));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setFont(Fonts.of(tag.style()));
        graphics.fillText(tag.text(), box.centerX(), box.centerY());
    }

    /** Joins a label to its body, if a crowd has pushed it away. */
    private static void paintLeader(CanvasBrush pen, DrawnBody body, Box label) {
        if (!body.box().grown(LEAST_LEADER).intersects(label)) {
            Point2D end = new Point2D(
                    Math.max(label.x(), Math.min(label.right(), body.at().getX())),
                    Math.max(label.y(), Math.min(label.bottom(), body.at().getY())));
            Point2D start = body.at()
                    .add(end.subtract(body.at())
                            .normalize()
                            .multiply(ringOf(body).width() / 2));
            pen.line(start.getX(), start.getY(), end.getX(), end.getY(), Tone.TEXT.at(0.8), 1);
        }
    }

    /** A cross for one that is ruled out, and else a ring that grows with its score, through which the game shows. */
    private static void paintCandidate(CanvasBrush pen, Choice choice, double x, double y, double best) {
        if (choice.filter() != null) {
            pen.cross(x, y, 3.5, Tone.TEXT.at(0.8));
        } else if (choice.chosen()) {
            pen.ring(x, y, 11, Tone.NOTE, 2.5);
            pen.symbol(MaterialDesignT.TROPHY, x - 21, y, 14, Tone.NOTE);
        } else if (choice.score() > 0) {
            pen.ring(x, y, 3 + 5 * choice.score() / best, Tone.NOTE, 1.5);
        } else {
            pen.ring(x, y, 3, Tone.FAINT, 1);
        }
    }
}
