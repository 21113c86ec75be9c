package dev.wits.protocol.history;

import dev.wits.protocol.store.BlockStore;
import dev.wits.protocol.store.SortedIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ticks at which one agent turned to something else. */
final class ActivityTrack {
    private final Numbering numbering;
    private final SortedIndex changes;
    private Activity latest = Activity.NONE;

    /** Numbers the activities of all agents, of which the files allow only so many. */
    static final class Numbering {
        private final Map<Activity, Integer> numbers = new HashMap<>();
        private final List<Activity> activities = new ArrayList<>();

        synchronized int numberOf(Activity activity) {
            if (numbers.putIfAbsent(activity, activities.size()) == null) {
                activities.add(activity);
            }
            return numbers.getOrDefault(activity, 0);
        }

        synchronized Activity get(long number) {
            return activities.get((int) number);
        }
    }

    ActivityTrack(BlockStore store, Numbering numbering) {
        this.numbering = numbering;
        this.changes = new SortedIndex(store);
    }

    void add(long tick, Activity activity) {
        if (!activity.equals(latest)) {
            latest = activity;
            changes.add(tick, numbering.numberOf(activity));
        }
    }

    Activity at(long tick) {
        SortedIndex.Entry change = changes.get(changes.floor(tick));
        return change == null ? Activity.NONE : numbering.get(change.value());
    }

    List<ActivitySpan> between(long from, long to) {
        List<ActivitySpan> spans = new ArrayList<>();
        long last = changes.floor(to);
        for (long place = Math.max(0, changes.floor(from)); place <= last; place++) {
            SortedIndex.Entry change = changes.get(place);
            SortedIndex.Entry next = place == last ? null : changes.get(place + 1);
            if (change != null) {
                long end = next == null ? to : next.key() - 1;
                append(spans, new ActivitySpan(Math.max(from, change.key()), end, numbering.get(change.value())));
            }
        }
        return spans;
    }

    /** A tick in which the game stopped may have several changes, of which only the last counts. */
    private static void append(List<ActivitySpan> spans, ActivitySpan span) {
        if (span.from() > span.to() || span.activity().equals(Activity.NONE)) {
            return;
        }
        ActivitySpan before = spans.isEmpty() ? null : spans.get(spans.size() - 1);
        if (before != null
                && before.to() + 1 == span.from()
                && before.activity().equals(span.activity())) {
            spans.set(spans.size() - 1, new ActivitySpan(before.from(), span.to(), span.activity()));
        } else {
            spans.add(span);
        }
    }
}
