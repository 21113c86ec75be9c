package dev.wits.editor.debug;

import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A strip under the graphs that says when the game has died, or runs an older version than the one shown. */
public final class GameNotice extends HBox {
    private final Debugger debugger;
    private final Session session;
    private final Label text = Widgets.paragraph("", "notice");
    private final Button restart = Widgets.styled(new Button("Save and restart"), "small");
    private final Button dismiss;

    public GameNotice(Debugger debugger, Session session, Runnable start) {
        this.debugger = debugger;
        this.session = session;
        dismiss = Widgets.iconButton(MaterialDesignC.CLOSE, "Dismiss", debugger::dismissEnding);
        text.setId("notice");
        restart.setMinWidth(USE_PREF_SIZE);
        restart.setOnAction(event -> start.run());
        getStyleClass().add("banner");
        getChildren().addAll(text, Widgets.spacer(), restart, dismiss);
        debugger.watch(this::refresh);
        session.watch(this::refresh);
    }

    private void refresh() {
        boolean stale = debugger.isPlaying()
                && !texts(debugger.version()).equals(texts(session.workspace().documents()));
        text.setText(stale ? "The game is running an older version of this project." : debugger.ending());
        Widgets.setShown(restart, stale);
        Widgets.setShown(dismiss, !stale);
        Widgets.setShown(this, !text.getText().isEmpty());
    }

    private static List<String> texts(List<Document> documents) {
        return documents.stream().map(Document::text).toList();
    }
}
