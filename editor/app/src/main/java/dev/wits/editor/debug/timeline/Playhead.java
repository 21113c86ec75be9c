package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.debug.game.GameState.Stretch;
import javafx.scene.input.KeyEvent;

/** Moves the tick that is shown, and selects stretches, by dragging and by the keys. */
final class Playhead {
    /** How near the pointer must be to something, in pixels. */
    static final double REACH = 6;

    private static final int PAGE = 20;

    private final Debugger debugger;
    private final TickScale ruler;

    /** Where the stretch that is being selected began. */
    private long anchor;

    private boolean dragging;
    private boolean selecting;

    Playhead(Debugger debugger, TickScale ruler) {
        this.debugger = debugger;
        this.ruler = ruler;
    }

    /** While the mouse is down the ruler stands still, although the game goes on. */
    boolean isDragging() {
        return dragging;
    }

    /** Begins a drag, which either moves the playhead or selects. */
    void grab(double x, boolean select) {
        dragging = true;
        selecting = select;
        anchor = ruler.tickAt(x);
        if (select) {
            debugger.select(null);
        }
    }

    void drag(double x) {
        long tick = ruler.tickAt(x);
        if (dragging && selecting) {
            selectTo(tick);
        } else if (dragging) {
            // A running game has left the ruler's last tick behind since the drag began.
            debugger.showTick(x > ruler.middleOf(tick) + REACH && tick == ruler.lastTick() ? Long.MAX_VALUE : tick);
        }
    }

    void release() {
        dragging = false;
    }

    /** Returns whether it had a use for a key. */
    boolean take(KeyEvent key, GameState game) {
        long tick = game.snapshot().tick();
        switch (key.getCode()) {
            case LEFT -> move(game, tick - 1, key);
            case RIGHT -> move(game, after(game, 1), key);
            case PAGE_UP -> move(game, tick - PAGE, key);
            case PAGE_DOWN -> move(game, after(game, PAGE), key);
            case HOME -> move(game, 0, key);
            case END -> move(game, Long.MAX_VALUE, key);
            case ESCAPE -> debugger.select(null);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** With Shift, the playhead draws a stretch after it, as a caret does a selection. */
    private void move(GameState game, long tick, KeyEvent key) {
        long before = game.snapshot().tick();
        anchor = game.stretch()
                .filter(stretch -> stretch.from() == before || stretch.to() == before)
                .map(stretch -> stretch.from() == before ? stretch.to() : stretch.from())
                .orElse(before);
        debugger.showTick(tick);
        if (key.isShiftDown()) {
            selectTo(game.snapshot().tick());
        }
    }

    private void selectTo(long tick) {
        debugger.select(new Stretch(Math.min(anchor, tick), Math.max(anchor, tick)));
    }

    /** Returns a tick so many later or, where a game that was ahead of the editor skipped frames, the next that is kept. */
    static long after(GameState game, int ticks) {
        long tick = game.snapshot().tick();
        long low = tick + ticks;
        long high = game.history().at(low).tick() > tick ? low : game.ticks().to();
        return new Stretch(low, high).first(later -> game.history().at(later).tick() > tick);
    }
}
