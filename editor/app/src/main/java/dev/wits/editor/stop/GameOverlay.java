package dev.wits.editor.stop;

import dev.wits.diagram.paint.Mark;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.Follower;
import dev.wits.editor.debug.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Overlay;
import dev.wits.editor.session.Workbench;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.protocol.message.Request;
import dev.wits.workspace.form.Outline;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Marks the graphs with what the followed agent does, and keeps the breakpoints, which outlast a game. */
public final class GameOverlay implements Overlay {
    private final Debugger debugger;
    private final Set<String> breakpoints = new LinkedHashSet<>();
    private final Set<String> variables = new LinkedHashSet<>();

    public GameOverlay(Debugger debugger) {
        this.debugger = debugger;
        debugger.onAttach(this::sendBreakpoints);
    }

    /** Adds its commands to a window. */
    public void install(Workbench bench, Follower follower) {
        bench.commands()
                .add(
                        Commands.Slot.BREAKPOINTS,
                        new Command(
                                "Clear breakpoints",
                                "Shortcut+Shift+F9",
                                this::hasBreakpoints,
                                this::clearBreakpoints));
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
    public Mark markOf(String key) {
        return debugger.game().map(game -> markOf(key, game)).orElse(Mark.NONE);
    }

    private static Mark markOf(String key, GameState game) {
        if (game.stop()
                .filter(stop -> key.equals(stop.node())
                        && Objects.equals(stop.agent(), game.moment().followed()))
                .isPresent()) {
            return Mark.STOPPED;
        }
        return game.mind()
                .node(key)
                .map(node -> switch (node.status()) {
                    case RUNNING -> Mark.RUNNING;
                    case SUCCESS, ENDED -> Mark.SUCCEEDED;
                    case FAILURE, REFUSED -> Mark.FAILED;
                    case ABORTED -> Mark.ABORTED;
                })
                .orElse(Mark.NONE);
    }

    @Override
    public boolean isRecent(String key) {
        return markOf(key).isActive()
                || debugger.game()
                        .filter(game -> game.mind()
                                .node(key)
                                .filter(node ->
                                        game.isRecent(node.lastTick(game.mind().tick())))
                                .isPresent())
                        .isPresent();
    }

    @Override
    public boolean hasBreakpoint(String key) {
        return breakpoints.contains(key);
    }

    @Override
    public boolean hasBreakpoints() {
        return !breakpoints.isEmpty();
    }

    @Override
    public void toggleBreakpoint(String key) {
        if (!breakpoints.remove(key)) {
            breakpoints.add(key);
        }
        sendBreakpoints();
        debugger.notifyWatchers();
    }

    @Override
    public boolean hasVariableBreakpoint(String name) {
        return variables.contains(name);
    }

    @Override
    public void toggleVariableBreakpoint(String name) {
        if (!variables.remove(name)) {
            variables.add(name);
        }
        sendBreakpoints();
        debugger.notifyWatchers();
    }

    private void clearBreakpoints() {
        variables.clear();
        breakpoints.clear();
        sendBreakpoints();
        debugger.notifyWatchers();
    }

    /** Those on deleted nodes are kept, in case of an undo, but are no business of the game's. */
    private void sendBreakpoints() {
        Outline known = new Outline(debugger.version());
        debugger.send(new Request.SetBreakpoints(Stream.concat(
                        breakpoints.stream()
                                .filter(key -> known.node(key).isPresent())
                                .map(Breakpoint::at),
                        variables.stream().map(Breakpoint::onChange))
                .toList()));
    }
}
