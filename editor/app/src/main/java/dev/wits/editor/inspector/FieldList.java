package dev.wits.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.SharedField;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * An element's fields, with its problems. Its rows outlast edits, so that they keep the caret, and are used again for
 * the next element, so that selecting is quick.
 */
public final class FieldList extends VBox {
    private final Workbench bench;
    private final EditorSession session;
    private final Predicate<FormField> wanted;
    private final String idPrefix;
    private final ProblemNote problems;
    private final List<FieldRow> made = new ArrayList<>();
    private Map<String, FieldRow> rows = Map.of();
    private @Nullable Address subject;
    private @Nullable Node inset;

    /** It shows only the fields that are wanted. Each one's box has the id {@code field-} and the field's name. */
    public FieldList(Workbench bench, Predicate<FormField> wanted) {
        this(bench, wanted, "field-");
    }

    FieldList(Workbench bench, Predicate<FormField> wanted, String idPrefix) {
        this.bench = bench;
        this.session = bench.session();
        this.wanted = wanted;
        this.idPrefix = idPrefix;
        this.problems = new ProblemNote(session);
        setSpacing(7);
    }

    /** Puts something after the element's own settings, and before those that all nodes have. */
    void setInset(@Nullable Node node) {
        inset = node;
    }

    public void show(Element element) {
        show(List.of(element), true);
    }

    /** Shows the fields that some elements share, with or without the last one's problems that belong to none of the rows. */
    void show(List<Element> elements, boolean withOtherProblems) {
        Address address = Address.of(elements.get(elements.size() - 1));
        List<SharedField> fields = SharedField.allOf(elements, session.diagnosis()).stream()
                .filter(shared -> wanted.test(shared.field()) && !isSoundId(shared.field(), address))
                .toList();
        rows = rowsFor(fields.stream().map(SharedField::field).toList(), address);
        subject = address;
        List<Diagnosis.Entry> unplaced = new ArrayList<>(session.diagnosis().at(address));
        List<Node> own = new ArrayList<>();
        List<Node> common = new ArrayList<>();
        for (SharedField shared : fields) {
            FormField field = shared.field();
            List<Diagnosis.Entry> faults = unplaced.stream()
                    .filter(entry -> entry.field().equalsIgnoreCase(field.name()))
                    .toList();
            unplaced.removeAll(faults);
            FieldRow row = requireNonNull(rows.get(keyOf(field)));
            row.show(new FieldControl.Shown(shared, address, shared.isMixed() ? List.of() : faults), idPrefix);
            (field.isCommon() ? common : own).add(row);
        }
        problems.show("", withOtherProblems ? unplaced : List.of(), "");
        Optional.ofNullable(inset).ifPresent(own::add);
        // Under the settings, so that a problem that comes or goes does not move the one being typed in.
        own.add(problems);
        own.addAll(common);
        Widgets.arrange(this, own);
    }

    /** The editor looks after ids, so one is shown only when it is wrong, and then until the selection moves. */
    private boolean isSoundId(FormField field, Address address) {
        return field.name().equals("Id")
                && field.origin() == FormField.Origin.CATALOGUE
                && session.diagnosis().at(address, "Id").isEmpty()
                && !(address.equals(subject) && rows.containsKey(keyOf(field)));
    }

    private static String keyOf(FormField field) {
        return field.origin() + field.name();
    }

    /** Keeps the rows of fields that were there before, and gives each other field a spare row or a new one. */
    private Map<String, FieldRow> rowsFor(List<FormField> fields, Address address) {
        Map<String, FieldRow> chosen = new HashMap<>();
        for (FormField field : fields) {
            FieldRow row = rows.get(keyOf(field));
            boolean beingTyped = row != null
                    && address.equals(subject)
                    && row.control.input().isFocused();
            if (row != null && (beingTyped || row.control.kind == FieldControl.Variety.of(field))) {
                chosen.put(keyOf(field), row);
            }
        }
        for (FormField field : fields) {
            if (!chosen.containsKey(keyOf(field))) {
                chosen.put(keyOf(field), spare(FieldControl.Variety.of(field), chosen.values()));
            }
        }
        return chosen;
    }

    /** A row with the keyboard is never spare, or typing would go on in a field of another name. */
    private FieldRow spare(FieldControl.Variety kind, Collection<FieldRow> taken) {
        for (FieldRow row : made) {
            if (row.control.kind == kind
                    && !taken.contains(row)
                    && !row.control.input().isFocused()) {
                return row;
            }
        }
        FieldRow row = new FieldRow(bench, kind);
        made.add(row);
        return row;
    }

    /** Puts the caret in one of the fields that it shows, with its text selected. */
    public void startTyping(String field) {
        rows.values().stream()
                .map(row -> row.control)
                .filter(control -> control.shown().field().name().equalsIgnoreCase(field))
                .findFirst()
                .ifPresent(FieldControl::startTyping);
    }
}
