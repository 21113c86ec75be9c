package dev.wits.editor.panel;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.code.ColouredText;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Page;
import dev.wits.editor.theme.Banner;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.code.XmlHighlighter;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.TextDifference;
import dev.wits.workspace.edit.TextEdits;
import dev.wits.workspace.form.Diagnosis;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.LineNumberFactory;
import org.jspecify.annotations.Nullable;

/** A file as text: the only way to show one that is not well-formed. */
final class TextPage implements Page {
    private final EditorSession session;
    private final String file;
    private final ColouredText box = Widgets.styled(new ColouredText(), "file-text");
    private final Banner banner = new Banner("complaint", Icon.WARNING);
    private final BorderPane root = new BorderPane(new VirtualizedScrollPane<>(box), banner, null, null, null);

    private @Nullable Document shown;
    private boolean showing;

    TextPage(EditorSession session, String file) {
        this.session = session;
        this.file = file;
        box.setId("source");
        box.setHighlighter(text -> isXml() ? XmlHighlighter.of(text) : List.of());
        box.setParagraphGraphicFactory(numbers());
        box.textProperty().addListener((property, before, text) -> changed(before, text));
        box.addEventFilter(KeyEvent.KEY_PRESSED, new KeyBindings().on(KeyCode.ENTER, box::breakLine));
    }

    /** The library's numbers come with colours of their own, which the theme's style class replaces. */
    private IntFunction<Node> numbers() {
        IntFunction<Node> factory = LineNumberFactory.get(box, width -> "%" + width + "s", null, null);
        return line -> Widgets.styled(factory.apply(line), "line-number");
    }

    private void changed(String before, String text) {

        if (!showing) {
            // A line at a time is what Undo then takes back.
            if (breaksIn(text) != breaksIn(before)) {
                session.workspace().endTyping();
            }
            session.type(box, TextEdits.retype(file, text));
        }
    }

    private static long breaksIn(String text) {
        return text.chars().filter(character -> character == '\n').count();
    }

    /** A level, or another file that a behaviour file names, is plain text. */
    private boolean isXml() {
        return session.documents().stream().anyMatch(document -> document.name().equals(file));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public String title() {
        return file;
    }

    @Override
    public Address subject() {
        return Address.ofFile(file);
    }

    @Override
    public boolean follow() {
        return session.workspace().document(file).isPresent();
    }

    @Override
    public void focus() {
        box.requestFocus();
    }

    @Override
    public void close() {
        box.dispose();
    }

    @Override
    public void refresh() {
        Document document = session.workspace().document(file).orElseThrow();
        if (document.equals(shown)) {
            return;
        }
        boolean isFirst = shown == null;
        shown = document;
        TextDifference difference = TextDifference.between(box.getText(), TextEdits.shown(document));
        if (!difference.removed().equals(difference.inserted())) {
            showing = true;
            box.replaceText(
                    difference.start(),
                    difference.start() + difference.removed().length(),
                    difference.inserted());
            showing = false;
            if (isFirst) {
                box.moveTo(0);
            }
            box.requestFollowCaret();
        }
        Optional<Finding> problem = isXml() ? document.problem() : document.encodingProblem();
        box.setEditable(document.encodingProblem().isEmpty());
        banner.say(problem.map(found -> "Line " + found.line() + ", column " + found.column() + ": " + found.message())
                .orElse(""));
    }

    /** Puts the caret at an offset of the file, and selects the character there if it is at fault. */
    void goTo(int offset) {
        int at = TextEdits.shownOffset(requireNonNull(shown), offset);
        boolean atFault = session.diagnosis().entries().stream()
                .map(Diagnosis.Entry::finding)
                .anyMatch(problem ->
                        problem.file().equals(file) && problem.location().offset() == offset);
        // A text area scrolls only once it has been laid out.
        Platform.runLater(() -> {
            Scrolling.reveal(root);
            box.requestFocus();
            box.selectRange(Math.min(atFault ? at + 1 : at, box.getLength()), Math.min(at, box.getLength()));
            box.showParagraphAtCenter(box.getCurrentParagraph());
            box.requestFollowCaret();
        });
    }
}
