package dev.wits.editor.machine;

import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.DisplayText;
import dev.wits.diagram.machine.ArrowCourse;
import dev.wits.diagram.machine.LayeredLayout;
import dev.wits.diagram.machine.MachineDiagram;
import dev.wits.diagram.machine.StateBox;
import dev.wits.diagram.machine.TransitionLabel;
import dev.wits.diagram.machine.TrialPlacement;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.editor.building.Patterns;
import dev.wits.editor.canvas.Drag;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Bends;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.LayoutEdits;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.machine.MachinePalette;
import dev.wits.workspace.machine.MachineStates;
import dev.wits.workspace.machine.PositionEdits;
import dev.wits.workspace.machine.StateEdits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;

/** A state machine on its canvas. */
public final class MachinePage extends GraphPage<MachineDiagram> {
    private final WireHandles handles = new WireHandles(this);
    private final PartLinks links = new PartLinks(this);

    private final LayeredLayout layered = new LayeredLayout();

    private boolean fitWanted;
    private boolean targetWanted;

    MachinePage(Element machine, Workbench bench) {
        super(machine, bench, MachineDiagram.EMPTY);
    }

    @Override
    protected Supplier<MachineDiagram> layout(Element machine) {
        Declarations declarations = session.declarations();
        Map<Element, Box> sizes = insetSizes();
        return () -> MachineDiagram.of(machine, declarations, layered, sizes);
    }

    @Override
    protected void shown() {
        if (fitWanted && isCurrent()) {
            fitWanted = false;
            canvas().fit();
        }
        if (targetWanted && isCurrent()) {
            targetWanted = false;
            selectedPiece()
                    .filter(TransitionLabel.class::isInstance)
                    .map(TransitionLabel.class::cast)
                    .ifPresent(this::showWithTarget);
        }
    }

    /** Adds a transition, and brings it into view along with the state that it leads to. */
    void connect(Edit edit) {
        apply(edit);
        targetWanted = !isCurrent();
    }

    private void showWithTarget(TransitionLabel label) {
        label.course().targets().forEach(target -> diagram().boxOf(target).ifPresent(state -> scrollTo(state.box())));
        scrollTo(label.box());
    }

    @Override
    protected String emptyHint() {
        return "There are no states here yet.\nPress Space, and type a name for one or what it should do, such as patrol or chase.";
    }

    @Override
    protected Element groundAt(Point2D point) {
        return diagram()
                .stateAt(point.getX(), point.getY())
                .map(StateBox::element)
                .orElse(element());
    }

    @Override
    public List<PaletteEntry> palette() {
        return Stream.concat(Patterns.entriesFor(element(), session.declarations()).stream(), states().stream())
                .toList();
    }

    /** Lists what is one state, which a pattern is not. */
    List<PaletteEntry> states() {
        return MachinePalette.of(element(), session.declarations());
    }

    /** Adds a state inside the selected one if that holds others, and else beside it. */
    @Override
    public void add(PaletteEntry entry) {
        if (Patterns.add(bench, entry, element())) {
            return;
        }
        Element parent = inspected();
        while (!parent.equals(element())
                && !(parent.is(MachineParts.STATE)
                        && MachineStates.inside(parent).findAny().isPresent())) {
            parent = parent.parent().orElseThrow();
        }
        apply(StateEdits.add(Address.of(parent), entry.template()));
    }

    @Override
    public void delete(List<Element> elements) {
        long others = transitionsIn(element())
                - elements.stream().mapToLong(MachinePage::transitionsIn).sum();
        apply(StateEdits.delete(Address.ofAll(elements)));
        int lost = (int) (others - transitionsIn(element()));
        if (lost > 0) {
            say(DisplayText.count(lost, "transition") + " that led there went too. Undo brings everything back.");
        }
    }

    private static long transitionsIn(Element element) {
        return element.is(MachineParts.TRANSITION)
                ? 1
                : element.children().stream()
                        .mapToLong(MachinePage::transitionsIn)
                        .sum();
    }

    /** Makes an edit that places states by hand, after which the view must stay where the designer has it. */
    void applyInPlace(Edit edit, List<Element> toSelect) {
        canvas().holdStill();
        session.apply(edit).ifPresent(made -> {
            List<Address> again = Address.ofAll(session.followAll(toSelect));
            session.select(again.size() > 1 ? again : List.of(made));
        });
    }

    /** Returns the edit that writes down where every state stands, so that none jumps, with some in new places. */
    Edit pin(Map<Element, Position> changes) {
        Map<Address, Position> places = new LinkedHashMap<>();
        diagram()
                .states()
                .forEach(state ->
                        places.put(Address.of(state.element()), changes.getOrDefault(state.element(), state.place())));
        return PositionEdits.place(subject(), places);
    }

    /** Has an arrow take another course. The states are pinned too, or the next edit might rearrange them around it. */
    void bend(TransitionLabel label, ArrowCourse course) {
        Edit bend = LayoutEdits.bend(Address.of(course.source()), Address.ofAll(course.targets()), course.written());
        applyInPlace(
                pin(Map.of())
                        .labelled(bend.label())
                        .then(unused -> bend)
                        .then(unused -> Edit.pointingAt(label.element())),
                List.of());
    }

    /** Returns the arrows of the selected transitions, as far as they were bent. */
    List<ArrowCourse> selectedBent() {
        List<Element> selection = selection();
        return diagram().labels().stream()
                .filter(label -> !label.course().bends().isEmpty() && selection.contains(label.element()))
                .map(TransitionLabel::course)
                .toList();
    }

    void straighten() {
        List<Edit> edits = selectedBent().stream()
                .map(course -> LayoutEdits.bend(
                        Address.of(course.source()), Address.ofAll(course.targets()), new Bends(List.of(), 0)))
                .toList();
        Address shown = Address.of(inspected());
        applyKeepingSelection(
                Edit.of("Straighten arrow", shown, (document, unused) -> Edit.applyAll(document, edits, shown)));
    }

    /** Selects a state, and brings it into view. */
    void goTo(Element state) {
        session.select(Address.of(state));
        showSelection();
    }

    TrialPlacement trial() {
        return new TrialPlacement(element(), session.declarations());
    }

    boolean isPlacedByHand() {
        GraphLayout layout = GraphLayout.of(element());
        return !layout.boxes().isEmpty() || !layout.arrows().isEmpty();
    }

    void arrange() {
        fitWanted = true;
        session.apply(LayoutEdits.forgetPlaces(subject()));
    }

    @Override
    protected Drag offer(PaletteEntry entry) {
        return new NewStateDrag(this, entry);
    }

    @Override
    protected Optional<Drag> carry(DiagramItem piece, Point2D from) {
        if (piece instanceof TransitionLabel label) {
            return Optional.of(BendDrag.from(this, label, from));
        }
        List<StateBox> states = selection().stream()
                .flatMap(state -> diagram().boxOf(state).stream())
                .toList();
        return states.stream()
                .filter(state -> Address.of(state.element()).contains(Address.of(piece.element())))
                .findFirst()
                .map(held -> new StateDrag(this, states, held, from));
    }

    @Override
    protected Optional<Drag> handleAt(Point2D point) {
        return canvas().scale() < Diagram.DETAIL_SCALE ? Optional.empty() : handles.at(point);
    }

    @Override
    protected void paintHandles(Brush brush) {
        handles.paint(brush);
    }

    @Override
    public Optional<Node> inspectorPanel() {
        return selection().size() <= 1 && links.show(inspected()) ? Optional.of(links) : Optional.empty();
    }

    /** Returns the first thing that is selected, or else the machine. */
    Element inspected() {
        return selection().isEmpty() ? element() : selection().get(0);
    }

    void applyKeepingSelection(Edit edit) {
        session.applyKeepingSelection(edit);
    }

    void say(String remark) {
        session.say(remark);
    }

    /** A state shows the behaviour that it runs, if that is all it does, and else its own nodes. */
    @Override
    protected Optional<Element> innerOf(Element holder) {
        if (holder.is(Parts.SENSORS)) {
            return element().child(Parts.SENSORS).filter(holder::equals);
        }
        return holder.is(MachineParts.STATE)
                ? MachineStates.loneRunOf(holder)
                        .flatMap(run -> session.outline().behavior(run.value("Behavior")))
                        .or(() -> holder.child(MachineParts.DO))
                : Optional.empty();
    }

    /** Unfolds what a state runs, or goes into the nodes of a transition, a history or a final state. */
    @Override
    protected void enter(Element element) {
        if (innerOf(element).isPresent()) {
            toggleUnfolded(element);
        } else if (element.is(MachineParts.STATE)) {
            open(element, MachineParts.DO);
        } else if (element.is(MachineParts.FINAL)) {
            open(element, MachineParts.ON_ENTER);
        } else if (element.is(MachineParts.TRANSITION, MachineParts.HISTORY)) {
            goInto(Address.of(element));
        }
    }

    /** Shows a part of a state or of the machine, in place if it can. It adds the part if need be. */
    void open(Element owner, ElementType type) {
        owner.child(type)
                .or(() -> session.apply(StateEdits.withPart(Address.of(owner), type))
                        .flatMap(session.workspace()::find))
                .ifPresent(part -> Stream.of(part, part.parent().orElseThrow())
                        .filter(holder -> innerOf(holder).equals(Optional.of(part)))
                        .findFirst()
                        .ifPresentOrElse(this::unfold, () -> goInto(Address.of(part))));
    }
}
