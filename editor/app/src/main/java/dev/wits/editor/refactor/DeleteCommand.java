package dev.wits.editor.refactor;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.names.References;
import dev.wits.workspace.refactor.Removals;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;

/** Deletes the definition in front, asking first if anything else uses it. */
record DeleteCommand(Workbench bench) {
    private static final int MOST_USERS_NAMED = 5;

    void addCommands() {
        Command command = new Command(
                "Delete", "", () -> inFront().ifPresent(definition -> delete(definition, "Delete", () -> {})));
        command.labelledBy(() -> "Delete " + inFront().map(NodeIds::label).orElse(""))
                .shownWhile(() -> inFront().isPresent());
        bench.add(Slot.DEFINITION, command);
    }

    private Optional<Element> inFront() {
        return bench.page(ElementPage.class).map(page -> NodeIds.definitionOf(page.element()));
    }

    /** Calls back just before it goes. */
    void delete(Element definition, String verb, Runnable confirmed) {
        // The file may change while the check or the question is awaited, so the definition is looked up after each.
        EditorSession session = bench.session();
        session.whenChecked(diagnosis -> session.follow(definition)
                .filter(checked -> isWanted(checked, verb, References.of(diagnosis.project())))
                .flatMap(session::follow)
                .ifPresent(latest -> {
                    confirmed.run();
                    String name = NodeIds.label(latest);
                    session.apply(Removals.delete(Address.of(latest)).labelled(verb + " " + name))
                            .ifPresent(file -> bench.say(name + " is gone. Undo brings it back."));
                }));
    }

    private boolean isWanted(Element definition, String verb, References references) {
        Address address = Address.of(definition);
        List<String> users = references.declaredAt(address).stream()
                .flatMap(symbol -> references.usagesOf(symbol).stream())
                .filter(usage -> !address.contains(usage.element()))
                .map(usage -> usage.trail().get(0))
                .distinct()
                .toList();
        if (users.isEmpty()) {
            return true;
        }
        String named = users.stream()
                        .limit(MOST_USERS_NAMED)
                        .map(user -> "\n  • " + user)
                        .collect(Collectors.joining())
                + (users.size() > MOST_USERS_NAMED ? "\n  and " + (users.size() - MOST_USERS_NAMED) + " more" : "");
        ButtonType goOn = new ButtonType(verb + " it anyway", ButtonBar.ButtonData.OTHER);
        ButtonType show = new ButtonType("Show the uses", ButtonBar.ButtonData.LEFT);
        String headline = NodeIds.label(definition) + " is in use";
        String detail = "These use it, and may not work without it:" + named;
        ButtonType answer = bench.dialogs().ask(headline, detail, show, goOn, ButtonType.CANCEL);
        if (answer.equals(show)) {
            Usages.show(bench, address);
        }
        return answer.equals(goOn);
    }
}
