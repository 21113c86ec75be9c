package dev.wits.editor.tree;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.NewDefinitions;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Gives a window the tree's page, and the commands that shape a tree. */
public record Trees(Workbench bench) {

    public static void install(Workbench bench) {
        bench.navigator().register(TreePage::shows, tree -> new TreePage(tree, bench));
        NewDefinitions.offer(bench, "tree", "Shortcut+N", ElementTemplate.of(Definitions.TREE));
        new Trees(bench).addCommands();
    }

    /** Adds the commands that make planners, which have the page of a tree, and their facts. */
    public static void installPlanners(Workbench bench) {
        ElementTemplate method = ElementTemplate.of(PlanNodes.METHOD)
                .with("Name", "Behave")
                .holding(ElementTemplate.of(PlanNodes.BRANCH));
        NewDefinitions.offer(
                bench, "HTN planner", "", ElementTemplate.of(Definitions.HTN).holding(method));
        NewDefinitions.offer(bench, "GOAP planner", "", ElementTemplate.of(Definitions.GOAP));
        NewDefinitions.offer(bench, "GOAP set", "", ElementTemplate.of(Definitions.GOAP_SET));
        NewDefinitions.offer(bench, "kind of fact", "", ElementTemplate.of(Definitions.FACT_TYPE));
    }

    private void addCommands() {
        addPart("Add \"On exit\"", Parts.ON_EXIT);
        addPart("Add \"Every\"", Parts.EVERY);
        addPart("Add \"Effects\"", PlanNodes.EFFECTS);
        addMove("Move earlier", "Alt+Left", -1);
        addMove("Move later", "Alt+Right", 1);
        in(Slot.SHAPE)
                .addOn(
                        "Collapse or expand",
                        "Shortcut+Period",
                        each(node -> !node.nodes().isEmpty()),
                        (page, nodes) ->
                                page.setCollapsed(nodes, !nodes.stream().allMatch(page::isCollapsed)));
        in(Slot.SHAPE).addOn("Set aside as a draft", "", TreePage::selectedNodes, this::setAside);
        TreeNodes.ALL.stream()
                .filter(type -> type.children() != ElementType.Children.NONE
                        && !type.equals(TreeNodes.CONTROL)
                        && Planning.homesOf(type).isEmpty())
                .forEach(this::addWrap);
    }

    private PageCommands<TreePage> in(Slot slot) {
        return bench.commandsOn(TreePage.class, slot);
    }

    /** Finds the selected nodes, if a command applies to each. */
    private static Function<TreePage, Optional<List<Element>>> each(Predicate<Element> applies) {
        return page -> page.selectedNodes().filter(nodes -> nodes.stream().allMatch(applies));
    }

    private void setAside(TreePage page, List<Element> nodes) {
        bench.applyAndShow(page.edits().setAside(Address.ofAll(nodes)));
    }

    private void addWrap(ElementType type) {
        String shortcut = type.equals(TreeNodes.SEQUENCE) ? "Shortcut+G" : "";
        in(Slot.WRAP).addOn(DisplayText.of(type.name()), shortcut, TreePage::selectedNodes, (page, nodes) -> {
            bench.applyAndShow(page.edits().wrap(Address.ofAll(nodes), ElementTemplate.of(type)));
        });
    }

    private void addMove(String label, String shortcut, int step) {
        Function<Element, Optional<InsertionPoint>> beside = node ->
                InsertionPoint.beside(node, node.parent().map(Element::nodes).orElse(List.of()), step);
        in(Slot.SHAPE).addOn(label, shortcut, each(node -> beside.apply(node).isPresent()), (page, nodes) -> {
            Element leader = nodes.get(step < 0 ? 0 : nodes.size() - 1);
            page.move(nodes, beside.apply(leader).orElseThrow());
        });
    }

    private void addPart(String label, ElementType part) {
        Predicate<Element> lacksIt = node -> node.children(part).isEmpty() && ElementQueries.canHold(node, part);
        in(Slot.ADD).addOn(label, "", each(lacksIt), (page, nodes) -> {
            bench.applyAndShow(NodeEdits.addPart(Address.of(nodes.get(0)), part));
        });
    }
}
