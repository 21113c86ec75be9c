package dev.wits.editor.debug.game;

import dev.wits.editor.session.Workbench;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;

/** Takes the window to something that happened in a game: to its tick, its agent and its node. */
public record GameNavigation(Workbench bench, Debugger debugger) {
    /** Follows an agent, and opens its behaviour if it has another than the last one followed. */
    public void follow(AgentInfo agent) {
        Optional<AgentInfo> before = debugger.game().flatMap(GameState::subject);
        if (!before.equals(Optional.of(agent))) {
            debugger.follow(agent);
        }
        if (!before.map(AgentInfo::behavior).equals(Optional.of(agent.behavior()))) {
            bench.outline().behavior(agent.behavior()).ifPresent(bench.navigator()::reveal);
        }
    }

    /** Shows a tick, with the agent of a name and the node of a key unless those are "". */
    public void goTo(long tick, String agent, String node) {
        debugger.showTick(tick);
        GameState game = debugger.game().orElse(null);
        if (game == null) {
            return;
        }
        Optional<AgentInfo> named = game.snapshot().agent(agent);
        named.ifPresent(this::follow);
        if (!node.isEmpty()) {
            reveal(node, game.snapshot().mind(named.map(AgentInfo::id).orElse(null)));
        }
    }

    /** Shows a node inside the {@code Run}s through which an agent last reached it. */
    public void reveal(String key, AgentState mind) {
        ProjectOutline outline = bench.outline();
        List<Element> callers = mind.node(key).stream()
                .flatMap(state -> state.calls().stream())
                .flatMap(call -> outline.node(call).stream())
                .toList();
        outline.node(key)
                .ifPresentOrElse(
                        node -> bench.navigator().reveal(Address.of(node), callers),
                        () -> bench.say("That node is no longer in the project."));
    }
}
