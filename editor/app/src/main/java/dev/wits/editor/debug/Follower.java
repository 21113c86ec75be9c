package dev.wits.editor.debug;

import dev.wits.editor.session.Navigator;
import dev.wits.editor.session.Session;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.schema.project.Identities;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Outline;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the graphs on what the game is doing: the node where it stops, and the agent that the designer picks. */
public final class Follower {
    private final Debugger debugger;
    private final Session session;
    private final Navigator navigator;
    private Report.@Nullable Stopped revealed;

    public Follower(Debugger debugger, Session session, Navigator navigator) {
        this.debugger = debugger;
        this.session = session;
        this.navigator = navigator;
        debugger.watch(this::revealStop);
    }

    /** Follows an agent, and opens its behaviour if it has another than the last one followed. */
    public void follow(long id) {
        debugger.send(new Request.Follow(id));
        debugger.game()
                .ifPresent(game -> game.agent(id)
                        .map(AgentInfo::behavior)
                        .filter(behavior ->
                                !game.followed().map(AgentInfo::behavior).equals(Optional.of(behavior)))
                        .flatMap(session.outline()::behavior)
                        .ifPresent(behavior -> navigator.reveal(Address.of(behavior))));
    }

    private void revealStop() {
        Report.Stopped stop = debugger.game().flatMap(GameState::stop).orElse(null);
        if (stop != null && !stop.equals(revealed) && stop.node() != null) {
            Outline outline = session.outline();
            List<String> callers = stop.calls().stream()
                    .flatMap(call -> outline.node(call).stream())
                    .map(run -> Identities.label(Identities.definitionOf(run)))
                    .toList();
            outline.node(stop.node()).ifPresent(node -> navigator.reveal(Address.of(node), callers));
        }
        revealed = stop;
    }
}
