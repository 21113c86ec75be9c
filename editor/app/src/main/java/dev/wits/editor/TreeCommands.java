package dev.wits.editor;

import dev.wits.diagram.Words;
import dev.wits.diagram.tree.Card;
import dev.wits.editor.canvas.Overlay;
import dev.wits.editor.panel.Pages;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Session;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Template;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** What can be done to the selected node, or the tree in front. */
final class TreeCommands {
    private final Session session;
    private final Pages pages;
    private final Dialogs dialogs;

    final Command newTree;
    final Command deleteTree;
    final Command delete;
    final Command moveEarlier;
    final Command moveLater;
    final Command disable;
    final Command addOnExit;
    final Command addEvery;
    final Command goIn;
    final Command breakpoint;
    final List<Command> wrappers;

    TreeCommands(Session session, Pages pages, Overlay overlay, Dialogs dialogs) {
        this.session = session;
        this.pages = pages;
        this.dialogs = dialogs;
        newTree = new Command("New tree…", "Shortcut+N", this::newTree);
        deleteTree = new Command(
                "Delete tree",
                "",
                () -> pages.currentTree().isPresent(),
                () -> pages.currentTree().ifPresent(page -> session.apply(NodeEdits.delete(page.subject()))));
        delete = edit("Delete", "Delete", card -> true, card -> NodeEdits.delete(Address.of(card)));
        moveEarlier = move("Move earlier", "Alt+Left", -1, Place.Side.BEFORE);
        moveLater = move("Move later", "Alt+Right", 1, Place.Side.AFTER);
        disable = edit(
                "Disable or enable",
                "Shortcut+E",
                NodeEdits::isNode,
                node -> ValueEdits.set(Address.of(node), "Disabled", Catalogue.isDisabled(node) ? "" : "true"));
        addOnExit = addPart("Add \"On exit\"", Parts.ON_EXIT);
        addEvery = addPart("Add \"Every\"", Parts.EVERY);
        goIn = on(
                "Go into behaviour",
                "",
                node -> node.is(TreeNodes.RUN.name()),
                run -> pages.currentTree().ifPresent(page -> page.enter(run)));
        breakpoint = on(
                "Toggle breakpoint",
                "F9",
                NodeEdits::isNode,
                node -> overlay.toggleBreakpoint(new Identities().keyOf(node)));
        wrappers = TreeNodes.ALL.stream()
                .filter(type -> type.children() != ElementType.Children.NONE && !type.equals(TreeNodes.CONTROL))
                .map(type -> edit(
                        Words.of(type.name()),
                        type.equals(TreeNodes.SEQUENCE) ? "Shortcut+G" : "",
                        NodeEdits::isNode,
                        node -> NodeEdits.wrap(Address.of(node), Template.of(type.name()))))
                .toList();
    }

    /** Adds a node at the selection, or to the tree in front if the selection is elsewhere. */
    void add(PaletteEntry entry) {
        Optional<Element> target =
                selectedCard().or(() -> pages.currentTree().map(Page::subject).flatMap(session.workspace()::find));
        target.ifPresentOrElse(
                at -> session.apply(edits().add(entry.template(), edits().placeAt(at)))
                        .ifPresent(pages::reveal),
                () -> session.say("Open a tree first, then add nodes to it."));
        focusCanvas();
    }

    private void focusCanvas() {
        pages.currentTree().ifPresent(page -> page.canvas().requestFocus());
    }

    private Optional<Element> selectedCard() {
        return pages.currentTree()
                .flatMap(page -> session.selected().flatMap(page.diagram()::cardOf))
                .map(Card::element);
    }

    private Command on(String label, String shortcut, Predicate<Element> applies, Consumer<Element> action) {
        return new Command(
                label,
                shortcut,
                () -> selectedCard().filter(applies).isPresent(),
                () -> selectedCard().ifPresent(action));
    }

    private Command edit(String label, String shortcut, Predicate<Element> applies, Function<Element, Edit> edit) {
        return on(
                label,
                shortcut,
                applies,
                card -> session.apply(edit.apply(card)).ifPresent(pages::reveal));
    }

    private Command move(String label, String shortcut, int step, Place.Side side) {
        return edit(
                label,
                shortcut,
                node -> sibling(node, step).isPresent(),
                node -> edits().move(
                                Address.of(node),
                                new Place(side, Address.of(sibling(node, step).orElseThrow()))));
    }

    private static Optional<Element> sibling(Element node, int step) {
        List<Element> siblings = node.parent().map(NodeEdits::nodesIn).orElse(List.of());
        int index = siblings.indexOf(node) + step;
        return siblings.contains(node) && index >= 0 && index < siblings.size()
                ? Optional.of(siblings.get(index))
                : Optional.empty();
    }

    private Command addPart(String label, ElementType part) {
        return edit(
                label,
                "",
                node -> node.children(part.name()).isEmpty()
                        && Catalogue.typeOf(node)
                                .filter(type -> type.parts().contains(part))
                                .isPresent(),
                node -> NodeEdits.addPart(Address.of(node), part));
    }

    private NodeEdits edits() {
        return new NodeEdits(session.declarations());
    }

    private void newTree() {
        // A new tree is most often a part of the one in front, so it starts on the same blackboard.
        String blackboard = session.selected()
                .map(element -> Identities.definitionOf(element).value("Blackboard"))
                .orElse("");
        dialogs.askName(
                        "What is the new tree called?",
                        name -> session.outline().named(name).findAny().isPresent() ? "That name is taken." : "")
                .flatMap(name -> session.apply(
                        DefinitionEdits.addTree(session.workspace().fileFor(name), name, blackboard)))
                .ifPresent(pages::reveal);
        focusCanvas();
    }
}
