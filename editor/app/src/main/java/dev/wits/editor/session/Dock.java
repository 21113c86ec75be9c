package dev.wits.editor.session;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The band of panels under the graphs. */
public final class Dock extends TabPane {
    public Dock() {
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    }

    /** Adds a panel after the others. Its tab has it as user data, and may change its text to give a count. */
    public Tab add(String title, Node panel) {
        Tab tab = new Tab(title);
        tab.setUserData(panel);
        // Styling the panels that nobody has opened would hold up the window.
        tab.selectedProperty().subscribe(selected -> {
            if (selected) {
                tab.setContent(panel);
            }
        });
        tab.setId("dock-" + title.toLowerCase(Locale.ROOT));
        getTabs().add(tab);
        return tab;
    }

    public void show(Tab tab) {
        getSelectionModel().select(tab);
    }
}
