package dev.wits.workspace.testcapture;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Report.Touched.Kind;
import dev.wits.protocol.message.TickRecord;
import dev.wits.workspace.edit.EditRefused;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tapes of one agent that follow from each other, from a keyframe on.
 *
 * @param remarks why they are less than was asked for
 */
record TapeRange(List<TickRecord> tapes, List<String> remarks) {
    static final String ENDS = "It ends at tick ";

    /** Finds the longest unbroken part of a stretch, from the keyframe at or before its start. */
    static TapeRange of(GameHistory history, long agent, long from, long to) {
        List<TickRecord> all = history.tapes(agent, 0, to);
        List<TickRecord> wanted =
                all.stream().filter(tape -> tape.tick() >= from).toList();
        Optional<String> steered = controlDuring(history, agent, from, to);
        if (wanted.isEmpty()) {
            throw new EditRefused(steered.map(why -> why + " There is nothing to keep.")
                    .orElse("The agent was not ticked, or not recorded, from tick " + from + " to " + to + "."));
        }
        int first = all.size() - wanted.size();
        int bestStart = 0;
        int bestEnd = 0;
        int start = -1;
        for (int i = 0; i < all.size(); i++) {
            TickRecord tape = all.get(i);
            start = breakAt(all, i).isPresent() ? -1 : start;
            if (tape.keyframe() != null && tape.flaw() == null && (start < 0 || i <= first)) {
                start = i;
            }
            if (start >= 0 && i + 1 - Math.max(start, first) > Math.max(0, bestEnd - Math.max(bestStart, first))) {
                bestStart = start;
                bestEnd = i + 1;
            }
        }
        if (bestEnd == 0) {
            throw new EditRefused("No part of this stretch can be run again: " + whyNotFrom(all, all.size() - 1) + ".");
        }
        List<String> remarks = new ArrayList<>();
        if (bestStart > first) {
            remarks.add("It begins at tick " + all.get(bestStart).tick() + ": " + whyNotFrom(all, bestStart) + ".");
        }
        if (bestEnd < all.size()) {
            remarks.add(ENDS + all.get(bestEnd - 1).tick() + ": "
                    + breakAt(all, bestEnd).orElseThrow() + ".");
        }
        steered.ifPresent(why -> remarks.add(why + " The test leaves that out."));
        return new TapeRange(all.subList(bestStart, bestEnd), remarks);
    }

    /** Says when in a stretch the debugger first had the agent's body, if it did. That leaves no tapes at all. */
    private static Optional<String> controlDuring(GameHistory history, long agent, long from, long to) {
        List<Report.Touched> turns = history.notes(0, to)
                .flatMap(note -> note.report() instanceof Report.Touched touch ? Stream.of(touch) : Stream.empty())
                .filter(touch -> Objects.equals(touch.entity(), agent))
                .filter(touch -> touch.kind() == Kind.CONTROL || touch.kind() == Kind.RELEASE)
                .toList();
        for (int i = 0; i < turns.size(); i++) {
            long first = Math.max(from, turns.get(i).tick() + 1);
            long last = i + 1 < turns.size() ? turns.get(i + 1).tick() : to;
            if (turns.get(i).kind() == Kind.CONTROL && first <= last) {
                return Optional.of("You had control of " + turns.get(i).name() + " from tick " + first + " to " + last
                        + ", so its behaviour did not run.");
            }
        }
        return Optional.empty();
    }

    /** Says why a tape cannot be run after the one before it, if it cannot. */
    private static Optional<String> breakAt(List<TickRecord> tapes, int index) {
        TickRecord tape = tapes.get(index);
        if (tape.flaw() != null) {
            return Optional.of("in tick " + tape.tick() + " " + tape.flaw());
        }
        if (index > 0 && tapes.get(index - 1).flaw() != null) {
            return breakAt(tapes, index - 1);
        }
        if (tape.gap() != null) {
            return Optional.of("before tick " + tape.tick() + " " + tape.gap());
        }
        boolean follows = index == 0 || tapes.get(index - 1).time() == tape.since();
        return follows ? Optional.empty() : Optional.of("ticks are missing before tick " + tape.tick());
    }

    private static String whyNotFrom(List<TickRecord> tapes, int index) {
        return IntStream.iterate(index, i -> i >= 0, i -> i - 1)
                .mapToObj(i -> breakAt(tapes, i))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse("the history no longer has the keyframe that comes before");
    }
}
