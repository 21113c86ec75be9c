package dev.wits.editor.refactor;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.names.ElementQueries;
import dev.wits.workspace.refactor.ClipboardWriter;
import dev.wits.workspace.refactor.Pastes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.input.Clipboard;

/** Cut, copy, paste and duplicate, on any page. With nothing selected in it, they are about the whole definition. */
record ClipboardCommands(Workbench bench, EditorSession session) {

    void addCommands() {
        bench.add(
                Slot.CLIPBOARD,
                new Command("Cut", "Shortcut+X", this::hasSubjects, this::cut),
                new Command("Copy", "Shortcut+C", this::hasSubjects, this::copy),
                new Command(
                        "Paste",
                        "Shortcut+V",
                        () -> page().isPresent() || bench.navigator().current().isEmpty(),
                        this::paste),
                new Command("Duplicate", "Shortcut+D", this::hasSubjects, this::duplicate));
    }

    private Optional<ElementPage> page() {
        return bench.page(ElementPage.class);
    }

    private boolean hasSubjects() {
        return !subjects().isEmpty();
    }

    private List<Element> subjects() {
        return page().map(page -> page.selection().isEmpty() && ElementQueries.isDefinition(page.element())
                        ? List.of(page.element())
                        : page.selection())
                .orElse(List.of());
    }

    private void copy() {
        List<Element> subjects = subjects();
        Widgets.copyToClipboard(ClipboardWriter.copy(subjects));
        session.say("Copied " + describe(subjects) + ".");
    }

    private void cut() {
        List<Element> subjects = subjects();
        Runnable copy = () -> Widgets.copyToClipboard(ClipboardWriter.copy(subjects));
        if (ElementQueries.isDefinition(subjects.get(0))) {
            new DeleteCommand(bench).delete(subjects.get(0), "Cut", copy);
        } else {
            copy.run();
            page().ifPresent(page -> page.delete(subjects));
        }
    }

    private static String describe(List<Element> elements) {
        return elements.size() == 1 ? NodeIds.label(elements.get(0)) : DisplayText.count(elements.size(), "item");
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        put(pastes -> pastes.paste(text, page().map(ClipboardCommands::anchorIn).orElseGet(() -> newFileFor(text))));
    }

    private static Address anchorIn(ElementPage page) {
        List<Element> selection = page.selection();
        return selection.isEmpty() ? page.subject() : Address.of(selection.get(selection.size() - 1));
    }

    private Address newFileFor(String text) {
        return Address.ofFile(session.workspace()
                .fileFor(Pastes.firstDefinitionIn(text)
                        .orElseThrow(() -> new EditRefused("Open the graph to paste this into."))));
    }

    private void duplicate() {
        List<Element> subjects = subjects();
        put(pastes -> pastes.duplicate(subjects));
    }

    private void put(Function<Pastes, List<Address>> work) {
        try {
            List<Address> made = work.apply(new Pastes(session.workspace(), session.declarations()));
            session.changed();
            bench.navigator().reveal(made.get(0));
            if (made.size() > 1 && !made.get(0).equals(made.get(0).definition())) {
                session.select(made);
            }
        } catch (EditRefused refused) {
            session.say(refused.getMessage());
        }
    }
}
