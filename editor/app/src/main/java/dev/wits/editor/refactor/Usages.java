package dev.wits.editor.refactor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.names.References;
import java.util.Optional;
import javafx.scene.control.Tab;

/** Find usages and Search the project, which share a tab of the dock. */
public final class Usages {
    private Usages() {}

    static void install(Workbench bench) {
        SearchPanel panel = new SearchPanel(bench);
        Command find = Command.on("Find usages", "Shift+F12", () -> subject(bench), panel::showUsages);
        bench.add(Slot.REFACTOR, find);
        new UsageMenus(bench, find, panel::showUsages).install();
        bench.add(Slot.FIND, new Command("Search the project…", "Shortcut+Shift+F", panel::startTyping));
    }

    /** Lists where the definition, state, option, variable or parameter at an address is used. */
    public static void show(Workbench bench, Address declaration) {
        bench.dock().getTabs().stream()
                .map(Tab::getUserData)
                .filter(SearchPanel.class::isInstance)
                .map(SearchPanel.class::cast)
                .forEach(panel -> bench.workspace().find(declaration).ifPresent(panel::showUsages));
    }

    /** Returns what is selected, or what a selected {@code Run} runs, or else the nearest thing around it with a name that counts. */
    private static Optional<Element> subject(Workbench bench) {
        Optional<Element> selected = bench.session()
                .selected()
                .or(() -> bench.page(ElementPage.class).map(ElementPage::element));
        return selected.filter(node -> node.is(TreeNodes.RUN))
                .flatMap(run -> bench.outline().behavior(run.value("Behavior")))
                .or(() -> selected.stream()
                        .flatMap(Element::outwards)
                        .filter(References::isDeclaration)
                        .findFirst());
    }
}
