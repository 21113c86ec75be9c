package dev.wits.editor.inspector;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.comment.ThreadView;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Page;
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
import dev.wits.workspace.form.TargetChoice;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The selected element's fields and comments. It knows no kind of node: the catalogue says what each has. */
public final class Inspector extends VBox {
    private final Workbench bench;
    private final EditorSession session;
    private final Label heading = Widgets.heading("");
    private final Label help = Widgets.paragraph("", "hint");
    private final FieldList list;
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
        list.setInset(targets);
        thread = new ThreadView(bench);
        bench.add(
                Slot.REFACTOR,
                new Command("Rename", "F2", () -> subject().isPresent(), () -> list.startTyping("Name")));
        bench.add(Slot.ANNOTATE, new Command("Add comment", "Shortcut+M", this::takesComments, thread::startReply));
        scroller = Widgets.scrolling(new VBox(fields, thread));
        getChildren().addAll(Widgets.header(heading), scroller);
        session.watch(this::refresh);
    }

    private Optional<Element> subject() {
        return session.selected().filter(found -> found.parent().isPresent());
    }

    private boolean takesComments() {
        return subject()
                .filter(found -> ElementQueries.canHold(found, Parts.COMMENT))
                .isPresent();
    }

    private void refresh() {
        Element element = subject().orElse(null);
        Optional<Address> address = subject().map(Address::of);
        if (!address.equals(shownAddress)) {
            shownAddress = address;
            scroller.setVvalue(0);
        }
        Widgets.setShown(thread, takesComments());
        if (element == null) {
            heading.setText("INSPECTOR");
            help.setText("Select a node to see its settings.");
            Widgets.arrange(fields, List.of(help));
            return;
        }
        describe(element);
        showTargets(element);
        list.show(element);
        thread.show(element);
        List<Node> shown = new ArrayList<>();
        bench.navigator().current().flatMap(Page::inspectorPanel).ifPresent(shown::add);
        shown.addAll(List.of(help, list));
        bench.overlay().inspectorPanel(element).ifPresent(shown::add);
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

    private void showTargets(Element element) {
        List<Element> given = TargetChoice.targetsOf(element);
        int count = given.size() + (TargetChoice.isOpen(element, session.declarations()) ? 1 : 0);
        for (int i = 0; i < count; i++) {
            if (i == targetRows.size()) {
                targetRows.add(new TargetRow(bench));
            }
            targetRows.get(i).show(element, i < given.size() ? given.get(i) : null);
        }
        Widgets.arrange(targets, targetRows.subList(0, count));
        Widgets.setShown(targets, count > 0);
    }
}
