package dev.wits.workspace.compare;

import static dev.wits.workspace.compare.EditDistance.NEVER;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/**
 * Finds all the cheapest ways to turn one list of siblings into another by additions, deletions and edits. It fills the
 * usual table of edit distances from both ends, and for long lists only a band along its diagonal.
 */
final class SiblingAlignment {
    private static final int CELLS_FOR_EACH_SIBLING = 100;
    private static final int LEAST_MARGIN = 16;

    /**
     * Two siblings that a cheapest way pairs.
     *
     * @param isCertain whether all of them do
     */
    record Pair(int before, int after, boolean isCertain) {}

    private final List<Element> before;
    private final List<Element> after;
    private final int[] deletions;
    private final int[] additions;

    /** How far the band reaches to the left and the right of the diagonal. */
    private final int left;

    private final int right;

    SiblingAlignment(List<Element> before, List<Element> after, ToIntFunction<Element> weight) {
        this.before = before;
        this.after = after;
        deletions = before.stream().mapToInt(weight).toArray();
        additions = after.stream().mapToInt(weight).toArray();
        int margin = isShort(before, after) ? before.size() + after.size() : LEAST_MARGIN;
        left = Math.max(0, before.size() - after.size()) + margin;
        right = Math.max(0, after.size() - before.size()) + margin;
    }

    /** Returns whether the whole table is small enough to fill. */
    static boolean isShort(List<Element> before, List<Element> after) {
        return (long) before.size() * after.size() <= budget(before, after);
    }

    private static long budget(List<Element> before, List<Element> after) {
        return (long) CELLS_FOR_EACH_SIBLING * (before.size() + after.size());
    }

    /** Returns the pairs in order, or none if the lists are too long and too unlike to line up. */
    List<Pair> pairs(ToIntBiFunction<Element, Element> distance) {
        boolean isWhole = isShort(before, after);
        if (!isWhole && (long) Math.min(before.size(), after.size()) * (left + right) > budget(before, after)) {
            return List.of();
        }
        int[][] edits = table();
        for (int i = 0; i < before.size(); i++) {
            for (int j = first(i); j <= last(i); j++) {
                edits[i][j - first(i)] = j < after.size() ? distance.applyAsInt(before.get(i), after.get(j)) : NEVER;
            }
        }
        int[][] upTo = costsFromTheStart(edits);
        int[][] onFrom = costsToTheEnd(edits);
        int least = at(onFrom, 0, 0);
        // A way that leaves the band has at least this many additions and deletions.
        boolean isTheLeast = isWhole || least < EditDistance.STEP * (left + right);

        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            List<Integer> partners = new ArrayList<>();
            boolean mayBeDeleted = false;
            for (int j = first(i); j <= last(i); j++) {
                mayBeDeleted |= at(upTo, i, j) + deletions[i] + at(onFrom, i + 1, j) == least;
                if (at(upTo, i, j) + at(edits, i, j) + at(onFrom, i + 1, j + 1) == least) {
                    partners.add(j);
                }
            }
            for (int partner : partners) {
                pairs.add(new Pair(i, partner, isTheLeast && !mayBeDeleted && partners.size() == 1));
            }
        }
        return pairs;
    }

    private int[][] costsFromTheStart(int[][] edits) {
        int[][] costs = table();
        for (int i = 0; i <= before.size(); i++) {
            for (int j = first(i); j <= last(i); j++) {
                int cost = i == 0 && j == 0 ? 0 : at(costs, i - 1, j - 1) + at(edits, i - 1, j - 1);
                cost = i > 0 ? Math.min(cost, at(costs, i - 1, j) + deletions[i - 1]) : cost;
                cost = j > 0 ? Math.min(cost, at(costs, i, j - 1) + additions[j - 1]) : cost;
                costs[i][j - first(i)] = cost;
            }
        }
        return costs;
    }

    private int[][] costsToTheEnd(int[][] edits) {
        int[][] costs = table();
        for (int i = before.size(); i >= 0; i--) {
            for (int j = last(i); j >= first(i); j--) {
                int cost = i == before.size() && j == after.size() ? 0 : at(costs, i + 1, j + 1) + at(edits, i, j);
                cost = i < before.size() ? Math.min(cost, at(costs, i + 1, j) + deletions[i]) : cost;
                cost = j < after.size() ? Math.min(cost, at(costs, i, j + 1) + additions[j]) : cost;
                costs[i][j - first(i)] = cost;
            }
        }
        return costs;
    }

    private int[][] table() {
        int[][] rows = new int[before.size() + 1][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new int[last(i) - first(i) + 1];
        }
        return rows;
    }

    private int at(int[][] table, int i, int j) {
        return i < 0 || i > before.size() || j < first(i) || j > last(i) ? NEVER : table[i][j - first(i)];
    }

    private int first(int row) {
        return Math.max(0, row - left);
    }

    private int last(int row) {
        return Math.min(after.size(), row + right);
    }
}
