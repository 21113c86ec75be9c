package dev.wits.editor.refactor;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.names.Usage;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;

/** One result: where it is, what it says with the match marked, and its file. */
final class UsageCell extends RowCell<Usage> {
    private final Label trail = Widgets.label("", "usage-trail");
    private final Label field = Widgets.label("", "muted", "usage-field");
    private final Label before = Widgets.label("", "code");
    private final Label found = Widgets.label("", "code", "usage-found");
    private final Label after = Widgets.label("", "code");
    private final Label file = Widgets.label("", "hint", "usage-file");
    private final HBox row = Widgets.row("usage", trail, field, before, found, after, Widgets.spacer(), file);

    UsageCell() {
        trail.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        trail.minWidthProperty().bind(widthProperty().multiply(0.42));
        trail.prefWidthProperty().bind(trail.minWidthProperty());
        before.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Stream.of(field, found, file).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
    }

    @Override
    protected Node show(Usage usage) {
        trail.setText(String.join(" › ", usage.trail()));
        field.setText(usage.field().isEmpty() ? "" : DisplayText.of(usage.field()));
        before.setText(usage.before());
        found.setText(usage.found());
        after.setText(usage.after());
        file.setText(usage.location().source().name());
        return row;
    }
}
