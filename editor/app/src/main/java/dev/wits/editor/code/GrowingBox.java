package dev.wits.editor.code;

import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.code.Highlighter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;

/** A box that wraps its text and is as tall as that needs, so that nothing in it is hidden. Tab leaves it. */
public final class GrowingBox extends ColouredText implements TextBox {
    private static final double USUAL_WIDTH = 190;
    private static final double LEAST_SCRIPT_HEIGHT = 96;

    private final Purpose purpose;

    private final Text prompt = Widgets.styled(new Text(), "prompt");
    private Consumer<String> listener = text -> {};
    private boolean ownsFocus;
    private boolean showing;

    /** What it is for. */
    public enum Purpose {
        /** One line, however often that wraps. */
        EXPRESSION,
        SCRIPT,
        PROSE
    }

    public GrowingBox(Purpose purpose) {
        this.purpose = purpose;

        getStyleClass().addAll("growing", purpose.name().toLowerCase(Locale.ROOT));
        setWrapText(true);
        setAutoHeight(true);
        // Its height is worked out from the width that it has, which is only known once it has been laid out.
        widthProperty().addListener(unused -> Platform.runLater(this::requestLayout));
        setMinSize(0, USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        setPrefWidth(USUAL_WIDTH);
        prompt.setMouseTransparent(true);
        prompt.setManaged(false);
        prompt.setTextOrigin(VPos.TOP);
        getChildren().add(prompt);
        textProperty().addListener((property, before, text) -> changed(text));
        focusedProperty().addListener((property, before, focused) -> followFocus());
        addEventFilter(
                KeyEvent.KEY_RELEASED,
                key -> getCaretBounds()
                        .ifPresent(caret -> Scrolling.reveal(this, screenToLocal(caret), Scrolling.MARGIN)));
        Nodes.addInputMap(this, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
        Nodes.addInputMap(this, InputMap.consume(EventPattern.keyPressed(KeyCode.ENTER), key -> enter()));
        // It has nothing to scroll, but would still keep the wheel from the panel around it.
        addEventFilter(ScrollEvent.SCROLL, wheel -> {
            getParent().fireEvent(wheel.copyFor(getParent(), getParent()));
            wheel.consume();
        });
    }

    /** Selects as a text field does when Tab enters or leaves it, but not when the window gains or loses the focus. */
    private void followFocus() {
        boolean owns = getScene() != null && equals(getScene().getFocusOwner());
        if (!owns) {
            deselect();
        } else if (!ownsFocus && isFocusVisible() && purpose == Purpose.EXPRESSION) {
            selectAll();
        }
        ownsFocus = owns;
    }

    private void changed(String text) {
        prompt.setVisible(text.isEmpty());
        requestLayout();
        if (!showing) {
            listener.accept(text);
        }
    }

    private void enter() {
        if (purpose != Purpose.EXPRESSION) {
            breakLine();
        }
    }

    @Override
    public void replaceText(int start, int end, String text) {
        String unwanted = purpose == Purpose.EXPRESSION ? "\\p{Cntrl}" : "[\\p{Cntrl}&&[^\n\t]]";
        super.replaceText(start, end, text.replace("\r\n", "\n").replaceAll(unwanted, " "));
    }

    @Override
    protected double computePrefHeight(double width) {
        // This makes a node for each paragraph, but measures them as if the padding were room for text.
        double unpadded = super.computePrefHeight(width);
        double room = (getWidth() > 0 ? getWidth() : USUAL_WIDTH) - snappedLeftInset() - snappedRightInset();
        double text = lookupAll(".paragraph-box").stream()
                .mapToDouble(paragraph -> paragraph.prefHeight(room))
                .sum();
        double height = Math.max(unpadded, snappedTopInset() + text + snappedBottomInset());
        return Math.max(purpose == Purpose.SCRIPT ? LEAST_SCRIPT_HEIGHT : 0, Math.ceil(height));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        prompt.relocate(snappedLeftInset(), snappedTopInset());
    }

    @Override
    public Region node() {
        return this;
    }

    @Override
    public void selectAll() {
        selectRange(0, getLength());
    }

    @Override
    public String text() {
        return getText();
    }

    @Override
    public int caret() {
        return getCaretPosition();
    }

    @Override
    public Bounds anchor() {
        // What was just typed may have made it taller.
        applyCss();
        getScene().getRoot().layout();
        Bounds all = localToScreen(getLayoutBounds());
        return purpose == Purpose.SCRIPT ? getCaretBounds().orElse(all) : all;
    }

    @Override
    public void type(int start, int end, String text) {
        replaceText(start, end, text);
    }

    @Override
    public void show(String text) {
        if (!text.equals(getText())) {
            showing = true;

            replaceText(0, getLength(), text);
            showing = false;
        }
    }

    @Override
    public void setPrompt(String text) {
        prompt.setText(text);
    }

    @Override
    public void setOnTyped(Consumer<String> newListener) {
        listener = newListener;
    }

    /** Makes a box that colours its text as code. */
    public static GrowingBox code(Purpose purpose, Supplier<FieldSyntax> syntax) {
        GrowingBox box = new GrowingBox(purpose);
        box.setHighlighter(text -> Highlighter.of(text, syntax.get()));
        return box;
    }
}
