package dev.wits.editor.code;

import dev.wits.editor.theme.Theme;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.code.HighlightSpan;
import dev.wits.workspace.code.Underline;
import dev.wits.workspace.edit.Whitespace;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexRange;
import javafx.scene.control.MenuItem;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/** Text with colours and underlines. It keeps no history, because each keystroke goes into the project's. */
public class ColouredText extends StyleClassedTextArea {
    private Function<String, List<HighlightSpan>> highlighter = text -> List.of();
    private List<HighlightSpan> painted = List.of();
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
                    editingItem("Cut", this::cut),
                    Widgets.menuItem("Copy", this::copy),
                    editingItem("Paste", this::paste),
                    Widgets.menuItem("Select all", this::selectAll));
        }
        return menu;
    }

    private MenuItem editingItem(String label, Runnable action) {
        MenuItem item = Widgets.menuItem(label, action);
        item.disableProperty().bind(editableProperty().not());
        return item;
    }

    /** Sets what colours its text from now on. */
    public final void setHighlighter(Function<String, List<HighlightSpan>> newHighlighter) {
        highlighter = newHighlighter;
    }

    /** Underlines parts of the text, until that changes. */
    public final void underline(List<Underline> underlines) {
        List<HighlightSpan> stretches = highlighter.apply(getText());
        if (!stretches.equals(painted) || !underlines.equals(underlined)) {
            paint(new IndexRange(0, getLength()), stretches, underlines);
        }
    }

    /** Every change comes through here. Only what differs is restyled, so that a long file stays quick. */
    @Override
    public final void replace(int start, int end, StyledDocument<Collection<String>, String, Collection<String>> text) {
        super.replace(start, end, text);
        List<HighlightSpan> stretches = highlighter.apply(getText());
        IndexRange stale = underlined.isEmpty()
                ? staleAround(new IndexRange(start, start + text.length()), text.length() - (end - start), stretches)
                : new IndexRange(0, getLength());
        paint(stale, stretches, List.of());
    }

    private void paint(IndexRange stale, List<HighlightSpan> stretches, List<Underline> underlines) {
        if (stale.getLength() > 0) {
            setStyleSpans(stale.getStart(), spans(stale, stretches, underlines));
        }
        painted = stretches;
        underlined = underlines;
    }

    /** Returns what lies between the stretches that are as they were, before and after some new text. */
    private IndexRange staleAround(IndexRange inserted, int shift, List<HighlightSpan> stretches) {
        int start = 0;
        for (int i = 0; i < Math.min(painted.size(), stretches.size()); i++) {
            if (!stretches.get(i).equals(painted.get(i)) || stretches.get(i).end() >= inserted.getStart()) {
                break;
            }
            start = stretches.get(i).end();
        }
        int end = getLength();
        for (int i = 1; i <= Math.min(painted.size(), stretches.size()); i++) {
            HighlightSpan now = stretches.get(stretches.size() - i);
            if (!now.equals(painted.get(painted.size() - i).shifted(shift)) || now.start() <= inserted.getEnd()) {
                break;
            }
            end = now.start();
        }
        return new IndexRange(start, end);
    }

    private static StyleSpans<Collection<String>> spans(
            IndexRange range, List<HighlightSpan> stretches, List<Underline> underlines) {
        StyleSpansBuilder<Collection<String>> builder = new StyleSpansBuilder<>();
        int at = range.getStart();
        for (HighlightSpan stretch : stretches) {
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
        if (!isEditable()) {
            return;
        }
        String line = getText(getCurrentParagraph());
        replaceSelection("\n" + line.substring(0, Math.min(getCaretColumn(), Whitespace.skipBlanks(line, 0))));
        requestFollowCaret();
    }
}
