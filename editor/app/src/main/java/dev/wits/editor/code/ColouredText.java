package dev.wits.editor.code;

import dev.wits.editor.theme.Theme;
import dev.wits.workspace.code.Stretch;
import dev.wits.workspace.code.Underline;
import dev.wits.workspace.edit.Difference;
import dev.wits.workspace.edit.Gaps;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexRange;
import javafx.scene.control.MenuItem;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/** Text with colours and underlines. It keeps no history, because each keystroke goes into the project's. */
public class ColouredText extends StyleClassedTextArea {
    private String paintedText = "";
    private List<Stretch> painted = List.of();
    private List<Underline> underlined = List.of();
    private @Nullable ContextMenu menu;

    @SuppressWarnings("this-escape")
    public ColouredText() {
        super(false);
        // A style sheet of its own would overrule the theme's, and makes each box slow to style.
        getStylesheets().clear();
        getStyleClass().add("coloured-text");
        setUndoManager(UndoUtils.noOpUndoManager());
        setOnContextMenuRequested(event -> {
            menu().show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    /** Adds the style sheet that all these boxes need to a window's theme. */
    public static void install(Theme theme) {
        theme.addStyles(ColouredText.class, "code.css");
    }

    private ContextMenu menu() {
        if (menu == null) {
            menu = new ContextMenu(
                    item("Cut", this::cut),
                    item("Copy", this::copy),
                    item("Paste", this::paste),
                    item("Select all", this::selectAll));
        }
        return menu;
    }

    private static MenuItem item(String label, Runnable action) {
        MenuItem item = new MenuItem(label);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Colours the text. Call it after every change: it restyles only what differs, so that a long file stays quick. */
    public final void paint(List<Stretch> stretches, List<Underline> underlines) {
        String text = getText();
        if (text.equals(paintedText) && stretches.equals(painted) && underlines.equals(underlined)) {
            return;
        }
        IndexRange stale = underlines.isEmpty() && underlined.isEmpty()
                ? staleIn(text, stretches)
                : new IndexRange(0, text.length());
        if (stale.getLength() > 0) {
            setStyleSpans(stale.getStart(), spans(stale, stretches, underlines));
        }
        paintedText = text;
        painted = stretches;
        underlined = underlines;
    }

    /** Makes the next {@link #paint} restyle everything, as it must once all of the text has been replaced. */
    protected final void forgetPaint() {
        paintedText = "";
        painted = List.of();
    }

    /** Returns what lies between the stretches that are as they were, before and after the change. */
    private IndexRange staleIn(String text, List<Stretch> stretches) {
        Difference change = Difference.between(paintedText, text);
        int shift = text.length() - paintedText.length();
        int changeEnd = change.start() + change.inserted().length();
        int start = 0;
        for (int i = 0; i < Math.min(painted.size(), stretches.size()); i++) {
            if (!stretches.get(i).equals(painted.get(i)) || stretches.get(i).end() >= change.start()) {
                break;
            }
            start = stretches.get(i).end();
        }
        int end = text.length();
        for (int i = 1; i <= Math.min(painted.size(), stretches.size()); i++) {
            Stretch now = stretches.get(stretches.size() - i);
            if (!now.equals(painted.get(painted.size() - i).shifted(shift)) || now.start() <= changeEnd) {
                break;
            }
            end = now.start();
        }
        return new IndexRange(start, end);
    }

    private static StyleSpans<Collection<String>> spans(
            IndexRange range, List<Stretch> stretches, List<Underline> underlines) {
        StyleSpansBuilder<Collection<String>> builder = new StyleSpansBuilder<>();
        int at = range.getStart();
        for (Stretch stretch : stretches) {
            if (stretch.start() >= at && stretch.end() <= range.getEnd()) {
                builder.add(List.of(), stretch.start() - at);
                builder.add(
                        List.of("code-" + stretch.role().name().toLowerCase(Locale.ROOT)),
                        stretch.end() - stretch.start());
                at = stretch.end();
            }
        }
        StyleSpans<Collection<String>> spans =
                builder.add(List.of(), range.getEnd() - at).create();
        for (Underline underline : underlines) {
            StyleSpans<Collection<String>> line = new StyleSpansBuilder<Collection<String>>()
                    .add(List.of(), underline.start())
                    .add(
                            List.of(underline.isError() ? "code-error" : "code-warning"),
                            underline.end() - underline.start())
                    .add(List.of(), range.getEnd() - underline.end())
                    .create();
            spans = spans.overlay(
                    line,
                    (colour, mark) ->
                            Stream.concat(colour.stream(), mark.stream()).toList());
        }
        return spans;
    }

    /** Starts a new line that is indented like the one that the caret is in. */
    public final void breakLine() {
        String line = getText(getCurrentParagraph());
        replaceSelection("\n" + line.substring(0, Math.min(getCaretColumn(), Gaps.skipBlanks(line, 0))));
        requestFollowCaret();
    }
}
