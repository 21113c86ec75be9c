package dev.wits.world.steer;

import dev.wits.world.geometry.Vector2;
import dev.wits.world.save.SavedFields;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;

/** Keeps apart from the allies round it, goes their way, and stays among them. */
public final class Flocking extends SteeringBehavior {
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
    void steer(SteeringAgent steered) {
        TrackedBody self = steered.tracked();
        double apartX = 0;
        double apartY = 0;
        double alongX = 0;
        double alongY = 0;
        double middleX = 0;
        double middleY = 0;
        int count = 0;
        for (TrackedBody other : steered.neighbours(radius)) {
            if (radius > 0
                    && !other.equals(self)
                    && self.isAllyOf(other)
                    && !other.isProp()
                    && steered.isLevelWith(other)) {
                Vector2 towards = Vector2.between(self.spot(), other.spot());
                Vector2 push = towards.sized(Math.max(0, 1 - towards.length() / (PERSONAL * radius)));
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
        Vector2 wish = steered.course()
                .plus(new Vector2(apartX, apartY).times(2 * separation))
                .plus(new Vector2(alongX, alongY).sized(alignment))
                .plus(new Vector2(middleX, middleY).times(pull));
        ask(steered.reach(wish.sized(speed())));
    }

    @Override
    void ownFields(SavedFields saved, BodyIndex bodies) {
        radius = saved.number("radius", radius);
        separation = saved.number("separation", separation);
        alignment = saved.number("alignment", alignment);
        cohesion = saved.number("cohesion", cohesion);
    }
}
