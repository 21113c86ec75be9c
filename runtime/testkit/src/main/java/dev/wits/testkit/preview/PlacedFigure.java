package dev.wits.testkit.preview;

import dev.wits.program.value.Space;
import dev.wits.runtime.Body;
import org.jspecify.annotations.Nullable;

/** A figure of the map as a behaviour sees it: along its project's axes, and in that project's unit. */
record PlacedFigure(PreviewBody figure, Space space) implements Body {
    /** Returns the figure that a body stands for, or null for that of a place. */
    static @Nullable PreviewBody figureOf(@Nullable Body body) {
        return body instanceof PlacedFigure placed ? placed.figure : null;
    }

    @Override
    public String name() {
        return figure.name();
    }

    @Override
    public String side() {
        return figure.side();
    }

    @Override
    public double x() {
        return space.units(figure.x());
    }

    @Override
    public double y() {
        return space.units(space.y(figure.y(), figure.elevation()));
    }

    @Override
    public double z() {
        return space.units(space.z(figure.y(), figure.elevation()));
    }

    @Override
    public double facing() {
        return figure.facing();
    }

    @Override
    public boolean hasTag(String tag) {
        return figure.hasTag(tag);
    }

    @Override
    public String role() {
        return figure.role();
    }

    @Override
    public double rank() {
        return figure.rank();
    }
}
