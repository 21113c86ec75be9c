package dev.wits.world.mesh.bake;

import dev.wits.runtime.Up;
import dev.wits.world.mesh.tile.BodySize;
import java.util.ArrayList;
import java.util.List;

/**
 * All that decides a navmesh, but for the triangles. {@code NavmeshSettings} says what each part means, and has the
 * defaults.
 */
public record BakeSettings(
        Up up,
        double unitsPerMetre,
        List<BodySize> sizes,
        double slope,
        double jumpDown,
        double jumpUp,
        double jumpAcross,
        double gravity,
        int voxelsPerRadius) {
    public static final int MAX_SIZES = 8;

    public BakeSettings {
        sizes = List.copyOf(sizes);
        if (sizes.isEmpty() || sizes.size() > MAX_SIZES) {
            throw new IllegalArgumentException(
                    "a navmesh is for from 1 to " + MAX_SIZES + " sizes of body, not " + sizes.size());
        }
        for (BodySize size : sizes) {
            double height = size.height();
            require("the height", height, height >= 1e-4 && height <= 1e6, "from 0.0001 to 1,000,000");
            require(
                    "the radius",
                    size.radius(),
                    size.radius() >= height / 50 && size.radius() <= height * 10,
                    "from a fiftieth of the height to ten times the height");
            require(
                    "the climb",
                    size.climb(),
                    size.climb() >= 0 && size.climb() < height,
                    "from 0 to below the height");
            require("the jump down", jumpDown, jumpDown >= 0 && jumpDown <= 100 * height, "from 0 to 100 heights");
            require("the jump up", jumpUp, jumpUp >= 0 && jumpUp <= 100 * height, "from 0 to 100 heights");
            require(
                    "the jump across",
                    jumpAcross,
                    jumpAcross >= 0 && jumpAcross <= 100 * size.radius(),
                    "from 0 to 100 radii");
        }
        require("units per metre", unitsPerMetre, unitsPerMetre >= 1e-6 && unitsPerMetre <= 1e6, "more than 0");
        require("the slope", slope, slope >= 0 && slope <= 80, "from 0 to 80 degrees");
        require("gravity", gravity, gravity >= 1e-9 && Double.isFinite(gravity), "more than 0");
        require("voxels per radius", voxelsPerRadius, voxelsPerRadius >= 2 && voxelsPerRadius <= 8, "from 2 to 8");
    }

    private static void require(String setting, Number value, boolean isRight, String range) {
        if (!isRight) {
            throw new IllegalArgumentException(setting + " must be " + range + ", not " + value);
        }
    }

    /** Takes settings whose lengths are in the game's unit, and returns them with lengths in metres. */
    BakeSettings inMetres() {
        double per = unitsPerMetre;
        List<BodySize> scaled = sizes.stream()
                .map(size -> new BodySize(size.height() / per, size.radius() / per, size.climb() / per))
                .toList();
        return new BakeSettings(
                up, per, scaled, slope, jumpDown / per, jumpUp / per, jumpAcross / per, gravity / per, voxelsPerRadius);
    }

    /** Takes settings whose lengths are in metres, and says which of them are probably slips, in the game's unit. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        for (BodySize size : sizes) {
            if (size.radius() > size.height()) {
                doubts.add("a body's radius of " + shown(size.radius()) + " is more than its height of "
                        + shown(size.height()) + "; the height is given first");
            }
        }
        doubtJump("jump down", jumpDown, doubts);
        doubtJump("jump up", jumpUp, doubts);
        doubtJump("jump across", jumpAcross, doubts);
        return doubts;
    }

    private void doubtJump(String setting, double length, List<String> doubts) {
        double climb = sizes.stream().mapToDouble(BodySize::climb).min().orElseThrow();
        if (length > 0 && length <= climb) {
            doubts.add("the " + setting + " of " + shown(length) + " is no more than the climb of " + shown(climb)
                    + ", so it is too small to use; give it in the game's unit, or 0 for none");
        }
    }

    private float shown(double metres) {
        return (float) (metres * unitsPerMetre);
    }

    boolean hasJumps() {
        return jumpDown + jumpUp + jumpAcross > 0;
    }
}
