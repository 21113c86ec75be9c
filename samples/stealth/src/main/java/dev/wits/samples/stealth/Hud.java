package dev.wits.samples.stealth;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words on the screen: the goal, the keys, and what each guard is doing. */
final class Hud {
    private static final String KEYS =
            "WASD move     Shift run     C creep     F5 save     F9 restore     R restart     Tab next guard";
    private static final float MARGIN = 14;
    private static final float NOTICE_SECONDS = 3;

    private final Overlay overlay = new Overlay("sure", "lead");
    private final Node layer;
    private final BitmapFont font;
    private final Camera camera;
    private final BitmapText headline;
    private final BitmapText details;
    private final Map<String, BitmapText> labels = new HashMap<>();
    private String notice = "";
    private float noticeLeft;

    /** The number of the guard whose details show, from 1, or 0 for none. */
    private int detailed;

    Hud(Node layer, BitmapFont font, Camera camera) {
        this.layer = layer;
        this.font = font;
        this.camera = camera;
        headline = newText();
        headline.setLocalTranslation(MARGIN, camera.getHeight() - MARGIN, 0);
        details = newText();
        details.setLocalTranslation(MARGIN, camera.getHeight() - MARGIN - 3 * headline.getLineHeight(), 0);
        BitmapText keys = newText();
        keys.setText(KEYS);
        keys.setLocalTranslation(MARGIN, MARGIN + keys.getLineHeight(), 0);
    }

    private BitmapText newText() {
        BitmapText text = new BitmapText(font);
        layer.attachChild(text);
        return text;
    }

    void say(String words) {
        notice = words;
        noticeLeft = NOTICE_SECONDS;
    }

    void showNextDetails(Heist heist) {
        detailed = (detailed + 1) % (heist.simulation.agents().size() + 1);
    }

    void show(Heist heist, float seconds) {
        noticeLeft -= seconds;
        headline.setText(goalOf(heist.stage()) + (noticeLeft > 0 ? "\n" + notice : ""));
        List<Agent> guards = heist.simulation.agents();
        details.setText(detailed == 0 ? "" : overlay.text(guards.get(detailed - 1)));
        for (Agent guard : guards) {
            BitmapText label = labels.computeIfAbsent(guard.name(), name -> newText());
            label.setText(overlay.label(guard));
            label.setColor(Paints.colorOf(Mood.of(guard)));
            Vector3f head = camera.getScreenCoordinates(
                    guard.body(Person.class).position().add(0, Controller.HEIGHT + 0.4f, 0));
            label.setLocalTranslation(
                    Math.round(head.x - label.getLineWidth() / 2), Math.round(head.y + label.getHeight()), 0);
        }
    }

    private static String goalOf(Heist.Stage stage) {
        return switch (stage) {
            case BREAKING_IN -> "Take the gold from the gallery. Running is loud.";
            case GETTING_OUT -> "Now get back to the green ring.";
            case ESCAPED -> "You got away. Press R to play again.";
            case CAUGHT -> "Caught! Press R to play again, or F9 for your save.";
        };
    }
}
