package dev.wits.world.mesh.tile;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Spot;

/**
 * A way from one place to another, in that direction, other than by walking.
 *
 * @param name empty for a jump
 * @param seconds how long it takes
 * @param rise how far the top of a jump is above its higher end
 */
public record MeshLink(String name, LinkKind kind, Spot from, Spot to, double seconds, double rise) {
    public MeshLink {
        if (!(seconds >= 0 && rise >= 0) || !Double.isFinite(seconds + rise)) {
            throw new IllegalArgumentException("The link '" + name + "' must take 0 seconds or more, not " + seconds);
        }
        if (!Double.isFinite(from.x() + from.y() + from.z() + to.x() + to.y() + to.z())) {
            throw new IllegalArgumentException("The ends of the link '" + name + "' must be finite numbers");
        }
    }

    public static MeshLink teleport(String name, Spot from, Spot to, double seconds) {
        return new MeshLink(name, LinkKind.TELEPORT, from, to, seconds, 0);
    }

    public static MeshLink passage(String name, Spot from, Spot to, double seconds) {
        return new MeshLink(name, LinkKind.PASSAGE, from, to, seconds, 0);
    }

    /** Returns a jump that takes as long as rising and falling so far does. */
    public static MeshLink jump(LinkKind kind, Spot from, Spot to, double rise, double gravity) {
        double fall = rise + Math.abs(to.z() - from.z());
        return new MeshLink("", kind, from, to, Math.sqrt(2 * rise / gravity) + Math.sqrt(2 * fall / gravity), rise);
    }

    /** Returns where the feet are after a share of its time, from 0 to 1. */
    public Spot at(double share) {
        return share >= 1 ? to : new Spot(xAt(share), yAt(share), zAt(share));
    }

    public double xAt(double share) {
        return from.x() + (to.x() - from.x()) * progress(share);
    }

    public double yAt(double share) {
        return from.y() + (to.y() - from.y()) * progress(share);
    }

    public double zAt(double share) {
        if (!kind.isJump() || share <= 0 || share >= 1) {
            return from.z() + (to.z() - from.z()) * progress(share);
        }
        double top = Math.max(from.z(), to.z()) + rise;
        double up = Math.sqrt(top - from.z());
        double sinceTop = share * (up + Math.sqrt(top - to.z())) - up;
        return top - sinceTop * sinceTop;
    }

    /** A jump down moves out early and a jump up moves in late, which clears the ledge without a long leap. */
    private double progress(double share) {
        double time = Math.max(0, Math.min(1, share));
        return switch (kind) {
            case JUMP_DOWN -> time * (2 - time);
            case JUMP_UP -> time * time;
            case JUMP_ACROSS, PASSAGE -> time;
            case TELEPORT -> time < 1 ? 0 : 1;
        };
    }

    public void save(StateWriter out) {
        out.put("name", name).put("kind", kind.name()).put("seconds", seconds).put("rise", rise);
        out.put("ends", new double[] {from.x(), from.y(), from.z(), to.x(), to.y(), to.z()});
    }

    public static MeshLink restore(StateReader in) {
        double[] ends = in.numbers("ends");
        if (ends.length != 6) {
            throw new IllegalArgumentException("A link's ends have 6 numbers, not " + ends.length);
        }
        return new MeshLink(
                in.text("name"),
                LinkKind.valueOf(in.text("kind")),
                new Spot(ends[0], ends[1], ends[2]),
                new Spot(ends[3], ends[4], ends[5]),
                in.number("seconds"),
                in.number("rise"));
    }
}
