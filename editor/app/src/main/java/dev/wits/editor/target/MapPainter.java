package dev.wits.editor.target;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.target.TargetDiagram;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Candidate;
import dev.wits.testkit.preview.TargetPreview.Zone;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Paints a map: its regions, zones and walls, its figures and points, and how each of them fared. */
record MapPainter(Brush brush, MapScale scale, TargetPreview preview) {
    private static final double FIGURE = 8;

    /** With more points than this there is no room for a score beside each. */
    private static final int MOST_LABELLED = 24;

    /** With more than this they would merge, and be slow to paint, so only some are shown. */
    private static final int MOST_PAINTED = 4000;

    void grid() {
        brush.fill(new Box(0, 0, scale.width(), scale.height()), 0, Tone.CANVAS);
        double decade = Math.pow(10, Math.floor(Math.log10(30 / scale.pixels())));
        double metres = DoubleStream.of(1, 2, 5, 10)
                .map(step -> step * decade)
                .filter(step -> step * scale.pixels() >= 30)
                .findFirst()
                .orElse(10 * decade);
        double step = metres * scale.pixels();
        for (double x = scale.width() / 2 % step; x < scale.width(); x += step) {
            brush.line(Math.floor(x) + 0.5, 0, Math.floor(x) + 0.5, scale.height(), Tone.GRID, 1);
        }
        for (double y = scale.height() / 2 % step; y < scale.height(); y += step) {
            brush.line(0, Math.floor(y) + 0.5, scale.width(), Math.floor(y) + 0.5, Tone.GRID, 1);
        }
        String legend = "a square is " + ShownScores.spellInput(metres) + " m";
        brush.text(legend, 8, scale.height() - 11, TextStyle.SMALL, Tone.MUTED);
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
        if (selected) {
            brush.disc(x, y, FIGURE + 6, Tone.TEXT.at(0.2));
        }
        if (figure.kind() == PreviewBody.Kind.MARKER) {
            brush.outline(Box.around(x, y, FIGURE), 2, Tone.DECORATOR, 1.5);
            label(figure.name(), at, Tone.MUTED);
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
        label(figure.kind() == PreviewBody.Kind.AGENT ? "agent" : figure.name(), at, out ? Tone.MUTED : Tone.TEXT);
        if (candidate != null) {
            verdict(candidate, at);
        }
    }

    private void label(String text, Point2D at, Tone tone) {
        brush.centred(text, at.getX(), at.getY() + 21, TextStyle.DETAIL, tone);
    }

    private void verdict(Candidate candidate, Point2D at) {
        Element filter = candidate.ruledOutBy();
        String text = filter == null ? ShownScores.spell(candidate.score()) : "filter " + TargetDiagram.markOf(filter);
        if (preview.weighted() && candidate.chance() > 0) {
            text += " · " + Math.round(100 * candidate.chance()) + "%";
        }
        Tone tone = filter == null ? Tone.ATTENTION : Tone.MUTED;
        brush.centred(text, at.getX(), at.getY() - 21, TextStyle.SMALL, tone);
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
