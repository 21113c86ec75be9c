package dev.wits.editor.debug.game;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Navigator;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.ProjectOutline;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps the graphs on what the game is doing: the node where it stops, and the agent that the designer picks. */
public final class AgentFollower {
    private final Debugger debugger;
    private final EditorSession session;
    private final Navigator navigator;
    private final BooleanSupplier typing;
    private Report.@Nullable Stopped revealed;
    private @Nullable GameState greeted;

    /** While {@code typing} says so, a stop leaves the selection alone. */
    public AgentFollower(Debugger debugger, EditorSession session, Navigator navigator, BooleanSupplier typing) {
        this.typing = typing;
        this.debugger = debugger;
        this.session = session;
        this.navigator = navigator;
        debugger.watch(this::pickFirstAgent);
        debugger.watch(this::revealStop);
    }

    /** Follows an agent, and opens its behaviour if it has another than the last one followed. */
    public void follow(long id) {
        debugger.game()
                .ifPresent(game -> game.agent(id).ifPresent(agent -> {
                    boolean sameBehavior =
                            game.subject().map(AgentInfo::behavior).equals(Optional.of(agent.behavior()));
                    debugger.follow(agent);
                    if (!sameBehavior) {
                        showBehaviorOf(agent);
                    }
                }));
    }

    /** Opens the behaviour that an agent runs. */
    public void showBehaviorOf(AgentInfo agent) {
        session.outline().behavior(agent.behavior()).ifPresent(navigator::reveal);
    }

    /** In a new game, follows an agent that runs the behaviour being looked at, so that something lights up. If what is
     * in front cannot light up, such as a scenario, it turns to the followed agent's behaviour. */
    private void pickFirstAgent() {
        GameState game = debugger.game().orElse(null);
        if (game == null
                || game.kind() != GameState.Kind.LIVE
                || game.equals(greeted)
                || game.agents().isEmpty()) {
            return;
        }
        greeted = game;
        String open = session.selected()
                .map(element -> NodeIds.definitionOf(element).value("Name"))
                .orElse("");
        // Asking for the first agent, whom a game follows anyway, could overtake a breakpoint's own choice.
        if (game.stop().isEmpty()
                && !typing.getAsBoolean()
                && session.selected()
                        .map(NodeIds::definitionOf)
                        .filter(NodeIndex::runs)
                        .isEmpty()) {
            showBehaviorOf(game.followed().orElse(game.agents().get(0)));
            return;
        }
        game.agents().stream()
                .filter(agent -> agent.behavior().equals(open))
                .findFirst()
                .filter(agent ->
                        !agent.equals(game.agents().get(0)) && game.stop().isEmpty())
                .ifPresent(debugger::follow);
    }

    private void revealStop() {
        Report.Stopped stop = debugger.game().flatMap(GameState::stop).orElse(null);
        if (stop != null && !stop.equals(revealed) && stop.node() != null && !typing.getAsBoolean()) {
            ProjectOutline outline = session.outline();
            List<Element> callers = stop.calls().stream()
                    .flatMap(call -> outline.node(call).stream())
                    .toList();
            outline.node(stop.node()).ifPresent(node -> navigator.reveal(Address.of(node), callers));
        }
        revealed = stop;
    }
}
