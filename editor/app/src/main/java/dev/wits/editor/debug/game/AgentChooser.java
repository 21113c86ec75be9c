package dev.wits.editor.debug.game;

import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import java.util.List;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Says whose graph is shown, and offers the other agents. It is there only while a game or a recording is. */
public final class AgentChooser extends HBox {
    private final Debugger debugger;
    private final AgentFollower follower;
    private @Nullable Chooser<AgentInfo> agents;

    public AgentChooser(Debugger debugger, AgentFollower follower) {
        this.debugger = debugger;
        this.follower = follower;
        getStyleClass().add("following");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        debugger.watch(this::refresh);
    }

    private void refresh() {
        setVisible(debugger.isInUse());
        if (!isVisible()) {
            return;
        }
        if (agents == null) {
            agents = new Chooser<>("following", AgentInfo::name, agent -> follower.follow(agent.id()));
            agents.setFocusTraversable(false);
            LazyTooltips.install(agents, () -> "The agent that is shown. Open the list and type to find one by name.");
            getChildren().addAll(Widgets.label("Following", "muted"), agents);
        }
        agents.offer(
                debugger.game().map(GameState::agents).orElse(List.of()),
                debugger.followed().orElse(null));
        agents.setDisable(agents.getItems().isEmpty());
    }
}
