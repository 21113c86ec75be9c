package dev.wits.workspace.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.merge.Merge;
import dev.wits.workspace.merge.MergeNode;
import dev.wits.workspace.merge.MergeTree;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Merges random edits, and compares each clean result with the merge that the elements' true identities give.
 *
 * <p>Different histories can leave the same three files: to delete a node and add its copy elsewhere is to move it. No
 * merger can be right for both, so a result that is not the true one passes in just one case: it is the true merge of a
 * history with strictly fewer steps and the same files. Where two histories are as short, the merger must conflict.
 */
class RandomMergesTest {
    private static final long FIRST_SEED = Long.getLong("wits.merges.seed", 0);
    private static final int MERGES = Integer.getInteger("wits.merges", 10_000);

    private enum Outcome {
        RIGHT,
        RIGHT_FOR_A_SHORTER_HISTORY,
        TRUE_CONFLICT,
        CONFLICT_OUT_OF_DOUBT,
        WRONG
    }

    private record Trial(long seed, Outcome outcome, String filesIfWrong) {}

    @Test
    void withoutIdsNoMergeIsSilentlyWrongAndMostAreClean() {
        Map<Outcome, Integer> counts = run(MERGES, false);

        assertThat(counts.get(Outcome.CONFLICT_OUT_OF_DOUBT)).isLessThan(MERGES / 5);
        assertThat(counts.get(Outcome.RIGHT_FOR_A_SHORTER_HISTORY)).isLessThan(MERGES / 100);
    }

    @Test
    void withIdsFewConflictsAreNeedless() {
        Map<Outcome, Integer> counts = run(MERGES / 10, true);

        assertThat(counts.get(Outcome.CONFLICT_OUT_OF_DOUBT)).isLessThan(MERGES / 100);
    }

    private static Map<Outcome, Integer> run(int merges, boolean withIds) {
        Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
        Stream.of(Outcome.values()).forEach(outcome -> counts.put(outcome, 0));
        // The rest of the build waits for this test, so it takes every core.
        List<Trial> trials = LongStream.range(FIRST_SEED, FIRST_SEED + merges)
                .parallel()
                .mapToObj(seed -> trial(seed, withIds))
                .toList();
        trials.forEach(trial -> counts.merge(trial.outcome(), 1, Integer::sum));
        System.out.println((withIds ? "With ids: " : "Without ids: ") + counts);
        assertThat(trials).filteredOn(trial -> trial.outcome() == Outcome.WRONG).isEmpty();
        return counts;
    }

    private static Trial trial(long seed, boolean withIds) {
        RandomEdits edits = new RandomEdits(seed, withIds);
        Draft base = edits.file();
        Draft ours = edits.edited(base);
        Draft theirs = edits.edited(base);
        Outcome outcome = judge(base, ours, theirs);
        return new Trial(seed, outcome, outcome == Outcome.WRONG ? base.xml() + ours.xml() + theirs.xml() : "");
    }

    private static Outcome judge(Draft base, Draft ours, Draft theirs) {
        List<Document> files = Stream.of(base, ours, theirs)
                .map(draft -> Document.of("file", draft.xml()))
                .toList();
        Merge merge = Merge.of(files.get(0), files.get(1), files.get(2));
        Element result = merge.result().root().orElseThrow();
        TrueMerge truth = new TrueMerge(new Version(base), new Version(ours), new Version(theirs));
        if (!merge.isClean()) {
            return truth.conflicts() ? Outcome.TRUE_CONFLICT : Outcome.CONFLICT_OUT_OF_DOUBT;
        }
        if (truth.gives(result)) {
            return Outcome.RIGHT;
        }
        boolean isExplained = otherHistories(base, ours, theirs, files).stream()
                .anyMatch(other -> other.steps() < truth.steps() && other.gives(result));
        return isExplained ? Outcome.RIGHT_FOR_A_SHORTER_HISTORY : Outcome.WRONG;
    }

    /** The merger's own matches only propose histories, for one side or both. The oracle counts and merges them. */
    private static List<TrueMerge> otherHistories(Draft base, Draft ours, Draft theirs, List<Document> files) {
        List<Element> roots =
                files.stream().map(file -> file.root().orElseThrow()).toList();
        MergeTree tree = new MergeTree(roots.get(0), roots.get(1), roots.get(2), new Fingerprints());
        Map<MergeNode, Integer> identities = new HashMap<>();
        learn(base, roots.get(0), tree, identities);
        List<TrueMerge> histories = new ArrayList<>();
        for (Draft mine : List.of(ours, read(roots.get(1), tree, identities))) {
            for (Draft other : List.of(theirs, read(roots.get(2), tree, identities))) {
                histories.add(new TrueMerge(new Version(base), new Version(mine), new Version(other)));
            }
        }
        return histories;
    }

    private static void learn(Draft draft, Element element, MergeTree tree, Map<MergeNode, Integer> identities) {
        identities.put(tree.of(element), draft.identity);
        for (int i = 0; i < draft.children.size(); i++) {
            learn(draft.children.get(i), element.children().get(i), tree, identities);
        }
    }

    private static Draft read(Element element, MergeTree tree, Map<MergeNode, Integer> identities) {
        int identity = identities.computeIfAbsent(tree.of(element), added -> Integer.MAX_VALUE - identities.size());
        Draft draft = new Draft(identity, element.tag());
        element.attributes().forEach(attribute -> draft.with(attribute.name(), attribute.value()));
        element.children().forEach(child -> draft.holding(read(child, tree, identities)));
        return draft;
    }
}
