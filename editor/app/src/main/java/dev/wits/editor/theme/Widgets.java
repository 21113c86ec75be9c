package dev.wits.editor.theme;

import dev.wits.diagram.paint.Icon;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that panels are made of. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static void setState(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Returns whether a node is in a scene, and neither it nor anything around it is hidden. */
    public static boolean isShowing(Node node) {
        return node.isVisible() && (node.getParent() == null ? node.getScene() != null : isShowing(node.getParent()));
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    public static HBox row(String style, Node... children) {
        return styled(new HBox(children), style);
    }

    /** Keeps something at its full width, so that its neighbours give way instead. */
    public static <T extends Region> T unshrinkable(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Has something take the width that its neighbours in a row leave. */
    public static <T extends Region> T stretched(T region) {
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    public static VBox column(String style, Node... children) {
        return styled(new VBox(children), style);
    }

    /** Gives a label its text, and hides it while that is "". */
    public static void say(Label label, String text) {
        label.setText(text);
        setShown(label, !text.isEmpty());
    }

    public static Button button(String id, String label, Runnable action, String... classes) {
        Button button = unshrinkable(styled(new Button(label), classes));
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Makes a button with a symbol that Tab passes over, since there is a command for what it does. */
    public static Button tool(String id, Ikon symbol, String help, Runnable action) {
        Button button = unshrinkable(iconButton(symbol, help, action));
        button.setId(id);
        button.setFocusTraversable(false);
        return button;
    }

    public static Hyperlink link(String id, String label, Runnable action) {
        Hyperlink link = new Hyperlink(label);
        link.setId(id);
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            link.setVisited(false);
            action.run();
        });
        return link;
    }

    public static TextField field(String id, String prompt) {
        TextField field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        return field;
    }

    /** Makes one of a group of buttons, of which one is always selected. */
    public static ToggleButton toggle(String id, String label, ToggleGroup group) {
        ToggleButton toggle = unshrinkable(new ToggleButton(label));
        toggle.setId(id);
        toggle.setToggleGroup(group);
        // A second click would otherwise leave none selected.
        toggle.setOnAction(event -> toggle.setSelected(true));
        return toggle;
    }

    /** Returns the nearest node of a kind that an event's target stands in. */
    public static <T> Optional<T> around(@Nullable Object target, Class<T> kind) {
        if (kind.isInstance(target)) {
            return Optional.of(kind.cast(target));
        }
        return target instanceof Node node ? around(node.getParent(), kind) : Optional.empty();
    }

    public static boolean isInside(Object target, Class<?>... kinds) {
        return Stream.of(kinds).anyMatch(kind -> around(target, kind).isPresent());
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static MenuItem menuItem(String label, Runnable action) {
        MenuItem item = new MenuItem(label);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label heading(String text) {
        return styled(new Label(text.toUpperCase(Locale.ROOT)), "heading");
    }

    /** Makes a label that takes as many lines as it needs. */
    public static Label paragraph(String text, String style) {
        Label label = styled(new Label(text), style);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Makes what an empty panel shows: what to do next. */
    public static Label placeholder(String text) {
        Label label = paragraph(text, "muted");
        label.setTextAlignment(TextAlignment.CENTER);
        label.setPadding(new Insets(12));
        label.setMouseTransparent(true);
        return label;
    }

    public static HBox header(Label heading, Node... tools) {
        HBox header = styled(new HBox(heading, spacer()), "panel-header");
        header.getChildren().addAll(tools);
        return header;
    }

    public static Region spacer() {
        return stretched(new Region());
    }

    public static Button iconButton(Ikon symbol, String help, Runnable action) {
        Button button = styled(new Button("", new FontIcon(symbol)), "flat");
        LazyTooltips.install(button, () -> help);
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Node icon(Icon icon) {
        FontIcon node = new FontIcon(icon.symbol());
        node.setStyle(node.getStyle() + "-fx-icon-size: 16px; -fx-icon-color: " + Theme.cssName(icon.tone()) + ";");
        return node;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    /** Gives a pane these children without taking out those it keeps, one of which may be being typed in. */
    public static void arrange(Pane pane, List<? extends Node> wanted) {
        arrange(pane.getChildren(), wanted);
    }

    /** Does the same for any list that a control shows. */
    public static <T> void arrange(List<T> children, List<? extends T> wanted) {
        children.retainAll(wanted);
        for (int i = 0; i < wanted.size(); i++) {
            if (i == children.size() || !children.get(i).equals(wanted.get(i))) {
                children.remove(wanted.get(i));
                children.add(i, wanted.get(i));
            }
        }
    }

    /** Hands shortcuts straight to a control's parent, whenever the control has no business with them. */
    static void passShortcutsAround(Node control, BooleanSupplier wanted) {
        control.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if ((key.isShortcutDown() || key.getCode().isFunctionKey()) && wanted.getAsBoolean()) {
                key.consume();
                control.getParent().fireEvent(key.copyFor(control.getParent(), control.getParent()));
            }
        });
    }

    /** Makes the button beside a field for a path, which fills it in with what a file chooser gives. */
    public static Button browse(TextField field, Supplier<Optional<Path>> ask) {
        return button("browse", "Browse…", () -> ask.get().ifPresent(path -> field.setText(path.toString())));
    }

    /** Joins those of some texts that are not "". */
    public static String join(String between, Stream<String> parts) {
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(between));
    }
}
