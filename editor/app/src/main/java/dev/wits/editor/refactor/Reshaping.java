package dev.wits.editor.refactor;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.tree.TreePage;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.refactor.Extraction;
import dev.wits.workspace.refactor.Inlining;
import dev.wits.workspace.refactor.TypeChanges;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The commands that change how a tree is put together: Change type, Extract and Inline. */
final class Reshaping {
    private final Workbench bench;
    private final Session session;

    Reshaping(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    void addCommands() {
        bench.add(
                Slot.REFACTOR,
                on("Change type…", "Shortcut+Shift+T", nodes -> nodes.size() == 1, this::changeType),
                on(
                        "Extract to its own behaviour…",
                        "Shortcut+Shift+X",
                        nodes -> true,
                        page -> extract(page.selection())),
                on(
                        "Inline",
                        "Shortcut+Shift+I",
                        nodes -> nodes.size() == 1 && nodes.get(0).is(TreeNodes.RUN),
                        page -> inline(page.selection().get(0))));
    }

    private Command on(String label, String shortcut, Predicate<List<Element>> applies, Consumer<TreePage> action) {
        return bench.commandOn(
                TreePage.class,
                label,
                shortcut,
                page -> !page.selection().isEmpty()
                        && page.selection().stream().allMatch(NodeEdits::isNode)
                        && applies.test(page.selection()),
                action);
    }

    private void changeType(TreePage page) {
        Element node = page.selection().get(0);
        page.search(
                page.palette(),
                entry -> session.workspace()
                        .follow(node)
                        .ifPresent(latest -> bench.applyAndShow(
                                TypeChanges.change(Address.of(latest), entry, session.declarations()))));
    }

    private void extract(List<Element> nodes) {
        onceChecked(nodes, () -> {
            Extraction extraction = new Extraction(nodes, session.declarations());
            bench.dialogs()
                    .askName(
                            "What is the new tree called?",
                            name -> name.isEmpty() ? "" : Extraction.objection(name, session.outline()))
                    .ifPresent(name -> onceChecked(nodes, () -> bench.applyAndShow(extraction.into(name))));
        });
    }

    private void inline(Element run) {
        onceChecked(List.of(run), () -> bench.applyAndShow(Inlining.of(Address.of(run), session.declarations())));
    }

    /** Waits for the declarations to catch up, and gives up if the nodes' file has changed meanwhile. */
    private void onceChecked(List<Element> nodes, Runnable work) {
        session.whenChecked(diagnosis -> {
            try {
                if (!session.workspace().find(Address.of(nodes.get(0))).equals(Optional.of(nodes.get(0)))) {
                    throw new EditRefused("The file changed meanwhile, so nothing was done. Try again.");
                }
                work.run();
            } catch (EditRefused refused) {
                session.say(requireNonNull(refused.getMessage()));
            }
        });
    }
}
