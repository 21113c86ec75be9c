package dev.wits.samples.stealth;

import com.jme3.math.Vector3f;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Param;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Walker;

/** The thief or a guard. */
final class Person implements Walker, Saveable {
    private static final double CROUCHED_HEIGHT = 1.1;

    final Controller controller;

    @PropertyType(help = "Whether they are crouching.")
    boolean crouching;

    /** Whether the kit has moved them along a jump in this tick, which gravity must then leave alone. */
    boolean carried;

    private final String name;
    private final boolean guard;
    private double facing;

    Person(String name, boolean guard, Controller controller) {
        this.name = name;
        this.guard = guard;
        this.controller = controller;
    }

    @ActionType(help = "Crouches, or stands up again.", summary = "{Down}")
    void crouch(@Param(value = "Down", byDefault = "true") boolean down) {
        crouching = down;
    }

    boolean isGuard() {
        return guard;
    }

    Vector3f position() {
        return controller.position;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String side() {
        return guard ? "Guards" : "Thieves";
    }

    @Override
    public double x() {
        return position().x;
    }

    @Override
    public double y() {
        return position().y;
    }

    @Override
    public double z() {
        return position().z;
    }

    @Override
    public double facing() {
        return facing;
    }

    @Override
    public void moveTo(double x, double z) {
        moveTo(x, y(), z);
    }

    @Override
    public void moveTo(double x, double y, double z) {
        position().set((float) x, (float) y, (float) z);
        controller.velocity.zero();
        carried = true;
    }

    @Override
    public void turnTo(double degrees) {
        facing = degrees;
    }

    @Override
    public double radius() {
        return Controller.RADIUS;
    }

    @Override
    public double height() {
        return crouching ? CROUCHED_HEIGHT : Controller.HEIGHT;
    }

    @Override
    public int color() {
        return guard ? 0xff4f8fe8 : 0xffe8792b;
    }

    @Override
    public void save(StateWriter out) {
        Vector3f velocity = controller.velocity;
        out.put("position", new double[] {x(), y(), z()})
                .put("velocity", new double[] {velocity.x, velocity.y, velocity.z})
                .put("facing", facing)
                .put("crouching", crouching);
    }

    @Override
    public void restore(StateReader in) {
        position().set(vectorOf(in.numbers("position")));
        controller.velocity.set(vectorOf(in.numbers("velocity")));
        facing = in.number("facing");
        crouching = in.bool("crouching");
    }

    private static Vector3f vectorOf(double[] numbers) {
        return new Vector3f((float) numbers[0], (float) numbers[1], (float) numbers[2]);
    }
}
