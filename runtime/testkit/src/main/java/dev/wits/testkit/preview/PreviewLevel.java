package dev.wits.testkit.preview;

import dev.wits.runtime.Regions;
import dev.wits.runtime.Target;
import java.util.function.BiPredicate;

/**
 * A real level under a preview's figures. It answers along the project's axes, and in its unit.
 *
 * @param sight whether nothing of the level stands between two targets
 */
public record PreviewLevel(BiPredicate<Target, Target> sight, Regions regions) {}
