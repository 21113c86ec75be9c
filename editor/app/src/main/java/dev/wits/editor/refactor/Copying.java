package dev.wits.editor.refactor;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Elements;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.refactor.Clips;
import dev.wits.workspace.refactor.Pastes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.input.Clipboard;

/** Cut, copy, paste and duplicate, on any page. With nothing selected in it, they are about the whole definition. */
final class Copying {
    private final Workbench bench;
    private final Session session;
    private final Deleting deleting;

    Copying(Workbench bench, Deleting deleting) {
        this.bench = bench;
        this.session = bench.session();
        this.deleting = deleting;
    }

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
        return page().map(page -> page.selection().isEmpty() && Elements.isDefinition(page.element())
                        ? List.of(page.element())
                        : page.selection())
                .orElse(List.of());
    }

    private void copy() {
        List<Element> subjects = subjects();
        Widgets.copyToClipboard(Clips.copy(subjects));
        session.say("Copied " + describe(subjects) + ".");
    }

    private void cut() {
        List<Element> subjects = subjects();
        if (Elements.isDefinition(subjects.get(0))) {
            deleting.delete(subjects.get(0), "Cut", () -> Widgets.copyToClipboard(Clips.copy(subjects)));
        } else {
            Widgets.copyToClipboard(Clips.copy(subjects));
            page().ifPresent(page -> page.delete(subjects));
        }
    }

    private static String describe(List<Element> elements) {
        return elements.size() == 1 ? Identities.label(elements.get(0)) : Words.count(elements.size(), "item");
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        put(pastes -> pastes.paste(text, page().map(Copying::anchorIn).orElseGet(() -> newFileFor(text))));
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
            session.say(requireNonNull(refused.getMessage()));
        }
    }
}
