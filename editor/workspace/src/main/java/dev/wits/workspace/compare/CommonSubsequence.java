package dev.wits.workspace.compare;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** Lines two lists up. */
public final class CommonSubsequence {
    /** Past this many pairs, only the lists' ends are lined up. */
    private static final long MOST_PAIRS = 4_000_000;

    private CommonSubsequence() {}

    /** Gives the pairs of a longest run of items that both lists have in the same order. */
    public static <T> void common(List<T> left, List<T> right, BiPredicate<T, T> same, BiConsumer<T, T> pair) {
        int shorter = Math.min(left.size(), right.size());
        int head = 0;
        for (; head < shorter && same.test(left.get(head), right.get(head)); head++) {
            pair.accept(left.get(head), right.get(head));
        }
        int leftEnd = left.size();
        int rightEnd = right.size();
        while (Math.min(leftEnd, rightEnd) > head && same.test(left.get(leftEnd - 1), right.get(rightEnd - 1))) {
            pair.accept(left.get(--leftEnd), right.get(--rightEnd));
        }
        if ((long) (leftEnd - head) * (rightEnd - head) <= MOST_PAIRS) {
            middle(left.subList(head, leftEnd), right.subList(head, rightEnd), same, pair);
        }
    }

    private static <T> void middle(List<T> left, List<T> right, BiPredicate<T, T> same, BiConsumer<T, T> pair) {
        int[][] longest = new int[left.size() + 1][right.size() + 1];
        for (int i = left.size() - 1; i >= 0; i--) {
            for (int j = right.size() - 1; j >= 0; j--) {
                longest[i][j] = same.test(left.get(i), right.get(j))
                        ? longest[i + 1][j + 1] + 1
                        : Math.max(longest[i + 1][j], longest[i][j + 1]);
            }
        }
        int i = 0;
        int j = 0;
        while (i < left.size() && j < right.size()) {
            if (same.test(left.get(i), right.get(j))) {
                pair.accept(left.get(i++), right.get(j++));
            } else if (longest[i + 1][j] >= longest[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
    }
}
