package dev.wits.world.crowd;

import dev.wits.runtime.Body;
import dev.wits.runtime.FaultException;
import dev.wits.world.body.Walker;

/** A body that only the game moves. It has the size and the sight that a {@link Walker} has by default. */
record PlainBody(Body body) implements Walker {
    static FaultException cannotMove() {
        return new FaultException("the kit cannot move or turn this agent; its body must implement Walker");
    }

    @Override
    public String name() {
        return body.name();
    }

    @Override
    public String side() {
        return body.side();
    }

    @Override
    public double x() {
        return body.x();
    }

    @Override
    public double y() {
        return body.y();
    }

    @Override
    public double z() {
        return body.z();
    }

    @Override
    public double facing() {
        return body.facing();
    }

    @Override
    public String role() {
        return body.role();
    }

    @Override
    public double rank() {
        return body.rank();
    }

    @Override
    public boolean hasTag(String tag) {
        return body.hasTag(tag);
    }

    @Override
    public void moveTo(double x, double y) {
        throw cannotMove();
    }

    @Override
    public void turnTo(double facing) {
        throw cannotMove();
    }
}
