package dev.wits.editor.canvas;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Optional;

/** The commands that every kind of graph has. */
public record GraphCommands(Workbench bench) {

    public static void install(Workbench bench) {
        bench.theme().addStyles(GraphCommands.class, "canvas.css");
        GraphCommands graphs = new GraphCommands(bench);
        graphs.addEditing();
        graphs.addViewing();
        bench.overlay()
                .watch(() -> graphs.front().ifPresent(page -> page.surface().showMarks()));
        bench.tints()
                .watch(() -> graphs.front()
                        .ifPresent(page -> page.outermost().pages().forEach(GraphPage::showTints)));
    }

    private void addEditing() {
        bench.add(Slot.CLIPBOARD, new Command("Delete", "Delete", this::canDelete, this::delete));
        in(Slot.CLIPBOARD).add("Select all", "Shortcut+A", GraphPage::isCurrent, this::selectAll);
        in(Slot.ADD).add("Add…", "Shortcut+I", page -> !page.palette().isEmpty(), GraphPage::searchPalette);
        in(Slot.SHAPE).add("Disable or enable", "Shortcut+E", GraphCommands::canDisable, this::toggleDisabled);
        PageCommands<GraphPage<?>> annotate = in(Slot.ANNOTATE);
        annotate.add("Add sticky note", "Shortcut+Shift+N", GraphPage::isCurrent, page -> page.noteEditing.addNote());
        annotate.add(
                "Frame the selection",
                "Shortcut+Shift+G",
                GraphCommands::canFrame,
                page -> page.noteEditing.addFrame());
    }

    private void addViewing() {
        in(Slot.TRANSFER)
                .add("Export picture…", "", GraphPage::isCurrent, page -> PictureExport.ask(bench, page.outermost()));
        in(Slot.ZOOM).add("Fit to window", "Shortcut+0", page -> page.canvas().fit());
        in(Slot.ZOOM).add("Zoom in", "Shortcut+Equals", page -> page.canvas().zoom(1.25));
        in(Slot.ZOOM).add("Zoom out", "Shortcut+Minus", page -> page.canvas().zoom(0.8));
        in(Slot.GO).addOn("Go in", "Alt+Down", this::selectedIn, GraphPage::goIn);
        in(Slot.GO)
                .add(
                        "Go back",
                        "Alt+Up",
                        page -> page.isInset()
                                || page.surface().breadcrumbs.trail().size() > 1,
                        GraphCommands::goBack);
    }

    /** Folds the page that the selection is in or, if that has the whole canvas, turns to the one before it. */
    private static void goBack(GraphPage<?> page) {
        Breadcrumbs crumbs = page.surface().breadcrumbs;
        page.inset()
                .ifPresentOrElse(
                        inset -> inset.outer().unfolded.fold(inset),
                        () -> crumbs.goBack(crumbs.trail().size() - 2));
    }

    private Optional<GraphPage<?>> front() {
        return bench.page(GraphPage.class).map(page -> (GraphPage<?>) page);
    }

    /** Starts on commands for every kind of graph. */
    public static PageCommands<GraphPage<?>> in(Workbench bench, Slot slot) {
        return new GraphCommands(bench).in(slot);
    }

    private PageCommands<GraphPage<?>> in(Slot slot) {
        return new PageCommands<>(bench.commands(), slot, this::front);
    }

    private Optional<Element> selectedIn(GraphPage<?> page) {
        return page.selection().isEmpty() ? Optional.empty() : bench.session().selected();
    }

    private void selectAll(GraphPage<?> page) {
        bench.session()
                .select(page.diagram().pieces().stream()
                        .map(piece -> Address.of(piece.element()))
                        .toList());
    }

    private static boolean canFrame(GraphPage<?> page) {
        return page.isCurrent()
                && page.selection().stream().map(page.diagram()::pieceOf).anyMatch(Optional::isPresent);
    }

    private boolean canDelete() {
        return front().filter(page -> page.noteEditing.hasSelection()).isPresent()
                || bench.page(ElementPage.class)
                        .filter(page -> !page.selection().isEmpty())
                        .isPresent();
    }

    private void delete() {
        front().map(page -> page.noteEditing)
                .filter(NoteEditing::hasSelection)
                .ifPresentOrElse(
                        NoteEditing::deleteSelection,
                        () -> bench.page(ElementPage.class).ifPresent(page -> page.delete(page.selection())));
    }

    private static boolean canDisable(GraphPage<?> page) {
        return !page.selection().isEmpty()
                && page.selection().stream()
                        .allMatch(picked ->
                                picked.type().filter(ElementType::canBeDisabled).isPresent());
    }

    private void toggleDisabled(GraphPage<?> page) {
        String value = page.selection().stream().allMatch(Element::isDisabled) ? "" : "true";
        List<Address> elements = Address.ofAll(page.selection());
        Workspace workspace = bench.workspace();
        bench.session().together(value.isEmpty() ? "Enable" : "Disable", elements.get(0), () -> {
            elements.forEach(element -> workspace.apply(ValueEdits.set(element, "Disabled", value)));
            return elements.get(0);
        });
    }
}
