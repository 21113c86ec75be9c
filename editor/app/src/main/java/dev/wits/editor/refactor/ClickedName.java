package dev.wits.editor.refactor;

import dev.wits.editor.code.ColouredText;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.machine.MachineStates;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;

/** Finds what a right click is about, where that is a name on the screen: a word in a text box, or the label of a row. */
record ClickedName(Workbench bench, Node target, ContextMenuEvent click) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    Optional<Element> declaration() {
        return Stream.iterate(target, Objects::nonNull, Node::getParent)
                .flatMap(this::namesOn)
                .filter(name -> name != null && !name.isBlank())
                .flatMap(this::declarationsOf)
                .findFirst();
    }

    private Stream<String> namesOn(Node node) {
        Point2D point =
                Objects.requireNonNullElse(node.screenToLocal(click.getScreenX(), click.getScreenY()), Point2D.ZERO);
        if (node instanceof ColouredText box) {
            int index = click.isKeyboardTrigger()
                    ? box.getCaretPosition()
                    : box.hit(point.getX(), point.getY()).getInsertionIndex();
            return namesIn(box.getText(), index);
        }
        if (node instanceof TextField field && field.getSkin() instanceof TextFieldSkin skin) {
            int index = click.isKeyboardTrigger()
                    ? field.getCaretPosition()
                    : skin.getIndex(point.getX(), point.getY()).getInsertionIndex();
            return namesIn(Objects.requireNonNullElse(field.getText(), ""), index);
        }
        // The skin notes on each header whose it is. The dot says that there are unsaved changes.
        if (node.getProperties().get(Tab.class) instanceof Tab tab
                && !bench.dock().getTabs().contains(tab)) {
            return Stream.ofNullable(tab.getText()).map(title -> title.replace(" •", ""));
        }
        if (node.getUserData() instanceof PaletteEntry entry) {
            return Stream.of(entry.name());
        }

        // A row that has a menu of its own begins with its name.
        return node instanceof HBox row && row.getOnContextMenuRequested() != null
                ? row.getChildren().stream()
                        .filter(Labeled.class::isInstance)
                        .limit(1)
                        .map(label -> ((Labeled) label).getText())
                : Stream.empty();
    }

    /** Returns the whole text, since a name may have spaces in it, and then the word at an index. */
    private static Stream<String> namesIn(String text, int index) {
        return Stream.concat(
                Stream.of(text.strip()),
                WORD.matcher(text)
                        .results()
                        .filter(word -> word.start() <= index && index <= word.end())
                        .map(MatchResult::group));
    }

    /** What the selected definition sees comes first. A running agent's variable may be of any other. */
    private Stream<Element> declarationsOf(String name) {
        Stream<Element> near = bench.session().selectedDefinition().stream()
                .flatMap(definition -> Stream.concat(
                        bench.outline().variablesOf(definition).stream(), MachineStates.inside(definition)));
        Stream<Element> anywhere = bench.outline().definitions().stream()
                .flatMap(definition -> Stream.concat(
                        Stream.of(definition),
                        definition.children().stream().filter(child -> child.has(Trait.VARIABLE))));
        return Stream.concat(near, anywhere)
                .filter(element -> element.value("Name").equals(name));
    }
}
