package dev.wits.editor.target;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.target.TargetDiagram;
import dev.wits.editor.world.Labels;
import dev.wits.program.value.Space;
import dev.wits.runtime.Region;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Candidate;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Paints a map: its regions, zones and walls, its figures and points, and how each of them fared. */
final class MapPainter {
    private static final double FIGURE = 8;

    /** With more points than this there is no room for a score beside each. */
    private static final int MOST_LABELLED = 24;

    /** Among more candidates than this, markers go without their names, which are mostly all one. */
    private static final int MOST_NAMED = 6;
    /** With more than this they would merge, and be slow to paint, so only some are shown. */
    private static final int MOST_PAINTED = 4000;

    private final Brush brush;
    private final MapScale scale;
    private final TargetPreview preview;
    private final Labels room;
    private final List<Label> labels = new ArrayList<>();

    /** @param leads whether it is placed before the others, where there is not room for all */
    private record Label(String text, Point2D at, TextStyle style, Tone tone, boolean leads) {}

    MapPainter(Brush brush, MapScale scale, TargetPreview preview) {
        this.brush = brush;
        this.scale = scale;
        this.preview = preview;
        room = new Labels(new Box(0, 0, scale.width(), scale.height()));
    }

    void grid() {
        brush.fill(new Box(0, 0, scale.width(), scale.height()), 0, Tone.CANVAS);
        Point2D origin = scale.at(0, 0);
        double step = square() * scale.pixels();
        for (double x = origin.getX() % step; x < scale.width(); x += step) {
            brush.line(Math.floor(x) + 0.5, 0, Math.floor(x) + 0.5, scale.height(), Tone.GRID, 1);
        }
        for (double y = origin.getY() % step; y < scale.height(); y += step) {
            brush.line(0, Math.floor(y) + 0.5, scale.width(), Math.floor(y) + 0.5, Tone.GRID, 1);
        }
    }

    void legend() {
        String legend = "a square is " + ShownScores.spellInput(square()) + " m";
        room.keepClear(new Box(8, scale.height() - 19, TextStyle.SMALL.width(legend), 16));
        brush.text(legend, 8, scale.height() - 11, TextStyle.SMALL, Tone.MUTED);
    }

    /** Returns the metres across a square of the grid. */
    private double square() {
        double decade = Math.pow(10, Math.floor(Math.log10(30 / scale.pixels())));
        return DoubleStream.of(1, 2, 5, 10)
                .map(step -> step * decade)
                .filter(step -> step * scale.pixels() >= 30)
                .findFirst()
                .orElse(10 * decade);
    }

    void zone(Zone zone, boolean selected) {
        Shape outline = scale.onMap(MapScale.outline(zone));
        brush.fill(outline, Tone.ATTENTION.at(selected ? 0.12 : 0.05));
        brush.stroke(outline, Tone.ATTENTION.at(selected ? 1 : 0.6), selected ? 2 : 1);
        for (int i = 0; zone.shape().equals("Polygon") && i < zone.corners().size(); i++) {
            handle(scale.cornerOf(zone, i), Tone.ATTENTION);
        }
    }

    void region(PreviewWorld.Region region) {
        Point2D from = scale.at(region.from());
        Point2D to = scale.at(region.to());
        Rectangle2D outline = new Rectangle2D.Double();
        outline.setFrameFromDiagonal(from.getX(), from.getY(), to.getX(), to.getY());
        brush.fill(outline, Tone.DECORATOR.at(0.08));
        brush.stroke(outline, Tone.DECORATOR.at(0.7), 1);
        brush.text(region.name(), outline.getX() + 9, outline.getY() + 13, TextStyle.DETAIL, Tone.DECORATOR);
        handle(from, Tone.DECORATOR);
        handle(to, Tone.DECORATOR);
    }

    /** Paints one of a level's, which cannot be dragged. */
    void region(Region region, Space space) {
        double[] corners = DoubleStream.of(region.corners())
                .map(length -> length / space.unitsPerMetre())
                .toArray();
        Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        outline.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            outline.lineTo(corners[i], corners[i + 1]);
        }
        outline.closePath();
        Shape shape = scale.onMap(outline);
        brush.fill(shape, Tone.DECORATOR.at(0.08));
        brush.stroke(shape, Tone.DECORATOR.at(0.7), 1);
        Rectangle2D bounds = shape.getBounds2D();
        labels.add(new Label(
                region.name(),
                new Point2D(bounds.getCenterX(), bounds.getY() + 12),
                TextStyle.DETAIL,
                Tone.DECORATOR,
                false));
    }

    void wall(PreviewWorld.Wall wall, boolean selected) {
        Point2D from = scale.at(wall.from());
        Point2D to = scale.at(wall.to());
        brush.line(from.getX(), from.getY(), to.getX(), to.getY(), selected ? Tone.TEXT : Tone.WIRE, 5);
        handle(from, selected ? Tone.TEXT : Tone.FAINT);
        handle(to, selected ? Tone.TEXT : Tone.FAINT);
    }

    private void handle(Point2D at, Tone tone) {
        brush.disc(at.getX(), at.getY(), 4.5, tone);
        brush.disc(at.getX(), at.getY(), 3, Tone.CANVAS);
    }

    /** Paints the points of a position picker, each as large as its score. */
    void points() {
        List<Candidate> points = preview.candidates().stream()
                .filter(candidate -> candidate.figure() == null)
                .toList();
        double best = points.stream().mapToDouble(Candidate::score).max().orElse(0);
        for (int i = 0; i < points.size(); i += 1 + points.size() / MOST_PAINTED) {
            Candidate point = points.get(i);
            Point2D at = scale.at(point.x(), point.y());
            if (point.ruledOutBy() != null) {
                brush.cross(at.getX(), at.getY(), 2.5, Tone.FAINT);
            } else if (point.score() > 0) {
                brush.disc(at.getX(), at.getY(), 1.5 + 3 * point.score() / best, Tone.NOTE);
            } else {
                brush.ring(at.getX(), at.getY(), 2, Tone.FAINT, 1);
            }
            if (points.size() <= MOST_LABELLED || point.chance() == 1) {
                verdict(point, at);
            }
        }
    }

    /** Paints a figure. The agent has a ring, its allies are discs, and all others are squares. */
    void figure(PreviewBody figure, PreviewBody agent, boolean selected) {
        Point2D at = scale.at(figure.x(), figure.y());
        double x = at.getX();
        double y = at.getY();
        room.keepClear(Box.around(x, y, FIGURE + 1));
        if (selected) {
            brush.disc(x, y, FIGURE + 6, Tone.TEXT.at(0.2));
        }
        if (figure.kind() == PreviewBody.Kind.MARKER) {
            brush.outline(Box.around(x, y, FIGURE), 2, Tone.DECORATOR, 1.5);
            if (selected || preview.candidates().size() <= MOST_NAMED) {
                label(figure.name(), at, Tone.MUTED, selected);
            }
            return;
        }
        Candidate candidate = preview.candidates().stream()
                .filter(each -> each.figure() != null && each.figure().name().equals(figure.name()))
                .findFirst()
                .orElse(null);
        boolean ally = figure.side().equals(agent.side());
        Tone tone = ally ? Tone.ACCENT : Tone.FAILURE;
        boolean out = candidate != null && candidate.ruledOutBy() != null;
        Ink ink = (figure.side().isEmpty() ? Tone.MUTED : tone).at(out ? 0.45 : 1);
        Point2D nose = scale.noseOf(figure);
        if (selected || figure.kind() == PreviewBody.Kind.AGENT) {
            brush.line(x, y, nose.getX(), nose.getY(), Tone.TEXT, 1.5);
            handle(nose, Tone.TEXT);
        }
        Box body = Box.around(x, y, FIGURE - 1);
        if (figure.isHidden()) {
            brush.dash(Brush.rounded(body, ally ? FIGURE : 3), ink, 2);
        } else {
            brush.fill(body, ally ? FIGURE - 1 : 3, ink);
        }
        if (figure.kind() == PreviewBody.Kind.AGENT) {
            brush.ring(x, y, FIGURE + 2, Tone.TEXT, 1.5);
        }
        if (out) {
            brush.cross(at.getX(), at.getY(), 3.5, Tone.TEXT);
        }
        boolean leads = selected || figure.equals(agent) || (candidate != null && candidate.chance() == 1);
        label(figure.equals(agent) ? "agent" : figure.name(), at, out ? Tone.MUTED : Tone.TEXT, leads);
        if (candidate != null) {
            verdict(candidate, at);
        }
    }

    private void label(String text, Point2D at, Tone tone, boolean leads) {
        labels.add(new Label(text, at.add(0, 22), TextStyle.DETAIL, tone, leads));
    }

    /** Writes the names and scores of all that has been painted, as far as there is room. */
    void labels() {
        labels.stream().sorted(Comparator.comparing(label -> !label.leads())).forEach(label -> {
            double width = label.style().width(label.text()) + 4;
            Box wanted = new Box(label.at().getX() - width / 2, label.at().getY() - 8, width, 16);
            room.place(wanted).ifPresent(box -> {
                brush.fill(box, 4, Tone.CANVAS.at(0.6));
                brush.centred(label.text(), box, label.style(), label.tone());
            });
        });
    }

    private void verdict(Candidate candidate, Point2D at) {
        Element filter = candidate.ruledOutBy();
        String text = filter == null ? ShownScores.spell(candidate.score()) : "filter " + TargetDiagram.markOf(filter);
        if (preview.weighted() && candidate.chance() > 0) {
            text += " · " + Math.round(100 * candidate.chance()) + "%";
        }
        Tone tone = filter == null ? Tone.ATTENTION : Tone.MUTED;
        labels.add(new Label(text, at.subtract(0, 22), TextStyle.SMALL, tone, candidate.chance() > 0));
    }

    void selectedPoint(Candidate point) {
        Point2D at = scale.at(point.x(), point.y());
        brush.disc(at.getX(), at.getY(), FIGURE + 2, Tone.TEXT.at(0.25));
    }

    /** Rings the winner, and marks where the target ends up if that is somewhere else. */
    void result() {
        Optional<Point2D> winner = preview.winner().map(candidate -> scale.at(candidate.x(), candidate.y()));
        winner.ifPresent(at -> {
            brush.ring(at.getX(), at.getY(), FIGURE + 5, Tone.NOTE, 2.5);
            brush.symbol(MaterialDesignT.TROPHY, at.getX() - 23, at.getY(), 15, Tone.NOTE);
        });
        preview.result()
                .map(scale::at)
                .filter(at -> !preview.weighted()
                        && winner.filter(picked -> picked.distance(at) < 1).isEmpty())
                .ifPresent(at -> {
                    winner.ifPresent(from -> brush.dash(
                            new Line2D.Double(from.getX(), from.getY(), at.getX(), at.getY()), Tone.NOTE, 1.5));
                    brush.symbol(MaterialDesignC.CROSSHAIRS, at.getX(), at.getY(), 30, Tone.NOTE);
                });
    }
}
