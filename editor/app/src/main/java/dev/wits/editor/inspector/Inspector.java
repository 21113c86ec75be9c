package dev.wits.editor.inspector;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.building.ScenarioOffer;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.comment.ThreadView;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.form.TargetChoice;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The fields that the selected elements share, and the comments of one. The catalogue says what each has. */
public final class Inspector extends VBox {
    private final Workbench bench;
    private final EditorSession session;
    private final Label heading = Widgets.heading("");
    private final Label help = Widgets.paragraph("", "hint");
    private final FieldList list;
    private final ScenarioOffer offer;
    private final VBox targets = new VBox(7);
    private final List<TargetRow> targetRows = new ArrayList<>();
    private final VBox fields = Widgets.column("panel-body");
    private final ThreadView thread;
    private final ScrollPane scroller;
    private Optional<Address> shownAddress = Optional.empty();

    public Inspector(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
        ColouredText.install(bench.theme());
        bench.theme().addStyles(Inspector.class, "inspector.css");
        list = new FieldList(
                bench,
                field -> bench.navigator()
                        .current()
                        .filter(page -> page.panelHas(field.name()))
                        .isEmpty());
        offer = new ScenarioOffer(bench);
        thread = new ThreadView(bench);
        bench.add(Slot.REFACTOR, new Command("Rename", "F2", () -> subject().isPresent(), this::rename));
        bench.add(Slot.ANNOTATE, new Command("Add comment", "Shortcut+M", this::takesComments, this::comment));
        scroller = Widgets.scrolling(new VBox(fields, thread));
        getChildren().addAll(Widgets.header(heading), scroller);
        session.watch(this::refresh);
    }

    private Optional<Element> subject() {
        return session.selected().filter(found -> found.parent().isPresent());
    }

    private boolean takesComments() {
        return subject()
                .filter(found -> subjects().size() == 1 && ElementQueries.canHold(found, Parts.COMMENT))
                .isPresent();
    }

    /** Returns all that is selected, with what was picked last at the end. Among several, a mere holder does not count. */
    private List<Element> subjects() {
        List<Element> picked = session.picked().stream()
                .filter(found -> found.parent().isPresent())
                .toList();
        List<Element> settable = picked.stream()
                .filter(found ->
                        found.type().filter(type -> type.attributes().isEmpty()).isEmpty())
                .toList();
        return settable.isEmpty() ? picked : settable;
    }

    /** The name is wherever it is shown: here, or on a form. */
    private void rename() {
        bench.layouts().show(SidePanel.INSPECTOR);
        getScene().getRoot().applyCss();
        subject()
                .ifPresent(element -> FieldControl.find(getScene().getRoot(), Address.of(element), "Name")
                        .ifPresent(FieldControl::startTyping));
    }

    private void comment() {
        bench.layouts().show(SidePanel.INSPECTOR);
        thread.startReply();
    }

    private void refresh() {
        List<Element> elements = subjects();
        Optional<Address> address = subject().map(Address::of);
        if (!address.equals(shownAddress)) {
            shownAddress = address;
            scroller.setVvalue(0);
        }
        Widgets.setShown(thread, takesComments());
        if (elements.isEmpty()) {
            heading.setText("INSPECTOR");
            Widgets.say(help, "Select a node to see its settings.");
            Widgets.arrange(fields, List.of(help));
            return;
        }
        Element last = elements.get(elements.size() - 1);
        boolean isAlone = elements.size() == 1;
        if (isAlone) {
            describe(last);
        } else {
            heading.setText(elements.size() + " SELECTED");
            help.setText("Any settings that they all have are here. A change applies to each.");
        }
        Optional<Page> page = bench.navigator().current();
        boolean isOnItsForm = page.filter(front -> front.panelHas("Name")).isPresent();
        // What a consideration is about decides what its curve means, so that comes first.
        boolean targetsLead = last.has(Trait.CONSIDERATION);
        showTargets(elements);
        list.setInset(targetsLead ? null : targets);
        list.show(elements, isAlone && !isOnItsForm);
        thread.show(last);
        List<Node> shown = new ArrayList<>();
        if (isAlone && ProjectOutline.isBehavior(last) && offer.refresh()) {
            shown.add(offer);
        }
        if (targetsLead) {
            shown.add(targets);
        }
        page.flatMap(Page::inspectorPanel).ifPresent(shown::add);
        Widgets.setShown(help, !isOnItsForm);
        shown.addAll(List.of(help, list));
        bench.overlay().inspectorPanel(last).filter(unused -> isAlone).ifPresent(shown::add);
        Widgets.arrange(fields, shown);
    }

    private void describe(Element element) {
        Optional<ElementType> type = element.type();
        Optional<TypeDeclaration> declared = type.filter(known ->
                        !known.has(Trait.SENDS) && !known.has(Trait.LISTENS) && !known.equals(TestSteps.EXPECT))
                .flatMap(known -> session.declarations().typeNamedBy(element, known));
        String kind = declared.map(TypeDeclaration::name)
                .or(() -> type.map(ElementType::name))
                .orElse(element.tag());
        heading.setText(DisplayText.of(kind).toUpperCase(Locale.ROOT));
        help.setText(declared.map(TypeDeclaration::help)
                .filter(text -> !text.isEmpty())
                .or(() -> type.flatMap(known -> session.declarations().variantNamedBy(element, known))
                        .map(BuiltInType::help))
                .or(() -> type.map(ElementType::help))
                .orElse("Wits does not know this element. It is kept when you save."));
    }

    /** Several elements share their targets' rows only if they have as many, and for the same things. */
    private void showTargets(List<Element> elements) {
        Set<List<String>> captions = elements.stream()
                .map(element -> TargetChoice.captionsOf(element, session.declarations()))
                .collect(Collectors.toSet());
        List<String> shared = captions.size() == 1 ? captions.iterator().next() : List.of();
        for (int i = 0; i < shared.size(); i++) {
            if (i == targetRows.size()) {
                targetRows.add(new TargetRow(bench, i));
            }
            targetRows.get(i).show(elements, shared.get(i));
        }
        Widgets.arrange(targets, targetRows.subList(0, shared.size()));
        Widgets.setShown(targets, !shared.isEmpty());
    }
}
