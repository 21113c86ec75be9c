package dev.wits.editor.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ScoreCard;
import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.editor.building.Patterns;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.declaration.SharedSets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.TargetChoice;
import dev.wits.workspace.scoring.ScoringEdits;
import dev.wits.workspace.scoring.ScoringPalette;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** A page that shows a board, and adds, moves, deletes and goes into its cards. */
public abstract class BoardPage extends GraphPage<ScoringDiagram> {
    /** The parts whose cards can be put in another order. */
    static final List<ElementType> MOVABLE =
            List.of(ScoringParts.OPTION, ScoringParts.CONSIDERATION, ScoringParts.FILTER);

    BoardPage(Element subject, Workbench bench) {
        super(subject, bench, ScoringDiagram.EMPTY);
    }

    /** Returns where a part goes that is added with nothing to aim at but the selection. */
    protected abstract Optional<InsertionPoint> placeFor(ElementType type, Element selected);

    protected final ScoringPalette entries() {
        return new ScoringPalette(element(), session.declarations());
    }

    /** Returns the nearest element of a type, from one outwards to the page's subject, which counts as a part with its tag. */
    protected final Optional<Element> around(Element element, ElementType type) {
        if (element.is(type.name()) || SharedSets.standsFor(element, type)) {
            return Optional.of(element);
        }
        return element.equals(element()) ? Optional.empty() : element.parent().flatMap(parent -> around(parent, type));
    }

    @Override
    public void add(PaletteEntry entry) {
        if (!Patterns.add(bench, entry, element())) {
            placeFor(entry.type(), selected()).ifPresent(place -> add(entry, place));
        }
    }

    protected void add(PaletteEntry entry, InsertionPoint place) {
        if (Patterns.add(bench, entry, element())) {
            return;
        }
        session.workspace().find(place.anchor()).ifPresent(anchor -> {
            Element owner = place.side() == InsertionPoint.Side.INSIDE
                    ? anchor
                    : anchor.parent().orElseThrow();
            ElementTemplate part = entries().fitted(entry.template(), owner);
            // A source is for the target that is aimed at, or for the one that it holds already. A First takes one
            // more.
            Optional<Element> target = Stream.concat(Stream.of(owner), owner.children(ScoringParts.TARGET).stream())
                    .filter(found ->
                            found.has(Trait.TARGET) && entry.type().equals(ScoringParts.TARGET) && !isFirst(owner))
                    .findFirst();
            target.ifPresentOrElse(found -> setSource(found, part), () -> apply(ScoringEdits.add(part, place)));
        });
    }

    protected final boolean isFirst(Element element) {
        return element.has(Trait.TARGET) && TargetChoice.isFirst(element.value("Type"), session.declarations());
    }

    /** Tells whether an element is a built-in {@code All}, {@code Any} or {@code Not}. */
    protected final boolean combines(Element element) {
        return element.has(BuiltInType.Trait.COMBINES)
                && session.declarations()
                        .variantNamedBy(element, ScoringParts.CONSIDERATION)
                        .isPresent();
    }

    private void setSource(Element target, ElementTemplate source) {
        String type = requireNonNull(source.attributes().get("Type"));
        boolean loses = !TargetChoice.isFirst(type, session.declarations())
                && !ScoringEdits.lostWith(target, type).isEmpty();
        apply(ScoringEdits.setSource(Address.of(target), source, session.declarations()));
        if (loses) {
            session.say("What the new source has no use for has gone. Undo brings it back.");
        }
    }

    @Override
    protected final Drag offer(PaletteEntry entry) {
        return new CardDrag(
                diagram(),
                DisplayText.of(entry.name()),
                entry.type(),
                null,
                place -> place.ifPresentOrElse(found -> add(entry, found), () -> add(entry)));
    }

    @Override
    protected final Optional<Drag> carry(DiagramItem piece, Point2D from) {
        Element part = piece.element();
        Consumer<InsertionPoint> move = place -> apply(ScoringEdits.move(Address.of(part), place));
        return movable(part).map(type -> new CardDrag(diagram(), piece.title(), type, part, at -> at.ifPresent(move)));
    }

    private Optional<ElementType> movable(Element part) {
        if (part.is(ScoringParts.TARGET) && part.parent().filter(this::isFirst).isPresent()) {
            return Optional.of(ScoringParts.TARGET);
        }
        return MOVABLE.stream().filter(type -> SharedSets.standsFor(part, type)).findFirst();
    }

    /** Returns where the one selected card would go if it changed places with the one before it or after it. */
    final Optional<InsertionPoint> placeBeside(int step) {
        Element part = selected();
        List<Element> like = movable(part)
                .map(type -> SharedSets.partsOf(part.parent().orElseThrow(), type))
                .orElse(List.of());
        return InsertionPoint.beside(part, like, step)
                .filter(unused -> selection().size() == 1);
    }

    final void moveSelected(InsertionPoint place) {
        apply(ScoringEdits.move(Address.of(selected()), place));
    }

    /** The last filter takes its {@code Filters} with it, which has no card to be deleted by. */
    @Override
    public final void delete(List<Element> elements) {
        super.delete(elements.stream()
                .map(part -> part.parent()
                        .filter(group -> group.is(ScoringParts.FILTERS) && elements.containsAll(group.children()))
                        .orElse(part))
                .distinct()
                .toList());
        if (selected().is(ScoringParts.FILTERS)) {
            session.select(Address.of(selected().parent().orElseThrow()));
        }
    }

    @Override
    protected final Optional<Drag> handleAt(Point2D point) {
        return diagram().ports().stream()
                .filter(port ->
                        canvas().scale() >= Diagram.DETAIL_SCALE && port.box().contains(point.getX(), point.getY()))
                .findFirst()
                .<Drag>map(port -> new PortDrag(port, at -> searchFor(port, at)))
                .or(() -> breakpointAt(point));
    }

    private Stream<ScoreCard> options() {
        return diagram().cards().stream().filter(card -> card.element().is(ScoringParts.OPTION));
    }

    private Optional<Drag> breakpointAt(Point2D point) {
        return options()
                .filter(card -> canvas().scale() >= Diagram.DETAIL_SCALE
                        && Cards.isOnBreakpoint(card.box(), point.getX(), point.getY()))
                .findFirst()
                .map(card -> Drag.button(() -> {
                    session.select(Address.of(card.element()));
                    bench.overlay().toggleBreakpoint(card.element());
                }));
    }

    private void searchFor(ScoringDiagram.Port port, Point2D at) {
        List<PaletteEntry> fitting = palette().stream()
                .filter(entry -> entry.type().name().equals(port.tag()))
                .toList();
        search(at, fitting, entry -> add(entry, InsertionPoint.inside(port.owner())));
    }

    @Override
    protected final void paintHandles(Brush brush) {
        options().forEach(card -> Cards.breakpointHint(brush, card.box(), lookOf(card.element())));
        for (ScoringDiagram.Port port : diagram().ports()) {
            port.lead().ifPresent(wire -> brush.stroke(wire, Tone.WIRE, 1.5));
            Cards.port(brush, port.x(), port.y());
            if (!port.owner().is(ScoringParts.OPTION) && !port.owner().has(Trait.CONSIDERATION)) {
                String label = "Add " + port.tag().toLowerCase(Locale.ROOT);
                brush.text(label, port.x() + 14, port.y(), TextStyle.DETAIL, Tone.MUTED);
            }
        }
    }

    /** Goes into what a reference or an {@code Include} names, or into a target. */
    @Override
    protected void enter(Element part) {
        if (part.has(Trait.INCLUDES)) {
            goInto(part.value("Set"));
        } else if (part.has(BuiltInType.Trait.REFERS)) {
            goInto(part.value(part.has(Trait.TARGET) ? "TargetName" : "ConsiderationName"));
        } else if (part.has(Trait.TARGET) && !part.equals(element())) {
            goInto(Address.of(part));
        } else {
            part.child(ScoringParts.TARGET).ifPresent(this::enter);
        }
    }
}
