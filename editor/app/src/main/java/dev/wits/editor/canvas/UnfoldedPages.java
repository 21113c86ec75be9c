package dev.wits.editor.canvas;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;

/** The pages that are unfolded inside one graph's elements. */
final class UnfoldedPages {
    private final GraphPage<?> outer;
    private final Workbench bench;
    private final List<Inset> insets = new ArrayList<>();
    private volatile Map<Element, Box> sizes = Map.of();

    UnfoldedPages(GraphPage<?> outer, Workbench bench) {
        this.outer = outer;
        this.bench = bench;
    }

    List<Inset> all() {
        return List.copyOf(insets);
    }

    Optional<Inset> in(Element holder) {
        return insets.stream().filter(inset -> inset.holder().equals(holder)).findFirst();
    }

    /** Returns the room that each holder needs. Any thread may ask. */
    Map<Element, Box> sizes() {
        return sizes;
    }

    /** Takes in what the pages now need, and returns that. */
    Map<Element, Box> measure() {
        sizes = insets.stream()
                .collect(Collectors.toUnmodifiableMap(Inset::holder, Inset::size, (first, second) -> first));
        return sizes;
    }

    /** Unfolds a holder, unless it already is or has nothing in it to show. */
    Optional<Inset> open(Element holder) {
        return in(holder).or(() -> outer.innerOf(holder).flatMap(inner -> add(holder, inner)));
    }

    void unfold(Element holder) {
        outer.surface().pin(outer, holder);
        Optional<Inset> inset = open(holder);
        Optional<Inset> empty =
                inset.filter(opened -> opened.page().element().children().isEmpty());
        empty.ifPresent(opened -> outer.surface().use(opened.page()));
        select(empty.map(opened -> opened.page().element()).orElse(holder));
    }

    void fold(Inset inset) {
        outer.surface().pin(outer, inset.holder());
        close(inset);
        select(inset.holder());
    }

    private void select(Element element) {
        bench.session().select(Address.of(element));
        outer.showSelection();
    }

    /** Returns the innermost page that holds the selection. Of two that show the same thing, it is the one used last. */
    GraphPage<?> focus() {
        Element selected = insets.isEmpty() ? null : bench.session().selected().orElse(null);
        if (selected == null) {
            return outer;
        }
        Address address = Address.of(selected);
        return outer.pages()
                .filter(page -> page.subject().contains(address))
                // The line of sensors is both a card of the outer page and the subject of the inner one.
                .filter(page -> page.inset()
                        .filter(inset -> inset.holder().equals(selected))
                        .isEmpty())
                .max(Comparator.comparingInt(
                                (GraphPage<?> page) -> page.subject().path().size())
                        .thenComparingInt(outer.surface()::lastUseOf))
                .orElse(outer);
    }

    private Optional<Inset> add(Element holder, Element inner) {
        if (!(bench.navigator().create(inner).orElse(null) instanceof GraphPage<?> page)) {
            return Optional.empty();
        }
        Inset inset = new Inset(outer, holder, page);
        page.standIn(inset);
        insets.add(inset);
        return Optional.of(inset);
    }

    /** Unfolds whichever element shows a subject: one of some calls, or else one that is unfolded, or else the first. */
    Optional<Inset> openTo(Element inner, List<Element> calls) {
        return outer.element()
                .descendants()
                .filter(holder -> outer.innerOf(holder).equals(Optional.of(inner)))
                .max(Comparator.comparing((Element holder) ->
                                calls.stream().anyMatch(call -> call.outwards().anyMatch(holder::equals)))
                        .thenComparing(holder -> in(holder).isPresent()))
                .flatMap(holder -> {
                    in(holder)
                            .filter(inset -> !inset.page().element().equals(inner))
                            .ifPresent(this::close);
                    return open(holder);
                })
                .map(inset -> {
                    outer.surface().use(inset.page());
                    return inset;
                });
    }

    void close(Inset inset) {
        insets.remove(inset);
        inset.page().close();
    }

    /** Keeps hold of the holders as the documents change. */
    void follow() {
        all().stream().filter(inset -> !inset.follow(bench.session())).forEach(this::close);
    }

    /** Unfolds afresh each holder that has come to run something else, and returns whether there was one. */
    boolean replaceStale() {
        List<Inset> stale = insets.stream()
                .filter(inset -> !outer.innerOf(inset.holder())
                        .equals(Optional.of(inset.page().element())))
                .toList();
        for (Inset inset : stale) {
            close(inset);
            open(inset.holder());
        }
        return !stale.isEmpty();
    }

    /** Takes in where a diagram, which may be a moment behind the documents, has left room. */
    void place(Diagram diagram) {
        Map<Element, Box> rooms = new HashMap<>();
        if (!insets.isEmpty()) {
            diagram.insets()
                    .forEach((holder, room) -> bench.session().follow(holder).ifPresent(now -> rooms.put(now, room)));
        }
        insets.forEach(inset -> inset.place(rooms.get(inset.holder())));
    }

    /** Returns the innermost page at a point of the outer diagram, which may be the outer page itself. */
    GraphPage<?> pageAt(Point2D point) {
        return insets.stream()
                .filter(inset -> inset.room()
                        .filter(room -> room.contains(point.getX(), point.getY()))
                        .isPresent())
                .findFirst()
                .<GraphPage<?>>map(inset -> inset.page().unfolded.pageAt(point.subtract(inset.shift())))
                .orElse(outer);
    }
}
