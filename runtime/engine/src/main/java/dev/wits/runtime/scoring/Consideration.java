package dev.wits.runtime.scoring;

import dev.wits.program.CompiledNode;
import dev.wits.program.ScoreUse;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.CurveShape;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Measures something, and turns it into a score from 0 to 1. */
final class Consideration {
    final ScoreUse use;
    final Value scale;

    final CompiledNode element;
    private final Value measure;
    private final Value min;
    private final Value max;
    /** Min and Max, if both are constants. */
    private final double @Nullable [] range;

    private final @Nullable Curve curve;

    /** What it gives when it has no input. Inside a combination that is NaN, so that a Not cannot make it 1. */
    private final double withoutInput;

    Consideration(ScoringContext setting, @Nullable OptionHistory option) {
        this(setting, option, setting.source(), setting.source(), 0);
    }

    /**
     * Makes one that may stand inside another, or be referred to.
     *
     * @param outermost the consideration of the option or the picker that it counts towards
     * @param shown what stands for it among its siblings: itself, or a reference to it
     */
    Consideration(
            ScoringContext setting,
            @Nullable OptionHistory option,
            CompiledNode outermost,
            CompiledNode shown,
            double withoutInput) {
        this.withoutInput = withoutInput;
        Consideration named = setting.builtIn().equals("Reference")
                ? new Consideration(setting.referenced("ConsiderationName"), option, outermost, shown, withoutInput)
                : null;
        element = setting.source();
        if (element.has(BuiltInType.Trait.COMBINES)) {
            measure = new Combination(setting, option, outermost, shown);
        } else {
            measure = named == null ? ConsiderationInputs.of(setting, option) : ConsiderationInputs.by(named::score);
        }
        use = named == null || setting.has("As")
                ? ScoreUse.valueOf(setting.word("As").toUpperCase(Locale.ROOT))
                : named.use;
        scale = named == null || setting.has("Scale") ? setting.value("Scale") : named.scale;
        min = setting.value("Min");
        max = setting.value("Max");
        range = Constant.numbersOf(min, max);
        curve = setting.part(ScoringParts.CURVE).map(Curve::new).orElse(null);
    }

    double score(LiveAgent agent) {
        double input = measure.number(agent);
        double low = range == null ? min.number(agent) : range[0];
        double high = range == null ? max.number(agent) : range[1];
        double share = CurveShape.unit((input - low) / (high - low));
        double score = curve == null || Double.isNaN(input) ? share : curve.apply(share, agent);
        Notify.scored(agent, element, input, share, score);
        return Double.isNaN(input) ? withoutInput : score;
    }
}
