package dev.wits.diagram.machine;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Paints a machine: states, then arrows, then labels. */
record MachinePainter(Brush brush, Function<Element, ItemAppearance> looks, double scale) {
    private static final double CORNER = 8;
    private static final double HEAD = 9;
    private static final double LINE = TextStyle.DETAIL.size() + 5;
    private static final double HISTORY_RADIUS = 20;

    /** With more states selected than this, the ways of their connectors would hide the machine. */
    private static final int FEW_SELECTED = 3;

    void paint(MachineDiagram machine, Box view) {
        Box near = view.grown(Grid.PITCH);
        List<StateBox> states = machine.states().stream()
                .filter(state -> state.box().intersects(near))
                .toList();
        states.forEach(this::state);
        machine.arrows().stream()
                .filter(arrow -> arrow.bounds().intersects(near))
                .sorted(Comparator.comparing(arrow -> toneOf(arrow) != Tone.FAINT))
                .forEach(this::arrow);
        if (machine.states().stream()
                        .filter(state -> looks.apply(state.element()).selected())
                        .count()
                <= FEW_SELECTED) {
            machine.labels().forEach(this::farTargets);
        }
        machine.labels().stream().filter(label -> label.box().intersects(near)).forEach(this::label);
        if (isDetailed()) {
            states.forEach(state -> badges(state.element(), state.heading()));
        }
    }

    /** A connector shows its way while it fires, or while it or a state at either end is selected or pointed at. */
    private void farTargets(TransitionLabel label) {
        for (StateBox target : label.farTargets()) {
            ItemAppearance look = looks.apply(label.element());
            if (look.isInHand()
                    || lightOf(look).equals(Optional.of(Tone.ACCENT))
                    || looks.apply(label.course().source()).isInHand()
                    || looks.apply(target.element()).isInHand()) {
                Position from = nearestOn(label.box(), target.box());
                Position to = nearestOn(target.box(), label.box());
                brush.line(from.x(), from.y(), to.x(), to.y(), Tone.ACCENT.at(0.7), Math.max(1.5, 1 / scale));
                brush.disc(to.x(), to.y(), 4, Tone.ACCENT);
            }
        }
    }

    private static Position nearestOn(Box box, Box other) {
        return new Position(
                Math.max(box.x(), Math.min(box.right(), other.centerX())),
                Math.max(box.y(), Math.min(box.bottom(), other.centerY())));
    }

    private void state(StateBox state) {
        ItemAppearance look = looks.apply(state.element()).fadedIf(state.disabled());
        Box box = state.box();
        if (!isDetailed()) {
            if (state.holdsStates()) {
                brush.outline(box, 0, Tone.WIRE, 1 / scale);
            }
            Cards.block(brush, state.heading(), Tone.DECORATOR, look);
            return;
        }
        double radius = state.kind().isHistory() ? HISTORY_RADIUS : StateBox.RADIUS;
        Cards.frame(brush, box, radius, look);
        if (state.holdsStates()) {
            Box body = Box.between(box.x(), state.top().bottom(), box.right(), box.bottom());
            brush.fill(body.grown(-3), radius - 3, Tone.CANVAS.at(0.8));
        }
        if (state.isRegion()) {
            brush.dash(Brush.rounded(box.grown(-3), radius - 3), Tone.DECORATOR.at(0.7), 1);
        } else if (state.kind() == StateKind.FINAL) {
            brush.outline(box.grown(-4), radius - 4, Tone.WIRE, 1);
        }
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        mark(state.kind(), box.x() + StateBox.INSET + 9, state.heading().centerY());
        caption(state);
        brush.setOpacity(1);
    }

    private void mark(StateKind kind, double x, double y) {
        if (kind == StateKind.PARALLEL) {
            brush.symbol(MaterialDesignC.CHEVRON_TRIPLE_RIGHT, x, y, 20, Tone.DECORATOR);
        } else if (kind == StateKind.FINAL) {
            brush.ring(x, y, 9, Tone.TEXT, 1.5);
            brush.disc(x, y, 5.5, Tone.TEXT);
        } else if (kind.isHistory()) {
            brush.ring(x, y, 12, Tone.DECORATOR, 1.5);
            brush.centred(kind == StateKind.HISTORY ? "H" : "H*", x, y, TextStyle.SMALL, Tone.TEXT);
        }
    }

    private void caption(StateBox state) {
        StateCaption caption = state.caption();
        Box room = state.card();
        double left = room.x() + StateBox.INSET + (state.kind() == StateKind.PLAIN ? 0 : StateBox.MARK);
        double y = room.centerY();
        if (state.holdsStates()) {
            title(state, left, y);
            brush.text(
                    caption.detail(), left + caption.titleWidth() + StateCaption.GAP, y, TextStyle.DETAIL, Tone.MUTED);
            brush.text(caption.extras(), left + caption.width(), y, Brush.Align.RIGHT, TextStyle.SMALL, Tone.DECORATOR);
            return;
        }
        double middle = (left + room.right() - StateBox.INSET - (caption.unfolds() ? StateBox.HANDLE : 0)) / 2;
        int linesUnder =
                (caption.detail().isEmpty() ? 0 : 1) + (caption.extras().isEmpty() ? 0 : 1);
        y -= linesUnder * LINE / 2;
        title(state, middle - caption.titleWidth() / 2, y);
        if (!caption.detail().isEmpty()) {
            y += LINE;
            brush.centred(caption.detail(), middle, y, TextStyle.DETAIL, Tone.MUTED);
        }
        brush.centred(caption.extras(), middle, y + LINE, TextStyle.SMALL, Tone.DECORATOR);
    }

    private void title(StateBox state, double x, double y) {
        brush.text(state.title(), x, y, TextStyle.TITLE, Tone.TEXT);
        if (state.disabled()) {
            brush.fill(new Box(x, y, state.caption().titleWidth(), 1), 0, Tone.TEXT);
        }
    }

    private Tone toneOf(RoutedArrow arrow) {
        List<ItemAppearance> all = arrow.transitions().stream().map(looks).toList();
        List<Tone> lights = all.stream().flatMap(look -> lightOf(look).stream()).toList();
        // Of transitions that share an arrow, one that fires says more than one that is held back.
        return Stream.of(Tone.ATTENTION, Tone.ACCENT, Tone.FAILURE)
                .filter(lights::contains)
                .findFirst()
                .orElse(all.stream().anyMatch(ItemAppearance::isInHand) ? Tone.TEXT : Tone.FAINT);
    }

    /** Returns the colour of a transition that is about to fire, has just fired, or is held back. */
    private static Optional<Tone> lightOf(ItemAppearance look) {
        if (!look.live().recent()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (look.mark()) {
                    case STOPPED -> Tone.ATTENTION;
                    case FAILED -> Tone.FAILURE;
                    default -> Tone.ACCENT;
                });
    }

    private void arrow(RoutedArrow arrow) {
        Tone tone = toneOf(arrow);
        if (!isDetailed()) {
            arrow.stretches()
                    .forEach(line -> brush.line(line.x(), line.y(), line.right(), line.bottom(), tone, 1 / scale));
            return;
        }
        brush.setOpacity(arrow.disabled() ? Cards.FADED : 1);
        if (arrow.kind() == RoutedArrow.Kind.FALLBACK || arrow.disabled()) {
            brush.dash(shaft(arrow), tone, 1.5);
        } else {
            brush.stroke(shaft(arrow), tone, tone == Tone.FAINT ? 1.5 : 2);
        }
        if (arrow.target() != null) {
            brush.fill(head(arrow), tone);
        }
        if (arrow.kind() == RoutedArrow.Kind.INITIAL) {
            brush.disc(arrow.start().x(), arrow.start().y(), 6, Tone.TEXT);
        }
        brush.setOpacity(1);
    }

    private static Shape shaft(RoutedArrow arrow) {
        List<Position> points = arrow.points();
        Path2D shaft = new Path2D.Double();
        shaft.moveTo(arrow.start().x(), arrow.start().y());
        for (int i = 1; i < points.size() - 1; i++) {
            Position corner = points.get(i);
            Position before = towards(corner, points.get(i - 1), CORNER, 0.5);
            Position after = towards(corner, points.get(i + 1), CORNER, i == points.size() - 2 ? 0.3 : 0.5);
            shaft.lineTo(before.x(), before.y());
            shaft.quadTo(corner.x(), corner.y(), after.x(), after.y());
        }
        Position neck = neckOf(arrow);
        shaft.lineTo(neck.x(), neck.y());
        return shaft;
    }

    private static Shape head(RoutedArrow arrow) {
        Position tip = arrow.end();
        Position neck = neckOf(arrow);
        double wingX = (tip.y() - neck.y()) / 2;
        double wingY = (tip.x() - neck.x()) / 2;
        Path2D head = new Path2D.Double();
        head.moveTo(tip.x(), tip.y());
        head.lineTo(neck.x() + wingX, neck.y() + wingY);
        head.lineTo(neck.x() - wingX, neck.y() - wingY);
        head.closePath();
        return head;
    }

    private static Position neckOf(RoutedArrow arrow) {
        return towards(arrow.end(), arrow.points().get(arrow.points().size() - 2), HEAD, 1);
    }

    /** Goes so far from one point towards another, but no more than a share of the way. */
    private static Position towards(Position from, Position to, double distance, double most) {
        double share = Math.min(most, distance / Math.hypot(to.x() - from.x(), to.y() - from.y()));
        return new Position(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
    }

    private void label(TransitionLabel label) {
        ItemAppearance look = looks.apply(label.element()).fadedIf(label.disabled());
        Box box = label.box();
        if (!isDetailed()) {
            Cards.block(brush, box.grown(-3), Tone.WIRE, look);
            return;
        }
        Tone tone = label.broken() ? Tone.FAILURE : Tone.ATTENTION;
        double radius = TransitionText.LINE / 2 + 3;
        Cards.frame(brush, box, radius, look);
        lightOf(look).filter(unused -> !look.selected()).ifPresent(light -> brush.outline(box, radius, light, 1.5));
        brush.setOpacity(look.faded() ? Cards.FADED : 1);
        double indent = TransitionText.orderWidth(label.order());
        if (label.order() > 0) {
            Box tag = new Box(box.x() + 3, box.centerY() - TransitionText.LINE / 2, indent, TransitionText.LINE);
            brush.fill(tag, TransitionText.LINE / 2, Tone.WIRE.at(0.55));
            brush.centred(String.valueOf(label.order()), tag, TextStyle.SMALL, Tone.TEXT);
        }
        double left = box.x() + indent + TransitionText.PADDING;
        for (int i = 0; i < label.lines().size(); i++) {
            double y = box.centerY() + (i - (label.lines().size() - 1) / 2.0) * TransitionText.LINE;
            brush.text(label.lines().get(i), left, y, TextStyle.CODE, tone);
            if (label.disabled()) {
                brush.fill(new Box(left, y, TextStyle.CODE.width(label.lines().get(i)), 1), 0, tone);
            }
        }
        brush.setOpacity(1);
        // A label is all text, so its badges stand further out than a card's.
        badges(label.element(), new Box(box.x(), box.y(), box.width() + 4, box.height() + 5));
    }

    private void badges(Element element, Box box) {
        ItemAppearance look = looks.apply(element);
        Cards.badges(brush, box, look, Cards.openComments(element));
        Cards.breakpoint(brush, box.x() + 2, box.y() + 2, look);
    }

    private boolean isDetailed() {
        return scale >= Diagram.DETAIL_SCALE;
    }
}
