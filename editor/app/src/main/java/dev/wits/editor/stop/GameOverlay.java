package dev.wits.editor.stop;

import dev.wits.diagram.paint.Dot;
import dev.wits.diagram.paint.Live;
import dev.wits.diagram.paint.Mark;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.Follower;
import dev.wits.editor.debug.GameState;
import dev.wits.editor.session.Overlay;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Cause;
import dev.wits.protocol.message.NodeState;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Marks the graphs with what the followed agent does, and with the breakpoints, which outlast a game. */
public final class GameOverlay implements Overlay {
    private static final Pattern CLAUSE = Pattern.compile("`([^`]+)`");

    private final Debugger debugger;
    private final Breakpoints breakpoints = new Breakpoints();
    private final StackPane notes = Widgets.styled(new StackPane(), "game-notes");
    private @Nullable BreakpointForm form;

    public GameOverlay(Debugger debugger) {
        this.debugger = debugger;
        notes.setPickOnBounds(false);
        notes.setMinSize(0, 0);
    }

    /** Adds its commands, cards and panels to a window. */
    public void install(Workbench bench, Follower follower) {
        bench.theme().addStyles(GameOverlay.class, "stop.css");
        BreakpointMemory.install(breakpoints, bench.session(), bench.settings());
        Courier.install(breakpoints, debugger, bench.workspace());
        BreakpointForm inInspector = new BreakpointForm(bench.session(), breakpoints, debugger, "break-");
        form = inInspector;
        Runnable showSelected = () -> bench.session()
                .selected()
                .map(Stoppable::subjectOf)
                .filter(Stoppable::canStop)
                .ifPresent(element -> inInspector.show(breakpoints.spotAt(element)));
        bench.session().watch(showSelected);
        breakpoints.watch(showSelected);
        // The variables show their breakpoints too.
        breakpoints.watch(debugger::notifyWatchers);
        BreakpointEditing editing = new BreakpointEditing(bench, breakpoints, debugger, inInspector);
        BreakpointList.install(bench, breakpoints, editing);
        WhyCard why = new WhyCard(bench, debugger);
        notes.getChildren().addAll(why, new StopCard(bench, debugger));
        StopCommands.install(bench, breakpoints, debugger, editing, why);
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
    public Live liveOf(Element element, String key) {
        Dot dot = breakpoints.dotAt(key);
        String forced = forcedWords(breakpoints.forcedAt(key));
        GameState game = debugger.game().orElse(null);
        if (game != null && isStoppedAt(key, game)) {
            return new Live(Mark.STOPPED, true, guardsAgainst(element, key, game), dot, forced);
        }
        NodeState node = game == null ? null : game.mind().node(key).orElse(null);
        if (game == null || node == null) {
            return new Live(Mark.NONE, false, Set.of(), dot, forced);
        }
        boolean recent = node.status() == NodeState.Status.RUNNING || isRecent(node, game);
        // A transition's result is news only for a moment, and a machine has too many for each to keep a badge.
        Mark mark = element.is(MachineParts.TRANSITION) && !recent ? Mark.NONE : markOf(node.status());
        return new Live(mark, recent, guardsAgainst(element, key, game), dot, forced);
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

    private static Mark markOf(NodeState.Status status) {
        return switch (status) {
            case RUNNING -> Mark.RUNNING;
            case SUCCESS -> Mark.SUCCEEDED;
            case FAILURE, REFUSED -> Mark.FAILED;
            case ABORTED -> Mark.ABORTED;
            case ENDED -> Mark.ENDED;
        };
    }

    /** A refusal's cause begins with the clause that settled it, which tells of which guard that is. */
    private static Set<String> guardsAgainst(Element element, String key, GameState game) {
        Matcher clause = game.mind()
                .node(key)
                .filter(node -> node.status() == NodeState.Status.REFUSED && isRecent(node, game))
                .map(NodeState::cause)
                .map(Cause::text)
                .map(CLAUSE::matcher)
                .orElse(null);
        if (clause == null || !clause.lookingAt()) {
            return Set.of();
        }
        return Stream.of("when", "while")
                .filter(guard -> element.value(guard).contains(clause.group(1)))
                .collect(Collectors.toSet());
    }

    private static String forcedWords(List<Forcing> forced) {
        return forced.isEmpty() ? "" : forced.get(0).words() + (forced.size() > 1 ? " +" + (forced.size() - 1) : "");
    }

    @Override
    public void toggleBreakpoint(Element element) {
        breakpoints.toggle(breakpoints.spotAt(element));
    }

    @Override
    public boolean hasVariableBreakpoint(String name) {
        return breakpoints.at(new Spot.OnVariable(name)).isPresent();
    }

    @Override
    public void toggleVariableBreakpoint(String name) {
        breakpoints.toggle(new Spot.OnVariable(name));
    }

    @Override
    public Optional<Node> inspectorPanel(Element selected) {
        return Stoppable.canStop(Stoppable.subjectOf(selected)) ? Optional.ofNullable(form) : Optional.empty();
    }

    @Override
    public Pane notes() {
        return notes;
    }
}
