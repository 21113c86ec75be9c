package dev.wits.editor.stop;

import dev.wits.editor.code.PlainBox;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.project.Behavior;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.form.Field;
import dev.wits.workspace.form.Outline;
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
    private final Breakpoints breakpoints;
    private final Debugger debugger;
    private final BreakpointForm inInspector;
    private @Nullable BreakpointForm inDialog;

    BreakpointEditing(Workbench bench, Breakpoints breakpoints, Debugger debugger, BreakpointForm inInspector) {
        this.bench = bench;
        this.breakpoints = breakpoints;
        this.debugger = debugger;
        this.inInspector = inInspector;
    }

    /** Shows a breakpoint's element, or the definition that declares its variable. */
    void goTo(Spot spot) {
        Optional<Element> found = spot instanceof Spot.OnElement on
                ? on.anchor().element()
                : declarationOf(spot).flatMap(bench.workspace()::follow);
        found.ifPresentOrElse(
                element -> Showing.reveal(bench, element),
                () -> bench.say(spot.place() + " is no longer in the project."));
    }

    private Optional<Element> declarationOf(Spot variable) {
        String name = variable.place().substring(variable.place().lastIndexOf('.') + 1);
        Outline checked = new Outline(bench.session().diagnosis().project().files());
        return variable.homes(bench.session().declarations()).stream()
                .flatMap(behavior -> checked.variablesOf(behavior).stream())
                .filter(declaration -> declaration.value("Name").equals(name))
                .findFirst();
    }

    /** Puts the caret in a breakpoint's condition, having made the breakpoint if there was none. */
    void edit(Spot spot) {
        if (breakpoints.at(spot).isEmpty()) {
            breakpoints.set(spot, Terms.PLAIN);
        }
        if (spot instanceof Spot.OnElement on) {
            if (!on.anchor().element().equals(bench.session().selected().map(Stoppable::subjectOf))
                    || on.anchor().element().isEmpty()) {
                goTo(spot);
            }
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
        return bench.session().declarations().behaviors().stream()
                .anyMatch(behavior -> !behavior.variables().isEmpty());
    }

    /** Asks for a variable, and puts a breakpoint on its change. */
    void addOnVariable() {
        Declarations declarations = bench.session().declarations();
        List<String> names = declarations.behaviors().stream()
                .flatMap(behavior -> behavior.variables().keySet().stream())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        Behavior any = declarations.behaviors().iterator().next();
        Field field = new Field(
                AttributeType.of("Variable", Form.TEXT, ValueType.STRING, ""), Field.Origin.CATALOGUE, "", names);
        TermRow row = new TermRow(
                "Variable",
                "break-variable",
                "Ctrl+Space lists them",
                new PlainBox(),
                () -> new Completer(any.element(), field, declarations));
        TextField name = (TextField) row.box().node();
        Supplier<String> objection = () -> {
            String text = name.getText().strip();
            return text.isEmpty()
                            || !new Spot.OnVariable(text).homes(declarations).isEmpty()
                    ? ""
                    : "No behaviour has the variable " + Spelling.quote(text) + "; "
                            + Spelling.advice(text, names, "pick one from the list.");
        };
        if (bench.dialogs().askForm("Break when a variable changes", "Add", row, objection, name)) {
            Spot spot = new Spot.OnVariable(name.getText().strip());
            breakpoints.set(spot, breakpoints.at(spot).orElse(Terms.PLAIN).withEnabled(true));
        }
    }
}
