package dev.wits.editor.tree;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.Workbench;
import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Template;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Gives a window the tree's page, and the commands that shape a tree. */
public final class Trees {
    private final Workbench bench;

    private Trees(Workbench bench) {
        this.bench = bench;
    }

    public static void install(Workbench bench) {
        bench.navigator().register(TreePage::shows, tree -> new TreePage(tree, bench));
        NewDefinitions.offer(bench, "tree", "Shortcut+N", Template.of(Definitions.TREE));
        new Trees(bench).addCommands();
    }

    private void addCommands() {

        bench.add(
                Slot.ADD,
                addPart("Add \"On exit\"", Parts.ON_EXIT),
                addPart("Add \"Every\"", Parts.EVERY),
                addPart("Add \"Effects\"", PlanNodes.EFFECTS));
        bench.add(
                Slot.SHAPE,
                move("Move earlier", "Alt+Left", -1, Place.Side.BEFORE),
                move("Move later", "Alt+Right", 1, Place.Side.AFTER),
                on(
                        "Collapse or expand",
                        "Shortcut+Period",
                        node -> !NodeEdits.nodesIn(node).isEmpty(),
                        (page, nodes) ->
                                page.setCollapsed(nodes, !nodes.stream().allMatch(page::isCollapsed))),
                on(
                        "Set aside as a draft",
                        "",
                        node -> true,
                        (page, nodes) -> bench.applyAndShow(page.edits().setAside(addresses(nodes)))));
        TreeNodes.ALL.stream()
                .filter(type -> type.children() != ElementType.Children.NONE
                        && !type.equals(TreeNodes.CONTROL)
                        && Planning.homesOf(type).isEmpty())
                .forEach(type -> bench.add(Slot.WRAP, wrap(type)));
    }

    /** Makes a command for when nothing but nodes are selected, and it applies to each. */
    private Command on(
            String label, String shortcut, Predicate<Element> applies, BiConsumer<TreePage, List<Element>> action) {
        return bench.commandOn(
                TreePage.class,
                label,
                shortcut,
                page -> !page.selection().isEmpty()
                        && page.selection().stream().allMatch(node -> NodeEdits.isNode(node) && applies.test(node)),
                page -> action.accept(page, page.selection()));
    }

    private Command wrap(ElementType type) {
        return on(
                Words.of(type.name()),
                type.equals(TreeNodes.SEQUENCE) ? "Shortcut+G" : "",
                node -> true,
                (page, nodes) -> bench.applyAndShow(page.edits().wrap(addresses(nodes), Template.of(type))));
    }

    private Command move(String label, String shortcut, int step, Place.Side side) {
        return on(label, shortcut, node -> sibling(node, step).isPresent(), (page, nodes) -> {
            Element leader = nodes.get(step < 0 ? 0 : nodes.size() - 1);
            page.move(nodes, new Place(side, Address.of(sibling(leader, step).orElseThrow())));
        });
    }

    private static Optional<Element> sibling(Element node, int step) {
        List<Element> siblings = node.parent().map(NodeEdits::nodesIn).orElse(List.of());
        int index = siblings.indexOf(node) + step;
        return siblings.contains(node) && index >= 0 && index < siblings.size()
                ? Optional.of(siblings.get(index))
                : Optional.empty();
    }

    private Command addPart(String label, ElementType part) {
        return on(
                label,
                "",
                node -> node.children(part).isEmpty()
                        && node.type()
                                .filter(type -> type.parts().contains(part))
                                .isPresent(),
                (page, nodes) -> bench.applyAndShow(NodeEdits.addPart(Address.of(nodes.get(0)), part)));
    }

    private static List<Address> addresses(List<Element> elements) {
        return elements.stream().map(Address::of).toList();
    }
}
