package dev.wits.schema.project;

import dev.wits.program.ScoreUse;

/**
 * What one consideration made of its input, as the runtime reports it and a diagram shows it.
 *
 * @param input what it measured, or NaN if its subject was missing
 * @param share where that lies between Min and Max, from 0 to 1
 * @param score what its curve made of that
 * @param amount what it multiplied by, added, or raised the rank to
 */
public record ConsiderationReading(
        FixedCurve curve, double input, double share, double score, ScoreUse use, double amount) {}
