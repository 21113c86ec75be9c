package dev.wits.editor.inspector;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.project.Declared;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The selected element's fields and comments. It knows no kind of node: the catalogue says what each has. */
public final class Inspector extends VBox {
    private final Session session;
    private final Label heading = Widgets.heading("");
    private final Label help = Widgets.paragraph("", "hint");
    private final Navigator navigator;
    private final FieldList list;
    private final VBox fields = Widgets.styled(new VBox(), "panel-body");
    private final VBox comments = Widgets.styled(new VBox(), "panel-body");
    private final Label noComments = Widgets.paragraph("None yet. Press + to leave a note.", "hint");
    private final VBox commentSection;
    private final ScrollPane body;

    private final Map<Address, CommentCard> cards = new HashMap<>();
    private @Nullable ScriptBox script;

    public Inspector(Workbench bench) {
        this.session = bench.session();
        this.navigator = bench.navigator();
        list = new FieldList(bench, field -> true);
        bench.commands()
                .add(
                        Commands.Slot.REFACTOR,
                        new Command("Rename", "F2", () -> session.selected().isPresent(), this::rename));
        bench.commands()
                .add(
                        Commands.Slot.ANNOTATE,
                        new Command("Add comment", "Shortcut+M", this::takesComments, this::addComment));
        Button add = Widgets.iconButton(MaterialDesignP.PLUS, "Add comment", this::addComment);
        add.setId("add-comment");
        commentSection = new VBox(Widgets.header(Widgets.heading("Comments"), add), comments);
        body = Widgets.scrolling(new VBox(fields, commentSection));
        getChildren().addAll(Widgets.header(heading), body);
        session.watch(this::refresh);
    }

    /** Returns whether the selected element can hold comments. */
    public boolean takesComments() {
        return session.selected()
                .flatMap(Catalogue::typeOf)
                .filter(type -> type.parts().contains(Parts.COMMENT))
                .isPresent();
    }

    /** Adds an empty comment to the selected element, ready to be typed in. */
    public void addComment() {
        session.selected()
                .flatMap(element -> session.apply(ValueEdits.addComment(Address.of(element), "")))
                .map(cards::get)
                .ifPresent(card -> {
                    card.startTyping();
                    // It is the last thing in the panel, which has to be laid out before it can scroll there.
                    body.applyCss();
                    body.layout();
                    body.setVvalue(body.getVmax());
                });
    }

    /** Puts the caret in the selected element's name. */
    public void rename() {
        if (fields.lookup("#field-Name") instanceof TextField name) {
            name.requestFocus();
            name.selectAll();
        }
    }

    private void refresh() {
        Element element =
                session.selected().filter(found -> found.parent().isPresent()).orElse(null);
        Widgets.setShown(commentSection, element != null && takesComments());
        if (element == null) {
            heading.setText("INSPECTOR");
            help.setText("Select a node to see its settings.");
            Widgets.arrange(fields, List.of(help));
            return;
        }
        Optional<ElementType> type = Catalogue.typeOf(element);
        Optional<Declared> declared = type.filter(
                        known -> !known.equals(TreeNodes.SEND) && !known.equals(TreeNodes.WAIT_FOR))
                .flatMap(known -> session.declarations().typeNamedBy(element, known));
        String kind = declared.map(Declared::name)
                .or(() -> type.map(ElementType::name))
                .orElse(element.tag());
        heading.setText(Words.of(kind).toUpperCase(Locale.ROOT));
        help.setText(declared.map(Declared::help)
                .filter(text -> !text.isEmpty())
                .or(() -> type.map(ElementType::help))
                .orElse("Wits does not know this element. It is kept when you save."));
        showFields(element);
        showComments(element);
    }

    private void showFields(Element element) {
        Address address = Address.of(element);
        list.show(element);
        List<Node> shown = new ArrayList<>();
        navigator.current().flatMap(Page::inspectorPanel).ifPresent(shown::add);
        shown.addAll(List.of(help, list));
        if (element.is(TreeNodes.SCRIPT.name())) {
            if (script == null || !script.isFor(address)) {
                script = new ScriptBox(session, address);
            }
            script.show(element);
            shown.add(shown.indexOf(list), script);
        }
        Widgets.arrange(fields, shown);
    }

    private void showComments(Element element) {
        List<CommentCard> shown = new ArrayList<>();
        for (Element comment : element.children(Parts.COMMENT.name())) {
            CommentCard card = cards.computeIfAbsent(Address.of(comment), address -> new CommentCard(session, address));
            card.show(comment);
            shown.add(card);
        }
        cards.values().retainAll(shown);
        Widgets.arrange(comments, shown.isEmpty() ? List.of(noComments) : shown);
    }
}
