package dev.wits.samples.stealth;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;

/** Makes materials of one colour, which is given as 0xAARRGGBB. */
record Paints(AssetManager assets) {
    Material lit(int color) {
        Material material = new Material(assets, Materials.LIGHTING);
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", colorOf(color));
        material.setColor("Ambient", colorOf(color));
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        return material;
    }

    Geometry solid(Mesh shape, int color) {
        return new Geometry("solid", shape, lit(color));
    }

    /** Makes something that shines, and can be seen through. */
    Geometry glow(Mesh shape, int color) {
        Material material = new Material(assets, Materials.UNSHADED);
        material.setColor("Color", colorOf(color));
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        material.getAdditionalRenderState().setDepthWrite(false);
        Geometry glow = new Geometry("glow", shape, material);
        glow.setQueueBucket(RenderQueue.Bucket.Transparent);
        return glow;
    }

    static ColorRGBA colorOf(int color) {
        return new ColorRGBA().fromIntARGB(color);
    }
}
