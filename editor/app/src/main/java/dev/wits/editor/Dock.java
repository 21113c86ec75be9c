package dev.wits.editor;

import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.LogList;
import dev.wits.editor.panel.ProblemList;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Session;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The band under the graphs: problems, and the log, which comes to the front when a game starts. */
final class Dock extends TabPane {
    private final Tab problems;
    private final Tab log;
    private boolean playing;

    Dock(Session session, Navigator navigator, Debugger debugger) {
        problems = new Tab("", new ProblemList(session, navigator));
        log = new Tab("Log", new LogList(debugger));
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getTabs().addAll(problems, log);
        session.watch(() -> {
            int count = session.diagnosis().entries().size();
            problems.setText(count == 0 ? "Problems" : "Problems (" + count + ")");
        });
        debugger.watch(() -> {
            if (debugger.isPlaying() && !playing) {
                showLog();
            }
            playing = debugger.isPlaying();
        });
    }

    void showProblems() {
        getSelectionModel().select(problems);
    }

    void showLog() {
        getSelectionModel().select(log);
    }
}
