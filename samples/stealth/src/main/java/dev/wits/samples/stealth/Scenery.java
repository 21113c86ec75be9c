package dev.wits.samples.stealth;

import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Torus;
import java.util.HashMap;
import java.util.Map;

/** Draws the depot and everyone in it. */
final class Scenery {
    private static final int GALLERY = 0xff56657f;
    private static final float SEE_THROUGH = 0.35f;

    private final Node root;
    private final Paints paints;
    private final Material gallery;
    private final Spatial loot;
    private final Map<String, Figure> figures = new HashMap<>();

    Scenery(Depot depot, Node root, AssetManager assets) {
        this.root = root;
        this.paints = new Paints(assets);
        this.gallery = paints.lit(GALLERY);
        depot.blocks.getChildren().forEach(block -> root.attachChild(painted(block.clone())));

        loot = paints.solid(new Box(0.35f, 0.25f, 0.25f), 0xffffd23d);
        root.attachChild(loot);
        Spatial door = paints.glow(new Torus(32, 6, 0.08f, 1.1f), 0xcc55e08a);
        root.attachChild(door.rotate(FastMath.HALF_PI, 0, 0).move(Heist.DOOR));
        root.addLight(new AmbientLight(ColorRGBA.White.mult(0.45f)));
        root.addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.3f).normalize(), ColorRGBA.White.mult(0.65f)));
    }

    private Spatial painted(Spatial block) {
        Depot.Part part = Depot.partOf(block);
        block.setMaterial(
                switch (part) {
                    case FLOOR -> paints.lit(0xff2c3340);
                    case WALL -> paints.lit(0xff93a0b8);
                    case STEP -> paints.lit(GALLERY);
                    case CRATE -> paints.lit(0xffa87c4f);
                    case GALLERY -> gallery;
                });
        if (part == Depot.Part.GALLERY) {
            block.setQueueBucket(RenderQueue.Bucket.Transparent);
        }
        return block;
    }

    void show(Heist heist) {
        for (Person person : heist.people()) {
            figureOf(person).show(person, Mood.of(heist.entityOf(person).agent()));
        }
        Vector3f thief = heist.thief.position();
        boolean isUnderneath = thief.y < Depot.GALLERY / 2 && thief.z < Depot.GALLERY_EDGE + 1;
        gallery.setColor("Diffuse", Paints.colorOf(GALLERY).setAlpha(isUnderneath ? SEE_THROUGH : 1));
        boolean isCarried = heist.stage() == Heist.Stage.GETTING_OUT || heist.stage() == Heist.Stage.ESCAPED;
        loot.setLocalTranslation(isCarried ? thief.add(0, 2.2f, 0) : Heist.LOOT.add(0, 0.25f, 0));
    }

    private Figure figureOf(Person person) {
        return figures.computeIfAbsent(person.name(), name -> {
            Figure figure = new Figure(person, paints);
            root.attachChild(figure.node);
            return figure;
        });
    }
}
