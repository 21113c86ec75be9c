package dev.wits.world.reservations;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Why a search passed over a slot that was of the right kind. */
enum Refusal {
    TOO_FAR(1, "beyond Radius"),
    HELD(2, "held already"),
    UNREACHED(4, "out of reach when it last tried"),
    TAG(8, "only for those with a Tag that it lacks"),
    THING(16, "refused to it by the thing's For"),
    GAME(32, "refused to it by the game's rule");

    /** Worded beforehand for each set of refusals, since an agent may search in vain on every tick. */
    private static final List<String> SENTENCES =
            IntStream.range(0, 1 << values().length).mapToObj(Refusal::word).toList();

    final int bit;
    private final String wording;

    Refusal(int bit, String wording) {
        this.bit = bit;
        this.wording = wording;
    }

    static String sentenceFor(int bits) {
        return SENTENCES.get(bits);
    }

    private static String word(int bits) {
        return Stream.of(values())
                .filter(refusal -> (bits & refusal.bit) != 0)
                .map(refusal -> refusal.wording)
                .collect(Collectors.joining(", or ", "Every slot that would do is ", ""));
    }
}
