package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** An element's fields, with its problems. Rows last while the document changes, so that they keep the caret. */
public final class FieldList extends VBox {
    private final Session session;
    private final Predicate<Field> wanted;
    private final ProblemNote problems = new ProblemNote();
    private Map<RowKey, FieldRow> rows = new HashMap<>();

    private record RowKey(Address element, AttributeType type, Field.Origin origin, boolean isSwitch) {}

    /** It shows only the fields that are wanted. */
    public FieldList(Workbench bench, Predicate<Field> wanted) {
        this.session = bench.session();
        this.wanted = wanted;
        setSpacing(7);
    }

    public void show(Element element) {
        Address address = Address.of(element);
        List<Diagnosis.Entry> unplaced = new ArrayList<>(session.diagnosis().at(address));
        Map<RowKey, FieldRow> kept = new LinkedHashMap<>();
        for (Field field : Field.allOf(element, session.diagnosis())) {
            RowKey key = new RowKey(address, field.type(), field.origin(), FieldRow.isSwitch(field));
            List<Diagnosis.Entry> own = unplaced.stream()
                    .filter(entry -> entry.field().equalsIgnoreCase(field.name()))
                    .toList();
            // The editor looks after ids, so one is shown only when it is wrong.
            boolean soundId = field.name().equals("Id")
                    && field.origin() == Field.Origin.CATALOGUE
                    && own.isEmpty()
                    && !rows.containsKey(key);
            if (!soundId && wanted.test(field)) {
                FieldRow row = rows.computeIfAbsent(key, unused -> new FieldRow(session, address, field));
                row.show(field, own);
                unplaced.removeAll(own);
                kept.put(key, row);
            }
        }
        rows = kept;
        problems.show(unplaced);
        List<Node> shown = new ArrayList<>(List.of(problems));
        shown.addAll(kept.values());
        Widgets.arrange(this, shown);
    }
}
