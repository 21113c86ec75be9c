package dev.wits.runtime.scoring;

import dev.wits.program.value.Numbers;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;

/** Moves a target, in the world's axes or its own. */
record Offsets(Value x, Value y, Value z, boolean relative) {
    static Offsets of(ScoringContext offsets) {
        return new Offsets(offsets.value("X"), offsets.value("Y"), offsets.value("Z"), offsets.flag("Relative"));
    }

    /** Moves a spot, which may be the scratch one, and keeps its facing. */
    MutableTarget apply(LiveAgent agent, MutableTarget spot) {
        double fromX = spot.x();
        double fromY = spot.y();
        double fromZ = spot.z();
        double facing = spot.facing();
        double ahead = x.number(agent);
        double aside = y.number(agent);
        double up = z.number(agent);
        double cos = relative ? StrictMath.cos(facing * Numbers.RADIANS_IN_A_DEGREE) : 1;
        double sin = relative ? StrictMath.sin(facing * Numbers.RADIANS_IN_A_DEGREE) : 0;
        return spot.at(fromX + ahead * cos - aside * sin, fromY + ahead * sin + aside * cos, fromZ + up)
                .facing(facing);
    }
}
