package dev.wits.editor.form;

import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.PartEdits;
import dev.wits.workspace.form.PaletteEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The parts of some kinds that an element holds, as rows that are added, dragged and deleted in place. */
public final class PartList extends Band {
    /** Rows are slow to make, so a long list shows its top at once and grows over the next frames. */
    private static final int NEW_ROWS_AT_ONCE = 16;

    private final PauseTransition nextFrame = new PauseTransition(Duration.millis(30));
    private final Workbench bench;
    private final List<ElementType> kinds;
    private final Function<Element, RowContent> contentOf;
    private final VBox body = Widgets.column("part-rows");
    private Map<RowKey, PartRow> rows = new LinkedHashMap<>();
    private Element owner;

    private record RowKey(Address address, String tag) {}

    public PartList(Workbench bench, Element owner, List<ElementType> kinds, Function<Element, RowContent> contentOf) {
        getStyleClass().add("part-list");
        getChildren().add(body);
        this.bench = bench;
        this.owner = owner;
        this.kinds = kinds;
        this.contentOf = contentOf;
        setOnMouseDragOver(this::hover);
        setOnMouseDragExited(event -> markGap(-1));
        setOnMouseDragReleased(this::drop);
    }

    /** Gives it a button that adds a row at its end, from among the entries that suit its owner. */
    public PartList withButton(String noun, Function<Element, List<PaletteEntry>> entries) {
        Button button = FormWidgets.addButton(noun);
        button.setOnAction(event ->
                FormWidgets.choose(entries.apply(owner), button, entry -> page().add(entry, placeOfGap(rows.size()))));
        getChildren().add(button);
        return this;
    }

    @Override
    public void show(Element latest) {
        show(latest, latest.children().stream().filter(this::lists).toList());
    }

    void show(Element latest, List<Element> parts) {
        owner = latest;
        Map<RowKey, PartRow> kept = new LinkedHashMap<>();
        int selectedAt = bench.session()
                .selected()
                .filter(selected -> selected.source().equals(latest.source()))
                .map(Element::start)
                .orElse(0);
        int made = 0;
        nextFrame.stop();
        for (Element part : parts) {
            RowKey key = new RowKey(Address.of(part), part.tag().toLowerCase(Locale.ROOT));
            if (!rows.containsKey(key) && ++made > NEW_ROWS_AT_ONCE && part.start() > selectedAt) {
                nextFrame.setOnFinished(event -> show(latest, parts));
                nextFrame.play();
                break;
            }
            PartRow row = rows.computeIfAbsent(key, unused -> new PartRow(bench, part, contentOf.apply(part)));
            row.show(part);
            kept.put(key, row);
        }
        rows = kept;
        Widgets.arrange(body, List.copyOf(rows.values()));
    }

    private boolean lists(Element part) {
        return kinds.stream().anyMatch(part::is);
    }

    private boolean takes(MouseDragEvent event) {
        Object source = event.getGestureSource();
        return source instanceof PartRow row
                ? lists(row.element())
                : source instanceof Node node
                        && node.getUserData() instanceof PaletteEntry entry
                        && kinds.contains(entry.type());
    }

    private void hover(MouseDragEvent event) {
        if (takes(event)) {
            markGap(gapAt(event));
            event.consume();
        }
    }

    private void drop(MouseDragEvent event) {
        if (!takes(event)) {
            return;
        }
        event.consume();
        markGap(-1);
        int gap = gapAt(event);
        if (event.getGestureSource() instanceof PartRow row) {
            int from = body.getChildren().indexOf(row);
            if (from < 0 || (gap != from && gap != from + 1)) {
                page().move(row.address(), placeOfGap(gap));
            }
        } else if (((Node) event.getGestureSource()).getUserData() instanceof PaletteEntry entry) {
            page().add(entry, placeOfGap(gap));
        }
    }

    /** Returns how many rows lie above the pointer. */
    private int gapAt(MouseDragEvent event) {
        double y = body.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
        return (int) rows.values().stream()
                .filter(row -> row.getBoundsInParent().getCenterY() < y)
                .count();
    }

    private void markGap(int gap) {
        for (int i = 0; i < rows.size(); i++) {
            Widgets.setState(body.getChildren().get(i), "drop-above", i == gap);
        }
        Widgets.setState(body, "drop-below", gap == rows.size());
    }

    private InsertionPoint placeOfGap(int gap) {
        List<PartRow> inOrder = List.copyOf(rows.values());
        if (inOrder.isEmpty()) {
            return PartEdits.endOfItsKind(owner, kinds.get(0));
        }
        return gap == 0
                ? new InsertionPoint(InsertionPoint.Side.BEFORE, inOrder.get(0).address())
                : new InsertionPoint(
                        InsertionPoint.Side.AFTER, inOrder.get(gap - 1).address());
    }

    private FormPage page() {
        return bench.page(FormPage.class).orElseThrow();
    }
}
