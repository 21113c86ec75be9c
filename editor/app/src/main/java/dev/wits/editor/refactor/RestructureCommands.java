package dev.wits.editor.refactor;

import dev.wits.editor.building.Patterns;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.tree.TreePage;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.refactor.Extraction;
import dev.wits.workspace.refactor.Inlining;
import dev.wits.workspace.refactor.TypeChanges;
import java.util.List;
import java.util.Optional;

/** The commands that change how a tree is put together: Change type, Extract and Inline. */
record RestructureCommands(Workbench bench) {

    void addCommands() {
        PageCommands<TreePage> trees = bench.commandsOn(TreePage.class, Slot.REFACTOR);
        trees.addOn("Change type…", "Shortcut+Shift+T", RestructureCommands::onlyNode, this::changeType);
        trees.addOn(
                "Extract to its own behaviour…",
                "Shortcut+Shift+X",
                TreePage::selectedNodes,
                (page, nodes) -> extract(nodes));
        trees.addOn("Inline", "Shortcut+Shift+I", RestructureCommands::onlyRun, (page, run) -> inline(run));
    }

    private static Optional<Element> onlyNode(TreePage page) {
        return page.selectedNodes().filter(nodes -> nodes.size() == 1).map(nodes -> nodes.get(0));
    }

    private static Optional<Element> onlyRun(TreePage page) {
        return onlyNode(page).filter(node -> node.is(TreeNodes.RUN));
    }

    private void changeType(TreePage page, Element node) {
        page.search(
                page.palette().stream()
                        .filter(entry -> !Patterns.isPattern(entry))
                        .toList(),
                entry -> bench.session()
                        .follow(node)
                        .ifPresent(latest -> bench.applyAndShow(
                                TypeChanges.change(Address.of(latest), entry, bench.declarations()))));
    }

    private void extract(List<Element> nodes) {
        onceChecked(nodes, () -> {
            Extraction extraction = new Extraction(nodes, bench.declarations());
            bench.dialogs()
                    .askName(
                            "What is the new tree called?",
                            name -> name.isEmpty() ? "" : Extraction.objection(name, bench.outline()))
                    .ifPresent(name -> onceChecked(nodes, () -> bench.applyAndShow(extraction.into(name))));
        });
    }

    private void inline(Element run) {
        onceChecked(List.of(run), () -> bench.applyAndShow(Inlining.of(Address.of(run), bench.declarations())));
    }

    /** Waits for the declarations to catch up, and gives up if the nodes' file has changed meanwhile. */
    private void onceChecked(List<Element> nodes, Runnable work) {
        bench.session().whenChecked(diagnosis -> {
            try {
                if (!bench.workspace().find(Address.of(nodes.get(0))).equals(Optional.of(nodes.get(0)))) {
                    throw new EditRefused("The file changed meanwhile, so nothing was done. Try again.");
                }
                work.run();
            } catch (EditRefused refused) {
                bench.say(refused.getMessage());
            }
        });
    }
}
