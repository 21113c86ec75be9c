package dev.wits.editor.debug.breakpoints;

import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.diagram.paint.DebugStatus;
import dev.wits.diagram.paint.RunStatus;
import dev.wits.editor.debug.game.AgentFollower;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.DebugOverlay;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.NodeState;
import dev.wits.schema.xml.Element;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Marks the graphs with what the followed agent does, and with the breakpoints, which outlast a game. */
public final class GameOverlay implements DebugOverlay {
    private static final Pattern CLAUSE = Pattern.compile("`([^`]+)`");

    private final Debugger debugger;
    private final ProjectBreakpoints breakpoints = new ProjectBreakpoints();
    private @Nullable BreakpointForm form;

    public GameOverlay(Debugger debugger) {
        this.debugger = debugger;
    }

    /** Adds its commands and panels to a window. */
    public void install(Workbench bench, AgentFollower follower) {
        bench.theme().addStyles(GameOverlay.class, "breakpoints.css");
        BreakpointMemory.install(breakpoints, bench.session(), bench.settings());
        BreakpointSync.install(breakpoints, debugger, bench.workspace());
        BreakpointForm inInspector = new BreakpointForm(bench.session(), breakpoints, debugger, "break-");
        form = inInspector;
        Runnable showSelected = () -> bench.session()
                .selected()
                .map(StopLocations::subjectOf)
                .filter(StopLocations::canStop)
                .ifPresent(element -> inInspector.show(breakpoints.spotAt(element)));
        bench.session().watch(showSelected);
        breakpoints.watch(showSelected);
        // The variables show their breakpoints too.
        breakpoints.watch(debugger::notifyWatchers);
        BreakpointEditing editing = new BreakpointEditing(bench, breakpoints, debugger, inInspector);
        BreakpointList.install(bench, breakpoints, editing);
        StopCommands.install(bench, breakpoints, debugger, editing);
    }

    @Override
    public void watch(Runnable watcher) {
        debugger.watch(watcher);
    }

    @Override
    public boolean isLive() {
        return debugger.game().isPresent();
    }

    @Override
    public boolean hasMarks() {
        return isLive() || !breakpoints.isEmpty();
    }

    @Override
    public DebugStatus liveOf(Element element, String key) {
        BreakpointStyle dot = breakpoints.dotAt(key);
        String forced = forcedWords(breakpoints.forcedAt(key));
        GameState game = debugger.game().orElse(null);
        if (game != null && isStoppedAt(key, game)) {
            return new DebugStatus(RunStatus.STOPPED, true, guardsAgainst(element, key, game), dot, forced);
        }
        NodeState node = game == null
                ? null
                : stateOf(element, key, game.snapshot(), game.mind()).orElse(null);
        if (game == null || node == null) {
            return new DebugStatus(RunStatus.NONE, false, Set.of(), dot, forced);
        }
        boolean recent = node.status() == NodeState.Status.RUNNING
                || node.status() == NodeState.Status.SUSPENDED
                || isRecent(node, game);
        // A transition's result is news only for a moment, and a machine has too many for each to keep a badge.
        RunStatus mark = element.is(MachineParts.TRANSITION) && !recent ? RunStatus.NONE : markOf(node.status());
        return new DebugStatus(mark, recent, guardsAgainst(element, key, game), dot, forced);
    }

    /** An {@code Include} stands as the member that is running does, or else as the one that ran last. */
    static Optional<NodeState> stateOf(Element element, String key, GameSnapshot snapshot, AgentState mind) {
        if (!element.has(Trait.INCLUDES)) {
            return mind.node(key);
        }
        NodeIndex index = snapshot.version().index();
        return index.find(key).stream()
                .filter(include -> include.has(Trait.INCLUDES) && !include.isDisabled())
                .flatMap(include -> index.sets().possibleMembersOf(include).stream())
                .flatMap(member -> mind.node(index.keyOf(member)).stream())
                .filter(state -> state.status() != NodeState.Status.REFUSED)
                .max(Comparator.comparing((NodeState state) -> state.status() == NodeState.Status.RUNNING)
                        .thenComparingLong(state -> state.lastTick(mind.tick())));
    }

    private static boolean isStoppedAt(String key, GameState game) {
        return game.stop()
                .filter(stop -> key.equals(stop.node())
                        && Objects.equals(
                                stop.agent(), game.followed().map(AgentInfo::id).orElse(null)))
                .isPresent();
    }

    private static boolean isRecent(NodeState node, GameState game) {
        return game.isRecent(node.lastTick(game.mind().tick()));
    }

    private static RunStatus markOf(NodeState.Status status) {
        return switch (status) {
            case RUNNING -> RunStatus.RUNNING;
            case SUCCESS -> RunStatus.SUCCEEDED;
            case FAILURE, REFUSED -> RunStatus.FAILED;
            case ABORTED -> RunStatus.ABORTED;
            case SUSPENDED -> RunStatus.SUSPENDED;
            case ENDED -> RunStatus.ENDED;
        };
    }

    /** A refusal's cause begins with the clause that settled it, which tells of which guard that is. */
    private static Set<String> guardsAgainst(Element element, String key, GameState game) {
        Matcher clause = game.mind()
                .node(key)
                .filter(node -> node.status() == NodeState.Status.REFUSED && isRecent(node, game))
                .map(NodeState::cause)
                .map(FailureCause::text)
                .map(CLAUSE::matcher)
                .orElse(null);
        if (clause == null || !clause.lookingAt()) {
            return Set.of();
        }
        return Stream.of("when", "while")
                .filter(guard -> element.value(guard).contains(clause.group(1)))
                .collect(Collectors.toSet());
    }

    private static String forcedWords(List<ForcedResult> forced) {
        return forced.isEmpty() ? "" : forced.get(0).words() + (forced.size() > 1 ? " +" + (forced.size() - 1) : "");
    }

    @Override
    public void toggleBreakpoint(Element element) {
        breakpoints.toggle(breakpoints.spotAt(element));
    }

    @Override
    public boolean hasVariableBreakpoint(String name) {
        return breakpoints.at(new BreakpointTarget.OnVariable(name)).isPresent();
    }

    @Override
    public void toggleVariableBreakpoint(String name) {
        breakpoints.toggle(new BreakpointTarget.OnVariable(name));
    }

    @Override
    public Optional<Node> inspectorPanel(Element selected) {
        return StopLocations.canStop(StopLocations.subjectOf(selected)) ? Optional.ofNullable(form) : Optional.empty();
    }
}
