package dev.wits.editor.refactor;

import dev.wits.diagram.Words;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.refactor.Usage;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** One result: where it is, what it says with the match marked, and its file. */
final class UsageCell extends ListCell<Usage> {
    private final Label trail = Widgets.styled(new Label(), "usage-trail");
    private final Label field = Widgets.styled(new Label(), "muted", "usage-field");
    private final Label before = Widgets.styled(new Label(), "code");
    private final Label found = Widgets.styled(new Label(), "code", "usage-found");
    private final Label after = Widgets.styled(new Label(), "code");
    private final Label file = Widgets.styled(new Label(), "hint", "usage-file");
    private final HBox row =
            Widgets.styled(new HBox(trail, field, before, found, after, Widgets.spacer(), file), "usage");

    UsageCell(Consumer<Usage> open) {
        setPrefWidth(0);
        trail.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        trail.minWidthProperty().bind(widthProperty().multiply(0.42));
        trail.prefWidthProperty().bind(trail.minWidthProperty());
        before.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Stream.of(field, found, file).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
        setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(open));
    }

    @Override
    protected void updateItem(@Nullable Usage usage, boolean empty) {
        super.updateItem(usage, empty);
        setGraphic(usage == null ? null : row);
        if (usage != null) {
            trail.setText(String.join(" › ", usage.trail()));
            field.setText(usage.field().isEmpty() ? "" : Words.of(usage.field()));
            before.setText(usage.before());
            found.setText(usage.found());
            after.setText(usage.after());
            file.setText(usage.location().source().name());
        }
    }
}
