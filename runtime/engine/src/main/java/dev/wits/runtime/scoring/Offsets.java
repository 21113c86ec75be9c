package dev.wits.runtime.scoring;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;

/** Moves a target, in the world's axes or its own. */
record Offsets(Value x, Value y, Value z, boolean relative, Space space) {
    static Offsets of(ScoringContext offsets) {
        return new Offsets(
                offsets.value("X"), offsets.value("Y"), offsets.value("Z"), offsets.flag("Relative"), offsets.space());
    }

    /** Moves a spot, which may be the scratch one, and keeps its facing. */
    MutableTarget apply(LiveAgent agent, MutableTarget spot) {
        double fromX = spot.x();
        double fromGround = spot.ground(space);
        double fromHeight = spot.height(space);
        double facing = spot.facing();
        double ahead = x.number(agent);
        double alongY = y.number(agent);
        double alongZ = z.number(agent);
        double aside = space.ground(alongY, alongZ);
        double cos = relative ? StrictMath.cos(facing * Numbers.RADIANS_IN_A_DEGREE) : 1;
        double sin = relative ? StrictMath.sin(facing * Numbers.RADIANS_IN_A_DEGREE) : 0;
        double ground = fromGround + ahead * sin + aside * cos;
        double height = fromHeight + space.height(alongY, alongZ);
        return spot.at(fromX + ahead * cos - aside * sin, space.y(ground, height), space.z(ground, height))
                .facing(facing);
    }
}
