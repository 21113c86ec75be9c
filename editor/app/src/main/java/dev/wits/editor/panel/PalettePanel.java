package dev.wits.editor.panel;

import dev.wits.editor.canvas.EntryList;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Page;
import dev.wits.editor.theme.Widgets;
import java.util.List;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What can be added to the page in front. */
public final class PalettePanel extends VBox {
    public PalettePanel(EditorSession session, Navigator navigator) {
        EntryList list = new EntryList(
                "palette",
                entry -> navigator.current().ifPresent(page -> {
                    page.focus();
                    page.add(entry);
                }));
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(Widgets.heading("Add")), list);
        session.watch(() -> list.show(navigator.current().map(Page::palette).orElse(List.of())));
    }
}
