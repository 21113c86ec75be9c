package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.code.PlainBox;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Leads to where a breakpoint is edited: the inspector or, for one on a variable, a dialog. */
final class BreakpointEditing {
    private final Workbench bench;
    private final ProjectBreakpoints breakpoints;
    private final Debugger debugger;
    private final BreakpointForm inInspector;
    private @Nullable BreakpointForm inDialog;

    BreakpointEditing(Workbench bench, ProjectBreakpoints breakpoints, Debugger debugger, BreakpointForm inInspector) {
        this.bench = bench;
        this.breakpoints = breakpoints;
        this.debugger = debugger;
        this.inInspector = inInspector;
    }

    /** Shows a breakpoint's element, or the definition that declares its variable. */
    void goTo(BreakpointTarget spot) {
        Optional<Element> found = spot instanceof BreakpointTarget.OnElement on
                ? on.anchor().element()
                : declarationOf(spot).flatMap(bench.workspace()::follow);
        found.ifPresentOrElse(
                element -> ElementReveal.reveal(bench, element),
                () -> bench.say(spot.place() + " is no longer in the project."));
    }

    private Optional<Element> declarationOf(BreakpointTarget variable) {
        String name = variable.place().substring(variable.place().lastIndexOf('.') + 1);
        ProjectOutline checked =
                new ProjectOutline(bench.session().diagnosis().project().files());
        return variable.homes(bench.declarations()).stream()
                .flatMap(behavior -> checked.variablesOf(behavior).stream())
                .filter(declaration -> declaration.value("Name").equals(name))
                .findFirst();
    }

    /** Puts the caret in a breakpoint's condition, having made the breakpoint if there was none. */
    void edit(BreakpointTarget spot) {
        if (breakpoints.at(spot).isEmpty()) {
            breakpoints.set(spot, BreakpointOptions.PLAIN);
        }
        if (spot instanceof BreakpointTarget.OnElement on) {
            if (!on.anchor().element().equals(bench.session().selected().map(StopLocations::subjectOf))
                    || on.anchor().element().isEmpty()) {
                goTo(spot);
            }
            bench.layouts().show(SidePanel.INSPECTOR);
            // A page that has only just opened takes the keyboard first.
            on.anchor().element().ifPresent(unused -> Platform.runLater(inInspector::startTyping));
        } else {
            BreakpointForm form = dialogForm();
            form.show(spot);
            Platform.runLater(form::startTyping);
            VBox room = new VBox(form);
            // A dialog keeps its size, so the room for two problems is there from the start.
            room.setMinHeight(220);
            bench.dialogs().tell("Break when " + spot.place() + " changes", room);
        }
    }

    private BreakpointForm dialogForm() {
        if (inDialog == null) {
            inDialog = new BreakpointForm(bench.session(), breakpoints, debugger, "change-");
        }
        return inDialog;
    }

    boolean hasVariables() {
        return bench.declarations().behaviors().stream()
                .anyMatch(behavior -> !behavior.variables().isEmpty());
    }

    /** Asks for a variable, and puts a breakpoint on its change. */
    void addOnVariable() {
        Declarations declarations = bench.declarations();
        List<String> names = declarations.behaviors().stream()
                .flatMap(behavior -> behavior.variables().keySet().stream())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        BehaviorDeclaration any = declarations.behaviors().iterator().next();
        FormField field = new FormField(
                AttributeType.of("Variable", Form.TEXT, ValueType.STRING, ""), FormField.Origin.CATALOGUE, "", names);
        BreakpointOptionRow row = new BreakpointOptionRow(
                "Variable",
                "break-variable",
                "Ctrl+Space lists them",
                new PlainBox(),
                () -> new Completer(any.element(), field, declarations));
        TextField name = (TextField) row.box.node();
        Supplier<String> objection = () -> {
            String text = name.getText().strip();
            return text.isEmpty()
                            || !new BreakpointTarget.OnVariable(text)
                                    .homes(declarations)
                                    .isEmpty()
                    ? ""
                    : "No behaviour has the variable " + Spelling.quote(text) + "; "
                            + Spelling.advice(text, names, "pick one from the list.");
        };
        if (bench.dialogs().askForm("Break when a variable changes", "Add", row, objection, name)) {
            BreakpointTarget spot =
                    new BreakpointTarget.OnVariable(name.getText().strip());
            breakpoints.set(
                    spot, breakpoints.at(spot).orElse(BreakpointOptions.PLAIN).withEnabled(true));
        }
    }
}
