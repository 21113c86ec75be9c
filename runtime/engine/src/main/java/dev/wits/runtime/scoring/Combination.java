package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input of an {@code All}, {@code Any} or {@code Not}. It is NaN where a missing subject leaves it without one. */
final class Combination extends Value {
    /** Carries a fault outwards, to make the whole choice score zero, once it is reported where it happened. */
    private static final RuntimeException REPORTED = new IllegalStateException();

    private final Consideration[] parts;
    private final boolean takesLowest;
    private final boolean negates;
    private final CompiledNode outermost;
    private final CompiledNode shown;

    Combination(ScoringContext setting, @Nullable OptionHistory option, CompiledNode outermost, CompiledNode shown) {
        super(ValueType.FLOAT);
        this.outermost = outermost;
        this.shown = shown;
        takesLowest = setting.builtIn().equals("All");
        negates = setting.builtIn().equals("Not");
        List<ScoringContext> inner = setting.parts(ScoringParts.CONSIDERATION);
        parts = new Consideration[inner.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = new Consideration(
                    inner.get(i), option, outermost, inner.get(i).source(), Double.NaN);
        }
    }

    @SuppressWarnings("ReferenceEquality") // There is only the one.
    static boolean isReported(Throwable thrown) {
        return thrown == REPORTED;
    }

    @Override
    public double number(LiveAgent agent) {
        double lowest = 1;
        double highest = parts.length == 0 ? 0 : Double.NaN;
        for (Consideration part : parts) {
            double score = scoreOf(part, agent);
            // One NaN makes the lowest NaN, but the highest only if all are.
            lowest = Math.min(lowest, score);
            highest = score > highest || Double.isNaN(highest) ? score : highest;
        }
        return takesLowest ? lowest : negates ? 1 - highest : highest;
    }

    private double scoreOf(Consideration part, LiveAgent agent) {
        double score;
        try {
            score = part.score(agent);
        } catch (Throwable thrown) {
            if (!isReported(thrown)) {
                agent.report(part.element, thrown);
            }
            Notify.combined(agent, outermost, shown, part.element, true);
            throw REPORTED;
        }
        Notify.combined(agent, outermost, shown, part.element, false);
        return score;
    }
}
