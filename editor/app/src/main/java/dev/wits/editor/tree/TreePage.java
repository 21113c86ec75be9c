package dev.wits.editor.tree;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DisplayText;
import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.tree.NodeCard;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.editor.building.Patterns;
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
import dev.wits.schema.declaration.NodeIds;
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
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** A tree or a planner, or the nodes in a part of a machine or a utility selector, on its canvas. */
public final class TreePage extends GraphPage<TreeDiagram> {

    private Set<Element> collapsed = Set.of();

    TreePage(Element tree, Workbench bench) {
        super(tree, bench, TreeDiagram.EMPTY);
    }

    /** Returns whether an element has a page of this kind. The parts of a node are drawn under its card instead. */
    static boolean shows(Element element) {
        if (element.is(Parts.SENSORS)) {
            return true;
        }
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
        collapsed.removeIf(node -> insetSizes().keySet().stream().anyMatch(holder -> holds(node, holder)));
        Folding folding = new Folding(collapsed, insetSizes(), isInset());
        Declarations declarations = session.declarations();

        return () -> TreeDiagram.of(tree, declarations, folding);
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
        if (wanted) {
            insetSizes().keySet().stream()
                    .filter(holder -> nodes.stream().anyMatch(node -> holds(node, holder)))
                    .forEach(this::foldAway);
        }
        Set<Element> latest = new HashSet<>(collapsed);
        if (wanted ? latest.addAll(nodes) : latest.removeAll(nodes)) {
            collapsed = latest;
            layOut();
        }
    }

    @Override
    protected String emptyHint() {
        return "There are no nodes here yet.\nPress Space and type what it should do, such as patrol, chase or flee.";
    }

    @Override
    public List<PaletteEntry> palette() {
        List<PaletteEntry> entries = new ArrayList<>(Patterns.entriesFor(element(), session.declarations()));
        entries.addAll(PlanPalette.of(element(), session.declarations()));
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
        if (Patterns.add(bench, entry, element())) {
            return;
        }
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
            if (card.isNode() && Cards.isOnBreakpoint(card.box(), point.getX(), point.getY())) {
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
        Box view = view();
        for (NodeCard card : diagram().cards()) {
            boolean inHand =
                    card.box().intersects(view) && lookOf(card.element()).isInHand();
            if (inHand && card.hidden() == 0 && edits().hasRoom(card.element())) {
                Cards.port(brush, card.port().centerX(), card.frame().bottom());
            }
        }
    }

    @Override
    protected Optional<Element> innerOf(Element holder) {
        if (holder.is(Parts.SENSORS)) {
            return element().child(Parts.SENSORS).filter(holder::equals);
        }
        // The sensors' nodes are on a page of their own.
        if (!holder.is(TreeNodes.RUN)
                || element()
                        .child(Parts.SENSORS)
                        .filter(sensors -> holds(sensors, holder))
                        .isPresent()) {
            return Optional.empty();
        }
        return Jobs.areRunBy(holder) ? jobToShow(holder) : session.outline().behavior(holder.value("Behavior"));
    }

    /** Of the jobs that a {@code Run} may be given, it is the one that is running, or else the one on show, or else the first. */
    private Optional<Element> jobToShow(Element run) {
        List<Element> jobs = jobsOf(run).stream()
                .flatMap(name -> session.outline().behavior(name).stream())
                .toList();
        Optional<Element> onShow = unfoldedIn(run).filter(jobs::contains);
        return Stream.concat(onShow.stream(), jobs.stream())
                .filter(this::isRunning)
                .findFirst()
                .or(() -> onShow)
                .or(() -> jobs.stream().findFirst());
    }

    private List<String> jobsOf(Element run) {
        return session.declarations().jobs().of(run).stream()
                .map(job -> job.behavior().name())
                .toList();
    }

    private boolean isRunning(Element behavior) {
        NodeIds identities = new NodeIds();
        return bench.overlay().isLive()
                && behavior.children().stream()
                        .anyMatch(part -> bench.overlay()
                                .liveOf(part, identities.keyOf(part))
                                .mark()
                                .isActive());
    }

    /** Unfolds what a node runs, goes into the target that it holds, or else collapses or expands it. */
    @Override
    protected void enter(Element node) {
        Element target = node.child(ScoringParts.TARGET).orElse(null);
        if (innerOf(node).isPresent()) {
            toggleUnfolded(node);
            sayJobs(node);
        } else if (Jobs.areRunBy(node)) {
            session.say("No behaviour reaches this Run yet.");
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

    private void sayJobs(Element run) {
        if (Jobs.areRunBy(run) && jobsOf(run).size() > 1) {
            session.say("This may run " + String.join(", ", jobsOf(run))
                    + ". During Play it shows the one that is running.");
        }
    }
}
