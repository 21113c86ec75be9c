package dev.wits.editor.canvas;

import dev.wits.diagram.Annotations;
import dev.wits.diagram.Diagram;
import dev.wits.diagram.paint.Box;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a page's diagram up with the documents and with what is unfolded in it, by laying it out off the JavaFX thread. */
final class PageLayout<D extends Diagram> {
    private final GraphPage<D> page;
    private final EditorSession session;
    private final LatestResultWorker worker = LatestResultWorker.forNextFrame();
    private Laid<D> laid;
    private List<Object> askedFor = List.of();

    /** A layout, with the subject and the sizes of the insets that it was made for. */
    private record Laid<T>(
            @Nullable Element subject, Map<Element, Box> insetSizes, T diagram, Annotations annotations, Box bounds) {}

    PageLayout(GraphPage<D> page, EditorSession session, D empty) {
        this.page = page;
        this.session = session;
        laid = new Laid<>(null, Map.of(), empty, Annotations.NONE, new Box(0, 0, 0, 0));
    }

    D diagram() {
        return laid.diagram();
    }

    Box bounds() {
        return laid.bounds();
    }

    boolean isCurrent() {
        return page.element().equals(laid.subject());
    }

    /** Returns whether it is current, and has the room that its insets now need. */
    boolean isComplete() {
        return isCurrent() && laid.insetSizes().equals(page.unfolded.sizes());
    }

    boolean isAtRest() {
        return isComplete() && worker.isIdle();
    }

    void redoIfStale() {
        if (!askedFor.equals(List.of(page.element(), session.declarations(), page.unfolded.measure()))) {
            redo();
        }
    }

    void redo() {
        Element subject = page.element();
        Map<Element, Box> sizes = page.unfolded.measure();
        askedFor = List.of(subject, session.declarations(), sizes);
        Supplier<D> work = page.layout(subject);
        worker.run(
                () -> {
                    D diagram = work.get();
                    Annotations annotations = Annotations.of(subject, diagram);
                    return new Laid<>(subject, sizes, diagram, annotations, annotations.around(diagram.bounds()));
                },
                this::take);
    }

    private void take(Laid<D> latest) {
        if (!Objects.equals(latest.subject(), laid.subject())) {
            page.surface().gestures.cancel();
        }
        laid = latest;
        page.showLayout(latest.annotations());
    }
}
