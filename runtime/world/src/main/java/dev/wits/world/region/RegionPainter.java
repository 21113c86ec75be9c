package dev.wits.world.region;

import dev.wits.runtime.Region;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Shapes;
import dev.wits.world.spatial.Frame;

/** Draws regions for the world view: a faint fill, an outline, and the name on the edge that is highest on the screen. */
public final class RegionPainter {
    private static final int FILL = 0x1239C5CF;
    private static final int OUTLINE = 0x9939C5CF;
    private static final int NAME = 0xFF39C5CF;

    /** The metres that stand for no floor or no ceiling, since a picture holds only finite numbers. */
    private static final double FAR = 1e6;

    /** How far a region must reach into a storey to show in it, in metres. */
    private static final double OVERLAP = 0.1;

    private RegionPainter() {}

    public static void draw(Regions regions, Frame frame, Shapes shapes) {
        if (regions.all().isEmpty()) {
            return;
        }
        shapes.cached(regions, still -> {
            still.layer("Regions");
            regions.all().forEach(region -> draw(region, frame, still));
        });
        shapes.layer("");
        shapes.heights(Double.NaN, Double.NaN);
    }

    private static void draw(Region region, Frame frame, Shapes shapes) {
        double low = Math.max(frame.units(-FAR), region.bottom() + frame.units(OVERLAP));
        double high = Math.min(frame.units(FAR), region.top() - frame.units(OVERLAP));
        shapes.heights(low, Math.max(low, high));
        double[] corners = region.corners();
        shapes.polygon(corners, FILL);
        double nameX = 0;
        double nameY = Double.POSITIVE_INFINITY;
        for (int i = 0, before = corners.length - 2; i < corners.length; before = i, i += 2) {
            shapes.line(corners[before], corners[before + 1], corners[i], corners[i + 1], OUTLINE);
            double middle = (corners[before + 1] + corners[i + 1]) / 2;
            if (middle < nameY) {
                nameX = (corners[before] + corners[i]) / 2;
                nameY = middle;
            }
        }
        shapes.text(nameX, nameY + frame.units(0.6), region.name(), NAME);
    }
}
