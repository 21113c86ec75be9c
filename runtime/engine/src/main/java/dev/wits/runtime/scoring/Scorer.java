package dev.wits.runtime.scoring;

import dev.wits.program.ScoreUse;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.observe.Notify;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins considerations into a score and a rank: (weight + addends) times multipliers. */
final class Scorer {
    private final Consideration[] considerations;

    /** How much of what each multiplier takes away is given back. */
    private final double compensation;

    Scorer(List<ScoringContext> settings, boolean compensate, @Nullable OptionHistory option) {
        considerations = settings.stream()
                .map(setting -> new Consideration(setting, option))
                .toArray(Consideration[]::new);
        long multipliers = Arrays.stream(considerations)
                .filter(each -> each.use == ScoreUse.MULTIPLIER)
                .count();
        compensation = compensate && multipliers > 0 ? 1 - 1.0 / (double) multipliers : 0;
    }

    /** Multiplies an entry's score by this one, and raises its rank. A fault scores zero. */
    void score(LiveAgent agent, double weight, ScoredCandidates.Entry entry) {
        double sum = weight;
        double product = 1;
        for (Consideration consideration : considerations) {
            try {
                double score = consideration.score(agent);
                double amount;
                if (consideration.use == ScoreUse.MULTIPLIER) {
                    amount = compensation == 0 ? score : score + score * (1 - score) * compensation;
                    product *= amount;
                } else if (consideration.use == ScoreUse.ADDEND) {
                    amount = score * consideration.scale.number(agent);
                    sum += amount;
                } else {
                    amount = score * consideration.scale.number(agent);
                    entry.rank = Math.max(entry.rank, amount);
                }
                Notify.joined(agent, consideration.element, consideration.use, amount);
            } catch (Throwable thrown) {
                if (Combination.isReported(thrown)) {
                    Notify.combined(agent, consideration.element, null, consideration.element, true);
                } else {
                    agent.report(consideration.element, thrown);
                }
                product = 0;
            }
        }
        entry.score *= sum * product;
    }
}
