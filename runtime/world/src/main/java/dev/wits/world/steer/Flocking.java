package dev.wits.world.steer;

import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.save.SavedFields;

/** Keeps apart from the allies round it, goes their way, and stays among them. */
public final class Flocking extends Urge {
    /** Those nearer than this share of the radius are too near. */
    private static final double PERSONAL = 0.45;

    private double radius;
    private double separation;
    private double alignment;
    private double cohesion;

    public void mix(double metres, double apart, double along, double together) {
        radius = metres;
        separation = apart;
        alignment = along;
        cohesion = together;
    }

    @Override
    void steer(Helm helm) {
        Pawn self = helm.pawn();
        double apartX = 0;
        double apartY = 0;
        double alongX = 0;
        double alongY = 0;
        double middleX = 0;
        double middleY = 0;
        int count = 0;
        for (Pawn other : helm.neighbours(radius)) {
            if (radius > 0 && !other.equals(self) && self.isAllyOf(other) && !other.isProp()) {
                Arrow towards = Arrow.between(self.spot(), other.spot());
                Arrow push = towards.sized(Math.max(0, 1 - towards.length() / (PERSONAL * radius)));
                apartX -= push.x();
                apartY -= push.y();
                alongX += other.velocityX();
                alongY += other.velocityY();
                middleX += towards.x();
                middleY += towards.y();
                count++;
            }
        }
        double pull = count > 0 ? cohesion / (count * radius) : 0;
        Arrow wish = helm.course()
                .plus(new Arrow(apartX, apartY).times(2 * separation))
                .plus(new Arrow(alongX, alongY).sized(alignment))
                .plus(new Arrow(middleX, middleY).times(pull));
        ask(helm.reach(wish.sized(speed())));
    }

    @Override
    void ownFields(SavedFields saved, Crowd crowd) {
        radius = saved.number("radius", radius);
        separation = saved.number("separation", separation);
        alignment = saved.number("alignment", alignment);
        cohesion = saved.number("cohesion", cohesion);
    }
}
