package dev.wits.samples.stealth;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;

/** The window, which looks down on the depot from its near side. */
final class Screen extends SimpleApplication {
    private final Game game;

    Screen(Game game) {
        super(new AppState[0]);
        this.game = game;
    }

    @Override
    public void simpleInitApp() {
        cam.setFrustumPerspective(40, (float) cam.getWidth() / cam.getHeight(), 1, 100);
        cam.setLocation(new Vector3f(0, 27, 30));
        cam.lookAt(new Vector3f(0, 0, 0.5f), Vector3f.UNIT_Y);
        viewPort.setBackgroundColor(new ColorRGBA(0.05f, 0.06f, 0.09f, 1));

        Hud hud = new Hud(guiNode, guiFont, cam);
        stateManager.attach(new Playing(game, new Scenery(game.depot, rootNode, assetManager), hud));
    }

    @Override
    public void destroy() {
        game.close();
        super.destroy();
    }
}
