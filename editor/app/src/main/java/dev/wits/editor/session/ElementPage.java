package dev.wits.editor.session;

import dev.wits.diagram.DisplayText;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.names.ElementQueries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A page about one element, which it keeps hold of while the file changes around it. */
public abstract class ElementPage implements Page {
    protected final Workbench bench;
    protected final EditorSession session;
    private Element element;

    protected ElementPage(Element element, Workbench bench) {
        this.element = element;
        this.bench = bench;
        this.session = bench.session();
    }

    /** Returns its subject as it now is. */
    public final Element element() {
        return element;
    }

    @Override
    public final Address subject() {
        return Address.of(element);
    }

    @Override
    public String title() {
        return titleOf(element);
    }

    /** Returns "Guard" for a definition, and "Walk: Do" for a part. */
    public static String titleOf(Element subject) {
        String label = NodeIds.label(subject);
        return ElementQueries.isDefinition(subject) || !subject.value("Name").isEmpty()
                ? label
                : NodeIds.label(subject.parent().orElseThrow()) + ": " + DisplayText.of(label);
    }

    @Override
    public boolean follow() {
        Optional<Element> latest = session.follow(element);
        element = latest.orElse(element);
        return latest.isPresent();
    }

    /** Returns what is selected inside its subject, in the file's order, without anything inside another. */
    public final List<Element> selection() {
        Address subject = subject();
        return session.selection().stream()
                .filter(selected -> !selected.equals(element) && subject.contains(Address.of(selected)))
                .toList();
    }

    /** Deletes elements from {@link #selection()}, as one step. */
    public void delete(List<Element> elements) {
        List<Address> lastFirst = new ArrayList<>(Address.ofAll(elements));
        Collections.reverse(lastFirst);
        session.together("Delete", Address.of(elements.get(0)), () -> {
                    Address parent = subject();
                    for (Address doomed : lastFirst) {
                        parent = session.workspace().apply(NodeEdits.delete(doomed));
                    }
                    return parent;
                })
                .ifPresent(session::select);
    }

    /** Returns the element that was selected last on this page, or else its subject. */
    protected final Element selected() {
        return session.selected()
                .filter(found -> subject().contains(Address.of(found)))
                .orElse(element);
    }

    /** Makes an edit, and selects what it made without leaving the page. */
    public final void apply(Edit edit) {
        session.apply(edit).ifPresent(session::select);
        showSelection();
    }
}
