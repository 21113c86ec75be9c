package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.grid.NavGrid;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.squad.SquadMember;
import dev.wits.world.state.KitState;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws who holds the ground, and what squads have been told. */
record SquadPainter(KitState state, SpotShapes pen) {
    /** More cells than this have more patches than a frame can carry. */
    private static final int LARGEST = 128 * 128;

    /** The cells along a patch's side. */
    private static final int PATCH = 2;

    /** A lead shows in so many shades, so that most patches stay the same from frame to frame. */
    private static final int SHADES = 4;

    void drawInfluence() {
        NavGrid grid = state.grid;
        if (state.influence.isUsed() && grid.cellCount() <= LARGEST) {
            state.influence.colors().forEach((side, color) -> {
                pen.layer("Influence");
                for (int y = 0; y + PATCH <= grid.height(); y += PATCH) {
                    for (int x = 0; x + PATCH <= grid.width(); x += PATCH) {
                        drawPatch(x, y, side, color);
                    }
                }
                pen.layer("Front line");
                IntStream.range(0, grid.cellCount())
                        .filter(cell -> state.influence.isFront(side, cell))
                        .forEach(cell -> pen.dot(grid.centreOf(cell), 0.13, Colors.faded(color, 0.8)));
            });
        }
    }

    private void drawPatch(int x, int y, String side, int color) {
        Spot open = state.grid.isWall(x, y) ? new Spot(x + 1, y + 1) : new Spot(x, y);
        int shade = (int) Math.min(SHADES, Math.round(state.influence.lead(side, open)));
        if (shade > 0) {
            pen.fill(new CellRectangle(x, y, PATCH, PATCH, shade), Colors.faded(color, 0.04 + 0.04 * shade));
        }
    }

    void drawOrders(TrackedBody tracked) {
        for (SquadMember member : state.squads.members()) {
            if (member.tracked().equals(tracked)) {
                drawOrders(tracked, member.post(), member.order());
            }
        }
    }

    private void drawOrders(TrackedBody tracked, @Nullable Spot post, @Nullable TrackedBody order) {
        if (post != null) {
            pen.layer("Slots").ring(post, 0.5, Colors.of(tracked, 0.6));
        }
        if (order != null && tracked.spot().distanceTo(order.spot()) > 2) {
            pen.layer("Orders").arrow(tracked.spot(), order.spot(), Colors.of(tracked, 0.7));
        }
    }
}
