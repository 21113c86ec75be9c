package dev.wits.editor.world;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.canvas.CanvasBrush;
import dev.wits.editor.theme.Fonts;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Decision.Candidate;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Shape;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** One picture of the world. It is worked out off the JavaFX thread, which is left only the marks to paint. */
final class WorldFrame {
    private static final double LABEL_HEIGHT = 13;
    /** With more than this in view, labels would hide the world. */
    private static final int MOST_LABELS = 120;

    private static final int MOST_SCORES = 24;

    private final Order order;
    final WorldProjection projection;
    final Raster.Pixels pixels;
    private final @Nullable Shape followed;
    private final Labels room;
    private final List<Tag> tags = new ArrayList<>();

    /**
     * All that decides how it looks.
     *
     * @param density the screen's pixels to one of the view's
     */
    record Order(
            List<Shape> shapes,
            @Nullable AgentInfo followed,
            List<Choice> candidates,
            WorldProjection projection,
            double density,
            ColorTheme shade) {}

    private record Tag(String text, Box box, Color color) {}

    WorldFrame(Order order, Raster raster) {
        this.order = order;
        projection = order.projection();
        pixels = raster.paint(order.shapes(), projection, order.density(), order.shade());
        AgentInfo agent = order.followed();
        followed = agent == null ? null : bodyOf(agent.id(), order.shapes()).orElse(null);
        room = new Labels(projection.room().grown(-2));
        placeScores();
        placeTexts(raster, agent == null ? "" : agent.name());
    }

    static Optional<Shape> bodyOf(long agent, List<Shape> shapes) {
        return shapes.stream()
                .filter(shape -> shape.agent() != null
                        && shape.agent() == agent
                        && shape.points().size() >= 2)
                .min(Comparator.comparing(shape -> shape.kind() != Shape.Kind.CIRCLE));
    }

    private void placeScores() {
        order.candidates().stream()
                .filter(choice -> choice.filter() == null && isInView(placeOf(choice)))
                .sorted(Pickers.BEST_FIRST)
                .limit(MOST_SCORES)
                .forEach(choice -> place(
                        ShownScores.spell(choice.score()),
                        placeOf(choice).subtract(0, choice.chosen() ? 20 : 15),
                        new Color(Tone.ATTENTION.rgb(order.shade()))));
    }

    /** Where there is not room for all, the followed agent's name wins, and then whatever the game drew on top. */
    private void placeTexts(Raster raster, String name) {
        List<Shape> texts = order.shapes().stream()
                .filter(shape ->
                        shape.kind() == Shape.Kind.TEXT && shape.points().size() >= 2)
                .filter(shape -> isInView(projection.at(shape)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (texts.size() > MOST_LABELS) {
            texts.removeIf(shape -> !name.equals(shape.text()));
        }
        Collections.reverse(texts);
        texts.stream()
                .sorted(Comparator.comparing(shape -> !name.equals(shape.text())))
                .limit(MOST_LABELS)
                .forEach(shape ->
                        place(Objects.toString(shape.text(), ""), projection.at(shape), raster.colorOf(shape)));
    }

    private boolean isInView(Point2D at) {
        return projection.room().grown(LABEL_HEIGHT).contains(at.getX(), at.getY());
    }

    private void place(String text, Point2D at, Color color) {
        double width = TextStyle.SMALL.width(text) + 6;
        room.place(new Box(at.getX() - width / 2, at.getY() - LABEL_HEIGHT / 2, width, LABEL_HEIGHT))
                .ifPresent(box -> tags.add(new Tag(text, box, color)));
    }

    private Point2D placeOf(Choice choice) {
        return projection.at(requireNonNull(choice.candidate()));
    }

    /** Paints what lies over the shapes. The candidate of the given name is picked out. */
    void paintMarks(CanvasBrush pen, String selected) {
        if (followed != null) {
            Point2D at = projection.at(followed);
            pen.ring(at.getX(), at.getY(), followed.radius() * projection.scale() + 4, Tone.TEXT, 1.5);
        }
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
        GraphicsContext graphics = pen.graphics();
        for (Tag tag : tags) {
            pen.fill(tag.box(), 3, Tone.CANVAS.at(0.7));
            Color color = tag.color();
            graphics.setFill(javafx.scene.paint.Color.rgb(
                    color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha() / 255.0));
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setFont(Fonts.of(TextStyle.SMALL));
            graphics.fillText(tag.text(), tag.box().centerX(), tag.box().centerY());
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
