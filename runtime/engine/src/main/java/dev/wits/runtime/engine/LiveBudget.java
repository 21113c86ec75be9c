package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.engine.save.SaveFormat;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Measures a frame. A mark is a point in the frame: the units spent by then, or else the nanoseconds. */
public final class LiveBudget implements FrameBudget {
    /** The units that work may do between two readings of the clock. */
    private static final int SLICE = 256;

    /** Work that can wait gets this share of the limit even if that which cannot has taken it all. */
    private static final double LEAST_SHARE = 0.25;

    /** How much of the time set aside is taken from the latest frame, so that one slow frame counts for little. */
    private static final double LATEST_WEIGHT = 0.25;

    private static final double NANOS_IN_A_SECOND = 1e9;
    private static final long LONGEST = Long.MAX_VALUE / 4;

    /** A game may catch up by several ticks in a frame. So many mean that the frame was never ended. */
    private static final int TOO_MANY_TICKS = 32;

    /** Units without a clock, and nanoseconds with one. */
    private record Limit(long amount, @Nullable LongSupplier clock) {}

    private final Scheduler scheduler;

    /** The limit from the next frame on. */
    private @Nullable Limit wanted;

    /** The limit of the frame that is under way. */
    private @Nullable Limit limit;

    private int depth;
    private long ticksInFrame;
    private long began;
    private long mark;
    private long frameEnd;
    private long shareEnd;
    private boolean isShared;
    private long setAside;

    LiveBudget(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public void limitWork(int units) {
        if (units < 1) {
            throw new IllegalArgumentException("A budget must be 1 or more, not " + units);
        }
        wanted = new Limit(units, null);
    }

    @Override
    public void limitTime(double seconds, LongSupplier clock) {
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A budget must be finite and more than 0 seconds, not " + seconds);
        }
        wanted = new Limit(Math.min(LONGEST, (long) Math.ceil(seconds * NANOS_IN_A_SECOND)), requireNonNull(clock));
    }

    @Override
    public void removeLimit() {
        wanted = null;
    }

    @Override
    public boolean isLimited() {
        return (depth > 0 ? limit : wanted) != null;
    }

    /** Returns the clock of a limit of time, or null if there is no such limit. */
    public @Nullable LongSupplier clock() {
        return wanted == null ? null : wanted.clock();
    }

    @Override
    public int turns() {
        return scheduler.turns();
    }

    @Override
    public int putOff() {
        return scheduler.putOff();
    }

    @Override
    public void begin() {
        if (depth == 0) {
            ticksInFrame = 0;
        } else if (ticksInFrame >= TOO_MANY_TICKS && (limit != null || wanted != null)) {
            throw new IllegalStateException(
                    TOO_MANY_TICKS
                            + " ticks have shared one frame's budget, since a call of budget.begin() has had no end(); call end() in a finally");
        }
        if (depth++ > 0 || wanted == null) {
            return;
        }
        limit = wanted;
        LongSupplier clock = limit.clock();
        began = clock == null ? 0 : clock.getAsLong();
        mark = 0;
        frameEnd = limit.amount() - (clock == null ? 0 : setAside);
        shareEnd = frameEnd;
        isShared = false;
    }

    @Override
    public void allow(double share) {
        if (!(share > 0 && share <= 1)) {
            throw new IllegalArgumentException("A share must be above 0 and at most 1, not " + share);
        }
        if (limit == null) {
            return;
        }
        long now = read();
        if (!isShared && limit.clock() != null) {
            frameEnd = Math.max(frameEnd, now + (long) (limit.amount() * LEAST_SHARE));
        }
        isShared = true;
        shareEnd = between(now, frameEnd, share);
    }

    /** Returns the mark at which a part of the present share will have been spent. */
    public long markAfter(double part) {
        return limit == null ? Long.MAX_VALUE : between(read(), shareEnd, part);
    }

    private static long between(long from, long to, double part) {
        return from + (long) (Math.max(0, to - from) * part);
    }

    public boolean hasReached(long end) {
        return limit != null && read() >= end;
    }

    @Override
    public int left() {
        if (limit == null) {
            return Integer.MAX_VALUE;
        }
        long left = Math.max(0, shareEnd - read());
        return limit.clock() == null || left == 0 ? (int) left : SLICE;
    }

    @Override
    public void spend(int units) {
        if (units < 0) {
            throw new IllegalArgumentException("Work must not be negative, but is " + units);
        }
        if (limit != null && limit.clock() == null) {
            mark += units;
        }
    }

    @Override
    public void end() {
        if (depth == 0) {
            throw new IllegalStateException("No frame has begun");
        }
        if (--depth > 0 || limit == null) {
            return;
        }
        if (limit.clock() != null) {
            long lastAsked = mark;
            long more = Math.min(limit.amount() / 4, read() - lastAsked - setAside);
            setAside = Math.min(limit.amount(), setAside + (long) (more * LATEST_WEIGHT));
        }
        limit = null;
    }

    /** Ends the frame that a tick began. */
    void endTick() {
        ticksInFrame++;
        end();
    }

    /** Stops the clock until {@link #resume}, since a debugger may hold the game for as long as it likes. */
    void pause() {
        read();
    }

    void resume() {
        if (limit != null && limit.clock() != null) {
            began = limit.clock().getAsLong() - mark;
        }
    }

    private long read() {
        if (limit != null && limit.clock() != null) {
            mark = limit.clock().getAsLong() - began;
        }
        return mark;
    }

    void save(Map<String, Object> saved) {
        if (wanted != null && wanted.clock() == null) {
            saved.put("budget", wanted.amount());
        }
    }

    void restore(Map<?, ?> saved) {
        if (saved.containsKey("budget")) {
            long units = SaveFormat.get(saved, "budget", Long.class);
            if (units < 1 || units > Integer.MAX_VALUE) {
                throw SaveFormat.damaged(null);
            }
            limitWork((int) units);
        }
    }
}
