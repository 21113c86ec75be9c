package dev.wits.editor.tree;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.PlanPalette;
import dev.wits.workspace.machine.StateEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Scene;

/** A tree or a planner, or the nodes in a part of a machine or a utility selector, on its canvas. */
public final class TreePage extends GraphPage<TreeDiagram> {
    /**
     * How wide a tree may be, as a share of the window, before it folds. Going by the canvas instead would fold it when
     * Play makes room for the world.
     */
    private static final double ROOM = 0.68;

    private static final double GUTTER_REACH = 10;

    private final ObservableValue<Number> windowWidth;
    private Set<Element> collapsed = Set.of();

    TreePage(Element tree, Workbench bench) {
        super(tree, bench, TreeDiagram.EMPTY);
        windowWidth = bench.dock().sceneProperty().flatMap(Scene::widthProperty).orElse(0);
        canvas().widthProperty().addListener(unused -> layOut());
    }

    /** Returns whether an element has a page of this kind. The parts of a node are drawn under its card instead. */
    static boolean shows(Element element) {
        return element.type()
                        .filter(type -> type.children() != ElementType.Children.NONE && !type.isTreeNode())
                        .isPresent()
                && element.parent()
                        .filter(parent ->
                                parent.isNode() || parent.is(Definitions.TREE) || parent.has(Trait.PLANS_INSIDE))
                        .isEmpty();
    }

    @Override
    protected Supplier<TreeDiagram> layout(Element tree) {
        collapsed = new HashSet<>(session.followAll(collapsed));
        Set<Element> folded = collapsed;
        Declarations declarations = session.declarations();
        double room = ROOM * windowWidth.getValue().doubleValue();
        return () -> TreeDiagram.of(tree, declarations, room, folded);
    }

    @Override
    protected void shown() {
        session.workspace()
                .document(subject().file())
                .filter(file -> isCurrent())
                .ifPresent(file -> JitWarmUp.offer(file, element(), diagram(), session.declarations()));
    }

    @Override
    public void refresh() {
        super.refresh();
        // Whatever is selected must be in sight.
        session.selected()
                .ifPresent(selected -> setCollapsed(
                        collapsed.stream().filter(node -> holds(node, selected)).toList(), false));
    }

    private static boolean holds(Element outer, Element inner) {
        return inner.outwards().skip(1).anyMatch(outer::equals);
    }

    boolean isCollapsed(Element node) {
        return collapsed.contains(node);
    }

    void setCollapsed(List<Element> nodes, boolean wanted) {
        Set<Element> latest = new HashSet<>(collapsed);
        if (wanted ? latest.addAll(nodes) : latest.removeAll(nodes)) {
            collapsed = latest;
            layOut();
        }
    }

    @Override
    protected String emptyHint() {
        return "There are no nodes here yet.\nDrag one from the palette, or press Space and type its name.";
    }

    @Override
    public List<PaletteEntry> palette() {
        List<PaletteEntry> entries = new ArrayList<>(PlanPalette.of(element(), session.declarations()));
        entries.addAll(PaletteEntry.allOf(session.declarations()));
        if (ElementQueries.canHold(element(), Parts.SENSORS)) {
            entries.add(PaletteEntry.of("Beside the rest", Parts.SENSORS, ElementTemplate.of(Parts.SENSORS)));
        }
        return entries;
    }

    /** Returns what is selected, if that is nothing but nodes. */
    public Optional<List<Element>> selectedNodes() {
        return Optional.of(selection())
                .filter(nodes -> !nodes.isEmpty() && nodes.stream().allMatch(Element::isNode));
    }

    NodeEdits edits() {
        return new NodeEdits(session.declarations());
    }

    @Override
    public void add(PaletteEntry entry) {
        Element at = session.selected()
                .filter(selected -> holds(element(), selected))
                .map(TreePage::cardAround)
                .orElse(element());
        boolean full =
                at.equals(element()) && !edits().hasRoom(at) && !at.nodes().isEmpty();
        add(
                entry,
                PlanPalette.placeFor(entry.type(), at)
                        .orElseGet(() -> edits().placeAt(full ? at.nodes().get(0) : at)));
    }

    private static Element cardAround(Element element) {
        boolean drawn = element.type()
                .filter(type -> type.isTreeNode() || type.children() != ElementType.Children.NONE)
                .isPresent();
        return drawn ? element : cardAround(element.parent().orElseThrow());
    }

    void add(PaletteEntry entry, InsertionPoint place) {
        bench.applyAndShow(
                entry.type().equals(Parts.SENSORS)
                        ? StateEdits.withPart(subject(), Parts.SENSORS)
                        : edits().add(entry.template(), place));
    }

    void move(List<Element> nodes, InsertionPoint place) {
        bench.applyAndShow(edits().move(Address.ofAll(nodes), place));
    }

    @Override
    protected Drag offer(PaletteEntry entry) {
        return new NodeDrag(this, DisplayText.of(entry.name()), List.of(), place -> add(entry, place));
    }

    @Override
    protected Optional<Drag> carry(DiagramItem piece, Point2D from) {
        List<Element> nodes = selection().stream().filter(Element::isNode).toList();
        String title = nodes.size() == 1 ? piece.title() : DisplayText.count(nodes.size(), "node");
        return nodes.isEmpty()
                ? Optional.empty()
                : Optional.of(new NodeDrag(this, title, nodes, place -> move(nodes, place)));
    }

    @Override
    protected Optional<Drag> handleAt(Point2D point) {
        if (canvas().scale() < Diagram.DETAIL_SCALE) {
            return Optional.empty();
        }
        for (NodeCard card : diagram().cards()) {
            Element node = card.element();
            if (card.isNode() && point.distance(card.box().x(), card.box().centerY()) <= GUTTER_REACH) {
                return Optional.of(Drag.button(() -> {
                    session.select(Address.of(node));
                    bench.overlay().toggleBreakpoint(node);
                }));
            }
            if (card.port().contains(point.getX(), point.getY())) {
                if (card.hidden() > 0) {
                    return Optional.of(Drag.button(() -> setCollapsed(List.of(node), false)));
                }
                if (edits().hasRoom(node)) {
                    return Optional.of(new ChildWireDrag(this, card));
                }
            }
        }
        return Optional.empty();
    }

    @Override
    protected void paintHandles(Brush brush) {
        Box view = canvas().view();
        for (NodeCard card : diagram().cards()) {
            boolean inHand =
                    card.box().intersects(view) && lookOf(card.element()).isInHand();
            if (inHand && card.hidden() == 0 && edits().hasRoom(card.element())) {
                Cards.port(brush, card.port().centerX(), card.box().bottom());
            }
        }
    }

    /** Goes into the behaviour that a node runs or the target that it holds, or else folds or unfolds it. */
    @Override
    protected void enter(Element node) {
        Element target = node.child(ScoringParts.TARGET).orElse(null);
        if (Jobs.areRunBy(node)) {
            enterJob(node);
        } else if (node.is(TreeNodes.RUN)) {
            goInto(node.value("Behavior"));
        } else if (node.has(Trait.INCLUDES)) {
            goInto(node.value("Set"));
        } else if (node.is(PlanNodes.TASK)) {
            element().children(PlanNodes.METHOD).stream()
                    .filter(method -> method.value("Name").equals(node.value("Method")))
                    .findFirst()
                    .ifPresent(bench.navigator()::reveal);
        } else if (target == null) {
            setCollapsed(node.nodes().isEmpty() ? List.of() : List.of(node), !isCollapsed(node));
        } else if (target.has(BuiltInType.Trait.REFERS)) {
            goInto(target.value("TargetName"));
        } else {
            goInto(Address.of(target));
        }
    }

    /** Goes into the only job of a {@code Run}, or else names them. */
    private void enterJob(Element run) {
        List<String> names = bench.declarations().jobs().of(run).stream()
                .map(job -> job.behavior().name())
                .toList();
        if (names.size() == 1) {
            goInto(names.get(0));
        } else {
            bench.session()
                    .say(
                            names.isEmpty()
                                    ? "No behaviour reaches this Run yet."
                                    : "This may run " + String.join(", ", names) + ".");
        }
    }
}
