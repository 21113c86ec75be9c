package dev.wits.samples.stealth;

import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Sphere;

/** How a person looks. It faces along its own +x, and a guard's carries a torch. */
final class Figure {
    private static final float BEAM = 5;

    final Node node = new Node();

    private final Geometry beam;

    Figure(Person person, Paints paints) {
        Geometry trunk = paints.solid(new Cylinder(2, 16, 0.36f, 0.26f, 1.3f, true, false), person.color());
        node.attachChild(trunk.rotate(FastMath.HALF_PI, 0, 0).move(0, 0.65f, 0));
        node.attachChild(paints.solid(new Sphere(12, 16, 0.26f), 0xfff0cfae).move(0, 1.54f, 0));
        node.attachChild(paints.solid(new Box(0.12f, 0.06f, 0.22f), 0xff1b1e26).move(0.2f, 1.6f, 0));
        beam = paints.glow(new Cylinder(2, 20, 1.1f, 0.05f, BEAM, false, false), 0);
        if (person.isGuard()) {
            node.attachChild(beam.rotate(0, FastMath.HALF_PI, 0).move(BEAM / 2 + 0.3f, 1.2f, 0));
        }
    }

    void show(Person person, int mood) {
        node.setLocalTranslation(person.position());
        // Headings run from +x towards +z, which is clockwise about +y.
        node.setLocalRotation(
                new Quaternion().fromAngleAxis((float) -Math.toRadians(person.facing()), Vector3f.UNIT_Y));
        node.setLocalScale(1, (float) person.height() / Controller.HEIGHT, 1);
        beam.getMaterial().setColor("Color", Paints.colorOf(mood).setAlpha(0.3f));
    }
}
