package dev.wits.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.wits.workspace.compare.CommonSubsequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Merges the text of a script or a comment, line by line. Indentation does not count as a change. */
final class LineMerge {
    private LineMerge() {}

    /** Returns nothing if both sides have changed the same lines, or lines that touch. */
    static Optional<String> merge(String base, String ours, String theirs) {
        List<String> old = base.lines().toList();
        List<String> mine = ours.lines().toList();
        List<String> other = theirs.lines().toList();
        Map<Integer, Integer> inMine = kept(old, mine);
        Map<Integer, Integer> inOther = kept(old, other);
        List<String> merged = new ArrayList<>();
        int from = -1;
        for (int line = 0; line <= old.size(); line++) {
            if (inMine.containsKey(line) && inOther.containsKey(line)) {
                List<String> myStretch = between(mine, inMine, from, line);
                List<String> otherStretch = between(other, inOther, from, line);
                Optional<List<String>> agreed = MergeNode.settle(
                        stripped(old.subList(from + 1, line)), stripped(myStretch), stripped(otherStretch));
                if (agreed.isEmpty()) {
                    return Optional.empty();
                }
                merged.addAll(agreed.get().equals(stripped(myStretch)) ? myStretch : otherStretch);
                if (line < old.size()) {
                    merged.add(mine.get(inMine.get(line)));
                }
                from = line;
            }
        }
        return Optional.of(String.join("\n", merged));
    }

    /** Maps each old line that is still there to its new place. The two ends count as lines. */
    private static Map<Integer, Integer> kept(List<String> old, List<String> now) {
        Map<Integer, Integer> places = new HashMap<>(Map.of(-1, -1, old.size(), now.size()));
        CommonSubsequence.common(
                IntStream.range(0, old.size()).boxed().toList(),
                IntStream.range(0, now.size()).boxed().toList(),
                (i, j) -> old.get(i).strip().equals(now.get(j).strip()),
                places::put);
        return places;
    }

    private static List<String> between(List<String> lines, Map<Integer, Integer> places, int from, int to) {
        return lines.subList(requireNonNull(places.get(from)) + 1, requireNonNull(places.get(to)));
    }

    private static List<String> stripped(List<String> lines) {
        return lines.stream().map(String::strip).toList();
    }
}
