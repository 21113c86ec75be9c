package dev.wits.editor.debug.game;

import dev.wits.editor.code.Autocomplete;
import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.session.EditorSession;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.Report;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.code.Highlighter;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** A box for code that the game will read for the followed agent, coloured and completed as in the inspector. */
final class GameCodeBox {
    /** Stands in where there is no agent to say which names are known. */
    static final Element NOWHERE = ElementTemplate.of(Definitions.TREE)
            .holding(ElementTemplate.of(TreeNodes.WAIT_FOR))
            .asDefinition()
            .children()
            .get(0);

    final GrowingBox box;
    private final Autocomplete autocomplete;

    private GameCodeBox(EditorSession session, Debugger debugger, GrowingBox box, FormField field) {
        this.box = box;
        box.setHighlighter(text -> Highlighter.of(text, FieldSyntax.of(field)));
        autocomplete =
                new Autocomplete(box, () -> new Completer(placeOf(session, debugger), field, session.declarations()));
    }

    /** Makes one for an expression of a type, as files spell it. */
    static GameCodeBox expression(EditorSession session, Debugger debugger, String type) {
        ValueType wanted = session.declarations().valueType(type).orElse(ValueType.NULL);
        AttributeType value = AttributeType.of("Value", AttributeType.Form.EXPRESSION, wanted, "");
        FormField field = new FormField(value, FormField.Origin.CATALOGUE, "", List.of());
        return new GameCodeBox(session, debugger, new GrowingBox(GrowingBox.Purpose.EXPRESSION), field);
    }

    /** Makes one for Groovy, which is one line high until it holds more. */
    static GameCodeBox script(EditorSession session, Debugger debugger) {
        GrowingBox box = new GrowingBox(GrowingBox.Purpose.PROSE);
        box.getStyleClass().remove("prose");
        AttributeType script = AttributeType.of("Script", AttributeType.Form.TEXT, ValueType.STRING, "");
        return new GameCodeBox(session, debugger, box, new FormField(script, FormField.Origin.SCRIPT, "", List.of()));
    }

    /** The game reads code as it would at the node where the agent stands still, or else at the top of its behaviour. */
    private static Element placeOf(EditorSession session, Debugger debugger) {
        ProjectOutline outline = session.outline();
        return debugger.game()
                .flatMap(game -> game.followed()
                        .flatMap(agent -> game.stop()
                                .filter(stop -> Objects.equals(stop.agent(), agent.id()))
                                .map(Report.Stopped::node)
                                .flatMap(outline::node)
                                .or(() -> outline.behavior(agent.behavior()))))
                .orElse(NOWHERE);
    }

    /** Answers a key that the list of suggestions has no use for. */
    void onKey(String keys, Runnable action) {
        onKey(keys, () -> true, action);
    }

    void onKey(String keys, BooleanSupplier applies, Runnable action) {
        KeyCombination combination = KeyCombination.valueOf(keys);
        box.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!key.isConsumed() && combination.match(key) && applies.getAsBoolean()) {
                key.consume();
                autocomplete.close();
                action.run();
            }
        });
    }
}
