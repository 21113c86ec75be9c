package dev.wits.editor.canvas;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The commands that every kind of graph has. */
public final class GraphCommands {
    private final Workbench bench;

    private GraphCommands(Workbench bench) {
        this.bench = bench;
    }

    public static void install(Workbench bench) {
        GraphCommands graphs = new GraphCommands(bench);
        graphs.addEditing();
        graphs.addViewing();
        bench.overlay().watch(() -> graphs.front().ifPresent(GraphPage::showMarks));
        bench.tints().watch(() -> graphs.front().ifPresent(GraphPage::showTints));
    }

    private void addEditing() {

        bench.add(
                Slot.CLIPBOARD,
                new Command("Delete", "Delete", this::canDelete, this::delete),
                on(
                        "Select all",
                        "Shortcut+A",
                        GraphPage::isCurrent,
                        page -> bench.session()
                                .select(page.diagram().pieces().stream()
                                        .map(piece -> Address.of(piece.element()))
                                        .toList())));
        bench.add(
                Slot.ADD,
                on(
                        "Add…",
                        "Shortcut+I",
                        page -> !page.palette().isEmpty(),
                        page -> page.search(page.palette(), page::add)));
        bench.add(
                Slot.SHAPE,
                on(
                        "Disable or enable",
                        "Shortcut+E",
                        page -> !page.selection().isEmpty()
                                && page.selection().stream().allMatch(GraphCommands::canBeDisabled),
                        this::toggleDisabled));
        bench.add(
                Slot.ANNOTATE,
                on(
                        "Add sticky note",
                        "Shortcut+Shift+N",
                        GraphPage::isCurrent,
                        page -> page.stickies().addNote()),
                on(
                        "Frame the selection",
                        "Shortcut+Shift+G",
                        page -> page.isCurrent()
                                && page.selection().stream()
                                        .anyMatch(picked ->
                                                page.diagram().pieceOf(picked).isPresent()),
                        page -> page.stickies().addFrame()));
    }

    private void addViewing() {
        bench.add(
                Slot.TRANSFER, on("Export picture…", "", GraphPage::isCurrent, page -> PictureExport.ask(bench, page)));
        bench.add(
                Slot.ZOOM,
                on(
                        "Fit to window",
                        "Shortcut+0",
                        page -> true,
                        page -> page.canvas().fit()),
                on(
                        "Zoom in",
                        "Shortcut+Equals",
                        page -> true,
                        page -> page.canvas().zoom(1.25)),
                on(
                        "Zoom out",
                        "Shortcut+Minus",
                        page -> true,
                        page -> page.canvas().zoom(0.8)));
        bench.add(
                Slot.GO,
                on(
                        "Go in",
                        "Alt+Down",
                        page -> !page.selection().isEmpty(),
                        page -> bench.session().selected().ifPresent(page::enter)),
                on("Go back", "Alt+Up", GraphPage::hasCaller, GraphPage::goBack));
    }

    private Optional<GraphPage<?>> front() {
        return bench.page(GraphPage.class).map(page -> (GraphPage<?>) page);
    }

    private Command on(String label, String shortcut, Predicate<GraphPage<?>> possible, Consumer<GraphPage<?>> action) {
        return bench.commandOn(GraphPage.class, label, shortcut, possible::test, action::accept);
    }

    private boolean canDelete() {
        return front().filter(page -> page.stickies().hasSelection()).isPresent()
                || bench.page(ElementPage.class)
                        .filter(page -> !page.selection().isEmpty())
                        .isPresent();
    }

    private void delete() {
        front().map(GraphPage::stickies)
                .filter(Stickies::hasSelection)
                .ifPresentOrElse(
                        Stickies::deleteSelection,
                        () -> bench.page(ElementPage.class).ifPresent(page -> page.delete(page.selection())));
    }

    private static boolean canBeDisabled(Element element) {
        return element.type().filter(ElementType::canBeDisabled).isPresent();
    }

    private void toggleDisabled(GraphPage<?> page) {
        String value = page.selection().stream().allMatch(Element::isDisabled) ? "" : "true";
        List<Address> elements = page.selection().stream().map(Address::of).toList();
        Workspace workspace = bench.session().workspace();
        bench.session().together(value.isEmpty() ? "Enable" : "Disable", elements.get(0), () -> {
            elements.forEach(element -> workspace.apply(ValueEdits.set(element, "Disabled", value)));
            return elements.get(0);
        });
    }
}
