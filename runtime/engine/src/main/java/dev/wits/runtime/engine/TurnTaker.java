package dev.wits.runtime.engine;

import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.state.Store;
import java.util.Map;

/**
 * When an agent thinks, in microseconds. One that thinks seldom keeps to a beat of its own, however late a turn comes,
 * so that a long frame does not leave a crowd in step. It is a superclass for the reason that {@link EventOwner} is.
 */
public abstract class TurnTaker extends EventOwner {
    /** A phase is a share of the interval, with this many bits. */
    static final int PHASE_BITS = 16;

    private static final int PHASES = 1 << PHASE_BITS;
    private static final int NO_PHASE = -1;

    /** An agent that wants its turns no further apart than this does not queue behind those who think seldom. */
    private static final long PROMPT = 100_000;

    long lastTick;
    long delta;
    private long interval;
    private long due;
    private int phase = NO_PHASE;
    private boolean asleep;
    private boolean hasTicked;

    /** Whether the game has set the interval, so that the behaviour no longer does. */
    boolean isPacedByGame;

    /** Its lane in the {@link Scheduler}. It changes only after a turn, so that no agent can miss both. */
    boolean isPrompt = true;

    TurnTaker(Store template, long now) {
        super(template);
        lastTick = now;
    }

    public abstract LiveSimulation simulation();

    final boolean wantsTurn(long now) {
        return now >= due && !asleep;
    }

    final void beginTurn(long now) {
        delta = now - lastTick;
        lastTick = now;
        if (interval != 0) {
            due = hasTicked ? now + interval - (now - due) % interval : firstBeat();
        }
        hasTicked = true;
    }

    final void chooseLane() {
        isPrompt = interval <= PROMPT;
    }

    /** Agents that were spread over a short interval would bunch in a much longer one, so then it finds a new beat. */
    final void setInterval(long next) {
        long old = interval;
        interval = next;
        if (next == 0 || !hasTicked) {
            due = 0;
        } else {
            due = next - old > old / 4 ? firstBeat() : due + next - old;
        }
    }

    /** Has its next turn come a whole interval after its latest, and keeps to no beat. */
    final void waitFor(long drawn) {
        interval = drawn;
        due = drawn == 0 ? 0 : lastTick + drawn;
    }

    /** Returns when its next turn is, which is sooner than a whole interval by its phase. */
    private long firstBeat() {
        if (phase == NO_PHASE) {
            phase = simulation().scheduler.nextPhase();
        }
        long lead = interval / PHASES * phase + interval % PHASES * phase / PHASES;
        return lastTick + interval - lead;
    }

    public final void tickEvery(double seconds) {
        Clock.requireSpan(seconds);
        isPacedByGame = true;
        setInterval(Clock.micros(seconds));
    }

    public final void sleep() {
        asleep = true;
    }

    public final boolean isAsleep() {
        return asleep;
    }

    public final void wake() {
        if (asleep) {
            asleep = false;
            lastTick = simulation().now();
            findNewBeat();
        }
    }

    private void findNewBeat() {
        due = interval == 0 || !hasTicked ? 0 : firstBeat();
    }

    final void saveTurns(Map<String, Object> saved) {
        long now = simulation().now();
        saved.putAll(Map.of("sinceTick", now - lastTick, "delta", delta, "interval", interval));
        saved.putAll(Map.of("asleep", asleep, "hasTicked", hasTicked));
        if (phase != NO_PHASE || isPacedByGame || interval != 0 || !isPrompt) {
            long untilDue = interval == 0 || !hasTicked ? 0 : due - now;
            saved.put(
                    "pace", Map.of("untilDue", untilDue, "phase", phase, "byGame", isPacedByGame, "prompt", isPrompt));
        }
    }

    final void restoreTurns(Map<?, ?> saved) {
        long now = simulation().now();
        lastTick = now - SaveFormat.get(saved, "sinceTick", Long.class);
        delta = SaveFormat.get(saved, "delta", Long.class);
        interval = SaveFormat.get(saved, "interval", Long.class);
        asleep = SaveFormat.get(saved, "asleep", Boolean.class);
        hasTicked = SaveFormat.get(saved, "hasTicked", Boolean.class);
        if (saved.get("pace") instanceof Map<?, ?> pace) {
            due = interval == 0 || !hasTicked ? 0 : now + SaveFormat.get(pace, "untilDue", Long.class);
            phase = SaveFormat.get(pace, "phase", Integer.class);
            isPacedByGame = SaveFormat.get(pace, "byGame", Boolean.class);
            isPrompt = SaveFormat.get(pace, "prompt", Boolean.class);
        } else {
            isPacedByGame = interval != 0;
            findNewBeat();
        }
    }
}
