package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Ground;
import dev.wits.world.scene.Scene;
import dev.wits.world.squad.Member;
import java.util.stream.IntStream;

/** Draws who holds the ground, and what squads have been told. */
record GroupPainter(Scene scene, Pen pen) {
    /** More cells than this have more patches than a frame can carry. */
    private static final int LARGEST = 128 * 128;

    /** The cells along a patch's side. */
    private static final int PATCH = 2;

    /** A lead shows in so many shades, so that most patches stay the same from frame to frame. */
    private static final int SHADES = 4;

    void drawInfluence() {
        Ground ground = scene.ground;
        if (scene.influence.isUsed() && ground.cellCount() <= LARGEST) {
            scene.influence.colors().forEach((side, color) -> {
                pen.layer("Influence");
                for (int y = 0; y + PATCH <= ground.height(); y += PATCH) {
                    for (int x = 0; x + PATCH <= ground.width(); x += PATCH) {
                        drawPatch(x, y, side, color);
                    }
                }
                pen.layer("Front line");
                IntStream.range(0, ground.cellCount())
                        .filter(cell -> scene.influence.isFront(side, cell))
                        .forEach(cell -> pen.dot(ground.centreOf(cell), 0.13, Colors.faded(color, 0.8)));
            });
        }
    }

    private void drawPatch(int x, int y, String side, int color) {
        Spot open = scene.ground.isWall(x, y) ? new Spot(x + 1, y + 1) : new Spot(x, y);
        int shade = (int) Math.min(SHADES, Math.round(scene.influence.lead(side, open)));
        if (shade > 0) {
            pen.fill(new Block(x, y, PATCH, PATCH, shade), Colors.faded(color, 0.04 + 0.04 * shade));
        }
    }

    void drawOrders() {
        for (Member member : scene.squads.members()) {
            Pawn pawn = member.pawn();
            Spot post = member.post();
            Pawn order = member.order();
            if (post != null) {
                pen.layer("Slots").ring(post, 0.5, Colors.of(pawn, 0.6));
            }
            if (order != null && pawn.spot().distanceTo(order.spot()) > 2) {
                pen.layer("Orders").arrow(pawn.spot(), order.spot(), Colors.of(pawn, 0.7));
            }
        }
    }
}
