package dev.wits.editor.debug.game;

import dev.wits.protocol.message.Ability;
import dev.wits.protocol.message.Place;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the designer can do to the running game. Each {@code refused} hears a sentence if the game did not do it. The
 * debugger's watchers are called when any of this changes.
 */
public final class LiveControls {
    static final double USUAL_WOUND = 25;
    private static final double EARSHOT_METRES = 12;

    private final Debugger debugger;
    private Report.Controls offered = Report.Controls.NONE;
    private double speed = 1;

    /** Whether the game has yet to answer a step of a drag. */
    private boolean isDragUnanswered;

    /** The latest step that came meanwhile. */
    private @Nullable Runnable nextDrag;

    LiveControls(Debugger debugger) {
        this.debugger = debugger;
    }

    void take(Report.Controls latest) {
        boolean hadSpeed = offers(Ability.SPEED);
        offered = latest;
        if (!hadSpeed && speed != 1) {
            sendSpeed();
        }
    }

    /** Forgets a game that has gone. The speed is kept for one that is only starting over. */
    void forgetGame(boolean keepSpeed) {
        offered = Report.Controls.NONE;
        speed = keepSpeed ? speed : 1;
        nextDrag = null;
    }

    public boolean offers(Ability ability) {
        return offered.offers().contains(ability);
    }

    /** Returns what can be spawned. */
    public List<String> kinds() {
        return offered.kinds();
    }

    /** Returns whether the game lets a property of its bodies, such as "health", be set. */
    boolean canSet(String property) {
        return offered.properties().contains(property);
    }

    /** Returns a sentence for each saved change to the scenario that the running game lacks. */
    public List<String> needsRestart() {
        return offered.needsRestart();
    }

    /** Moves a body along with the pointer, as often as the game keeps up with. End the drag with {@link #move}. */
    public void drag(long entity, Place to) {
        if (isDragUnanswered) {
            nextDrag = () -> drag(entity, to);
            return;
        }
        isDragUnanswered = true;
        showPresent();
        debugger.ask(id -> new Request.Move(id, entity, to, true), answer -> {
            Runnable next = nextDrag;
            nextDrag = null;
            isDragUnanswered = false;
            if (next != null) {
                next.run();
            }
        });
    }

    public void move(long entity, Place to, Consumer<String> refused) {
        nextDrag = null;
        touch(id -> new Request.Move(id, entity, to, false), refused);
    }

    public void spawn(String kind, Place at, Consumer<String> refused) {
        touch(id -> new Request.Spawn(id, kind, at), refused);
    }

    public void remove(long entity, Consumer<String> refused) {
        touch(id -> new Request.Remove(id, entity), refused);
    }

    public void hurt(long entity, Consumer<String> refused) {
        hurt(entity, USUAL_WOUND, refused);
    }

    public void hurt(long entity, double points, Consumer<String> refused) {
        touch(id -> new Request.Hurt(id, entity, points), refused);
    }

    public void makeNoise(Place at, Consumer<String> refused) {
        touch(id -> new Request.MakeNoise(id, at, EARSHOT_METRES), refused);
    }

    /** Rests a body's behaviour, so that {@link #steer} moves it. */
    public void takeControl(long entity, Consumer<String> refused) {
        touch(id -> new Request.Control(id, entity), refused);
    }

    /** Gives the controlled body back to its behaviour. */
    public void release() {
        debugger.ask(id -> new Request.Control(id, null), answer -> {});
    }

    public OptionalLong controlled() {
        Long entity = offered.controlled();
        return entity == null ? OptionalLong.empty() : OptionalLong.of(entity);
    }

    /** Has the controlled body walk in a direction, with +x to the right and +y down, or stand for 0 and 0. */
    public void steer(double x, double y) {
        debugger.send(new Request.Steer(x, y));
    }

    public double speed() {
        return speed;
    }

    /** Sets the speed, within {@link Request.SetSpeed#SLOWEST} and {@link Request.SetSpeed#FASTEST}. */
    public void setSpeed(double wanted) {
        double next = Math.max(Request.SetSpeed.SLOWEST, Math.min(Request.SetSpeed.FASTEST, wanted));
        if (next != speed) {
            speed = next;
            sendSpeed();
            debugger.notifyWatchers();
        }
    }

    private void sendSpeed() {
        if (offers(Ability.SPEED)) {
            debugger.send(new Request.SetSpeed(speed));
        }
    }

    private void touch(LongFunction<Request> request, Consumer<String> refused) {
        showPresent();
        debugger.ask(request, answer -> {
            if (!answer.ok()) {
                refused.accept(answer.text());
            }
        });
    }

    private void showPresent() {
        if (debugger.game().filter(GameState::isRewound).isPresent()) {
            debugger.showTick(Long.MAX_VALUE);
        }
    }
}
