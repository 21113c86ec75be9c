package dev.wits.workspace.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Numbers;
import dev.wits.schema.project.FixedCurve;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.ValueEdits;

/** Writes a consideration's curve. */
public final class CurveEdits {
    private CurveEdits() {}

    /**
     * Changes a curve from one shape to another, touching only what differs between them. So a number that is an
     * expression stays one, unless it is the one that was moved.
     */
    public static Edit change(Address consideration, FixedCurve from, FixedCurve to) {
        Edit edit = ScoringEdits.ensure(consideration, ElementTemplate.of(ScoringParts.CURVE));
        boolean reshaped = from.shape() != to.shape();
        if (reshaped) {
            edit = edit.then(curve ->
                    ValueEdits.set(Address.of(curve), "Type", to.shape().type()));
        }
        for (String name : FixedCurve.NUMBERS) {
            if (reshaped || from.number(name) != to.number(name)) {
                String text = to.number(name) == FixedCurve.IDENTITY.number(name) ? "" : Numbers.text(to.number(name));
                edit = edit.then(curve -> ValueEdits.set(Address.of(curve), name, text));
            }
        }
        return edit.then(curve -> ScoringEdits.setPoints(Address.of(curve), to.points()))
                .labelled("Change curve");
    }

    /** Writes one of its numbers as it was typed. */
    public static Edit setNumber(Address consideration, String name, String text) {
        return ScoringEdits.ensure(consideration, ElementTemplate.of(ScoringParts.CURVE))
                .then(curve -> ValueEdits.set(Address.of(curve), name, text))
                .labelled("Change curve");
    }
}
