package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.FormField;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** What an element holds that has no meaning there. It is listed so that it can be seen, and deleted. */
public final class UnknownContentBlock implements FormBlock {
    private final EditorSession session;
    private final PartList list;

    public UnknownContentBlock(Workbench bench, Element owner) {
        session = bench.session();
        list = new PartList(bench, owner, List.of(), part -> new Summary(Widgets.label("", "stray")));
    }

    /** Puts them under a heading. */
    public FormBlock titled() {
        return new TitledBlock(
                "Not understood", "Wits does not know these here. They are kept until you delete them.", this);
    }

    @Override
    public Node node() {
        return list.node();
    }

    @Override
    public void show(Element owner) {
        List<Element> strays = owner.children().stream()
                .filter(child -> !child.isForeign() && !belongs(child, owner))
                .toList();
        list.show(owner, strays);
        Widgets.setShown(node(), !strays.isEmpty());
    }

    private boolean belongs(Element child, Element owner) {
        if (child.is(Parts.ARGUMENT)) {
            return FormField.allOf(owner, session.diagnosis()).stream()
                    .anyMatch(field -> field.origin() == FormField.Origin.PARAMETER
                            && field.name().equalsIgnoreCase(child.value("Name")));
        }
        return owner.type().stream().flatMap(type -> type.parts().stream()).anyMatch(child::is);
    }

    private record Summary(Label node) implements RowContent {
        @Override
        public void show(Element stray) {
            List<String> facts = new ArrayList<>(List.of(stray.tag()));
            stray.attributes().forEach(attribute -> facts.add(attribute.name() + ": " + attribute.value()));
            stray.text().lines().findFirst().ifPresent(facts::add);
            if (!stray.children().isEmpty()) {
                facts.add(DisplayText.count(stray.children().size(), "part"));
            }
            node.setText(String.join("  ·  ", facts));
            node.setMaxWidth(Double.MAX_VALUE);
        }
    }
}
