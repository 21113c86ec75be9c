package dev.wits.workspace.compare;

import java.util.Arrays;
import java.util.BitSet;

/** Finds which of a list of distinct numbers are in order. */
final class IncreasingSubsequence {
    private IncreasingSubsequence() {}

    /** Returns the indexes of those that every longest increasing subsequence has. */
    static BitSet inEveryLongestRun(int[] numbers) {
        int count = numbers.length;
        int[] mirrored = new int[count];
        Arrays.setAll(mirrored, i -> -numbers[count - 1 - i]);
        int[] upTo = longestEndingAt(numbers);
        int[] onFrom = longestEndingAt(mirrored);
        int longest = Arrays.stream(upTo).max().orElse(0);

        BitSet inSome = new BitSet();
        int[] rivals = new int[longest + 1];
        for (int i = 0; i < count; i++) {
            if (upTo[i] + onFrom[count - 1 - i] - 1 == longest) {
                inSome.set(i);
                rivals[upTo[i]]++;
            }
        }
        BitSet inEvery = new BitSet();
        inSome.stream().filter(i -> rivals[upTo[i]] == 1).forEach(inEvery::set);
        return inEvery;
    }

    private static int[] longestEndingAt(int[] numbers) {
        int[] lengths = new int[numbers.length];
        int[] lowestEnds = new int[numbers.length];
        int longest = 0;
        for (int i = 0; i < numbers.length; i++) {
            int place = -Arrays.binarySearch(lowestEnds, 0, longest, numbers[i]) - 1;
            lowestEnds[place] = numbers[i];
            lengths[i] = place + 1;
            longest = Math.max(longest, place + 1);
        }
        return lengths;
    }
}
