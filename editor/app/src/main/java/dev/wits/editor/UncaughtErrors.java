package dev.wits.editor;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.theme.Banner;
import dev.wits.editor.theme.Widgets;
import java.io.PrintWriter;
import java.io.StringWriter;
import javafx.scene.control.TextArea;

/** Tells of exceptions that nothing caught, in a banner that lets the designer go on and save. */
final class UncaughtErrors {
    final Banner banner = new Banner("fault", Icon.ERROR);
    private final Dialogs dialogs;

    UncaughtErrors(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** The first of a run of faults is most likely the cause of the others, so it stays until it is dismissed. */
    void show(Throwable fault) {
        if (!banner.isShowing()) {
            String what = fault instanceof OutOfMemoryError
                    ? "The editor has run out of memory."
                    : "Something went wrong in the editor.";
            banner.say(
                    what + " Your edits are still here, and you can save them.",
                    Banner.action("Details", () -> showDetails(fault)),
                    banner.dismissal());
        }
    }

    private void showDetails(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        TextArea text = Widgets.styled(new TextArea(trace.toString()), "code");
        text.setEditable(false);
        text.setMinWidth(760);
        text.setPrefRowCount(16);
        dialogs.tell("This is a fault in Wits itself, and worth reporting", text);
    }
}
