package dev.wits.editor.debug.timeline;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The plots and marks of one character. It never changes.
 *
 * @param offered all that could be plotted, in the order that it was met
 * @param series the values of those that were asked for
 * @param end the last tick at which those are known
 * @param read the history's last tick when it was read, which is later if the character had gone
 */
public record TimelineChart(List<Offer> offered, Map<Quantity, Series> series, long end, long read, List<Mark> marks) {
    static final TimelineChart EMPTY = new TimelineChart(List.of(), Map.of(), 0, 0, List.of());

    /** A variable, or the score of the option that has a key. */
    public record Quantity(boolean isScore, String key) {}

    /**
     * Something that can be plotted.
     *
     * @param telling whether it is a variable that has changed, or an option that has been chosen
     */
    public record Offer(Quantity quantity, String name, boolean telling) {}

    /** Returns those that have their values, as the rows of the timeline: one for each variable, and one for all scores. */
    List<List<Offer>> rows() {
        List<Offer> known = offered.stream()
                .filter(offer -> series.containsKey(offer.quantity()))
                .toList();
        List<Offer> scores =
                known.stream().filter(offer -> offer.quantity().isScore()).toList();
        return Stream.concat(
                        known.stream()
                                .filter(offer -> !offer.quantity().isScore())
                                .map(List::of),
                        Stream.of(scores).filter(row -> !row.isEmpty()))
                .toList();
    }

    TimelineChart withMarks(List<Mark> more) {
        return more.isEmpty()
                ? this
                : new TimelineChart(
                        offered,
                        series,
                        end,
                        read,
                        Stream.concat(marks.stream(), more.stream()).toList());
    }
}
