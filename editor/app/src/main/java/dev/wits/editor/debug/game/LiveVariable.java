package dev.wits.editor.debug.game;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.VariableWrite;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.StringProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One variable of the followed agent. A click on its name tells who last wrote it, and one on its value changes it. */
final class LiveVariable extends VBox {
    private final Workbench bench;
    private final Debugger debugger;
    private final StringProperty opened;
    private final Region dot = Widgets.styled(new Region(), "variable-breakpoint");
    private final Label value = Widgets.stretched(Widgets.label("", "code", "live-value"));
    private final Label written = Widgets.paragraph("", "hint");
    private final Hyperlink goThere = new Hyperlink("Go there");
    private final VBox details = Widgets.column("variable-details", written, goThere);
    private final Label refusal = Widgets.paragraph("", "problem");
    private final Tooltip whole = Widgets.tooltip("");
    private final HBox line;
    private final BooleanBinding isOpen;
    private VariableState variable;
    private @Nullable GameCodeBox field;
    private @Nullable ContextMenu menu;

    /** Of all the rows, only the one whose name is {@code opened} shows its details. */
    LiveVariable(VariableState variable, Workbench bench, Debugger debugger, StringProperty opened) {
        this.variable = variable;
        this.bench = bench;
        this.debugger = debugger;
        this.opened = opened;
        Label name = Widgets.label(variable.name(), "code");
        name.setId("variable-" + variable.name());
        value.setId("value-" + variable.name());
        written.setId("written-" + variable.name());
        goThere.setId("writer-" + variable.name());
        refusal.setId("refusal-" + variable.name());
        // The value takes what the name leaves. The panel is narrow, so a tooltip has whatever is cut short.
        value.setPrefWidth(48);
        line = Widgets.row("line", dot, name, value);
        line.setMinWidth(0);
        line.setFocusTraversable(true);
        Tooltip.install(line, whole);
        isOpen = opened.isEqualTo(variable.name());
        details.visibleProperty().bind(isOpen);
        details.managedProperty().bind(isOpen);
        Widgets.setShown(refusal, false);
        getStyleClass().add("live-variable");
        getChildren().addAll(line, refusal, details);
        listen();
    }

    private void listen() {
        line.setOnMouseClicked(event -> {
            if (event.getButton() != MouseButton.PRIMARY) {
                return;
            }
            if (value.getBoundsInParent().contains(event.getX(), event.getY())
                    && obstacle().isEmpty()) {
                edit();
            } else {
                line.requestFocus();
                toggleDetails();
            }
        });
        line.setOnKeyPressed(new KeyBindings()
                .on(Set.of(KeyCode.ENTER, KeyCode.F2), this::edit)
                .on(KeyCode.SPACE, this::toggleDetails)
                .on(KeyCode.F9, () -> bench.overlay().toggleVariableBreakpoint(variable.name())));
        line.setOnContextMenuRequested(this::showMenu);
        goThere.setOnAction(event -> goTo(variable.write()));
    }

    String scope() {
        return variable.scope();
    }

    boolean isEditing() {
        return field != null;
    }

    void show(VariableState latest, GameState game) {
        variable = latest;
        VariableWrite write = latest.write();
        String story = latest.type() + ", " + storyOf(write) + ".";
        value.setText(latest.value());
        written.setText(story);
        whole.setText(latest.name() + " = " + latest.value() + "\n" + story);
        Widgets.setShown(goThere, write != null);
        Widgets.setState(value, "changed", write != null && game.isRecent(write.tick()));
        Widgets.setState(value, "editable", game.isPresent() && !isReadOnly());
        dot.setVisible(bench.overlay().hasVariableBreakpoint(latest.name()));
    }

    private String storyOf(@Nullable VariableWrite write) {
        if (write != null) {
            return "set by " + write.by() + " at tick " + write.tick();
        }
        if (isOfBody()) {
            return isReadOnly() ? "the game's own, and read-only" : "the game's own";
        }
        return "not seen to change";
    }

    private boolean isOfBody() {
        return variable.scope().equals("Body");
    }

    private boolean isReadOnly() {
        return isOfBody() && !debugger.controls().canSet(variable.name().substring("self.".length()));
    }

    private String obstacle() {
        return isReadOnly() && debugger.isAttached()
                ? "This game does not let a debugger set that property."
                : InspectionTools.obstacle(debugger);
    }

    private void toggleDetails() {
        opened.set(isOpen.get() ? "" : variable.name());
    }

    /** Shows the tick of a write, and the node that made it. */
    private void goTo(@Nullable VariableWrite write) {
        if (write != null) {
            debugger.showTick(write.tick());
            if (write.node() != null) {
                bench.revealNode(write.node());
            }
        }
    }

    private void showMenu(ContextMenuEvent event) {
        String name = variable.name();
        VariableWrite write = variable.write();
        CheckMenuItem stop = new CheckMenuItem("Break when it changes");
        stop.setSelected(bench.overlay().hasVariableBreakpoint(name));
        stop.setDisable(isOfBody() && !stop.isSelected());
        stop.setOnAction(unused -> bench.overlay().toggleVariableBreakpoint(name));
        if (menu != null) {
            menu.hide();
        }
        menu = new ContextMenu(
                new Command("Change value", "", () -> obstacle().isEmpty(), this::edit).menuItem(),
                new Command("Copy value", "", () -> Widgets.copyToClipboard(variable.value())).menuItem(),
                new Command("Go to its last change", "", () -> write != null, () -> goTo(write)).menuItem(),
                stop);
        // Owned by the window, it outlasts a row whose variable goes meanwhile.
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        event.consume();
    }

    /** The field stands under the value, which goes on changing. */
    private void edit() {
        if (!obstacle().isEmpty()) {
            bench.say(obstacle());
            return;
        }
        if (field == null) {
            GameCodeBox code = GameCodeBox.expression(bench.session(), debugger, variable.type());
            Optional<AgentInfo> agent = debugger.followed();
            String start = variable.value();
            code.box.setId("edit-" + variable.name());
            code.box.show(start);
            code.box.setOnTyped(text -> refuse(""));
            code.box.focusedProperty().addListener((property, before, focused) -> {
                if (!focused && code.box.text().equals(start)) {
                    // Later, because the keyboard may be leaving as the rows are rearranged.
                    Platform.runLater(() -> close(code));
                }
            });
            code.onKey("Enter", () -> set(code, agent));
            code.onKey("Esc", () -> close(code));
            getChildren().add(1, code.box);
            field = code;
        }
        field.box.requestFocus();
        field.box.selectAll();
    }

    private void set(GameCodeBox code, Optional<AgentInfo> meant) {
        String text = code.box.text();
        if (!obstacle().isEmpty()) {
            refuse(obstacle());
        } else if (!debugger.followed().equals(meant)) {
            refuse("This was typed for " + meant.map(AgentInfo::name).orElse("") + ", who is no longer followed.");
        } else if (text.isBlank()) {
            refuse("Type a value, or press Esc to leave it as it is.");
        } else {
            debugger.ask(id -> new Request.SetVariable(id, variable.name(), text), answer -> {
                if (!code.equals(field) || !code.box.text().equals(text)) {
                    return;
                }
                if (answer.ok()) {
                    close(code);
                } else {
                    refuse("Not changed: " + answer.text());
                }
            });
        }
    }

    private void refuse(String why) {
        Widgets.say(refusal, why);
        if (field != null) {
            ValidationMarks.setInvalid(field.box, !why.isEmpty());
        }
    }

    private void close(GameCodeBox code) {
        if (code.equals(field)) {
            refuse("");
            field = null;
            if (code.box.isFocused()) {
                line.requestFocus();
            }
            getChildren().remove(code.box);
            code.box.dispose();
            debugger.notifyWatchers();
        }
    }
}
