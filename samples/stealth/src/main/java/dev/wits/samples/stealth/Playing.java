package dev.wits.samples.stealth;

import com.jme3.app.Application;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import dev.wits.runtime.LoadException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the keys, and ticks the game at a steady rate whatever the frame rate is. */
final class Playing extends AbstractAppState implements ActionListener {
    /** After a stop in the debugger, the game goes on from where it was rather than leaping ahead. */
    private static final float LONGEST_FRAME = 0.2f;

    private enum Key {
        LEFT(KeyInput.KEY_A, KeyInput.KEY_LEFT),
        RIGHT(KeyInput.KEY_D, KeyInput.KEY_RIGHT),
        UP(KeyInput.KEY_W, KeyInput.KEY_UP),
        DOWN(KeyInput.KEY_S, KeyInput.KEY_DOWN),
        RUN(KeyInput.KEY_LSHIFT, KeyInput.KEY_RSHIFT),
        CREEP(KeyInput.KEY_C, KeyInput.KEY_LCONTROL),
        SAVE(KeyInput.KEY_F5, KeyInput.KEY_5),
        RESTORE(KeyInput.KEY_F9, KeyInput.KEY_9),
        RESTART(KeyInput.KEY_R, KeyInput.KEY_RETURN),
        OVERLAY(KeyInput.KEY_TAB, KeyInput.KEY_O);

        final int usual;
        final int other;

        Key(int usual, int other) {
            this.usual = usual;
            this.other = other;
        }
    }

    private final Game game;
    private final Scenery scenery;
    private final Hud hud;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private float unplayed;

    Playing(Game game, Scenery scenery, Hud hud) {
        this.game = game;
        this.scenery = scenery;
        this.hud = hud;
    }

    @Override
    public void initialize(AppStateManager states, Application application) {
        super.initialize(states, application);
        for (Key key : Key.values()) {
            application.getInputManager().addMapping(key.name(), new KeyTrigger(key.usual), new KeyTrigger(key.other));
            application.getInputManager().addListener(this, key.name());
        }
    }

    @Override
    public void onAction(String name, boolean pressed, float seconds) {
        Key key = Key.valueOf(name);
        if (!pressed) {
            held.remove(key);
            return;
        }
        try {
            press(key);
        } catch (NoSuchFileException unsaved) {
            hud.say("There is no save yet");
        } catch (IOException | LoadException | IllegalArgumentException failure) {
            hud.say(String.valueOf(failure.getMessage()));
        }
    }

    private void press(Key key) throws IOException {
        switch (key) {
            case SAVE -> {
                if (!game.heist().isOver()) {
                    game.save();
                    hud.say("Saved");
                }
            }
            case RESTORE -> {
                List<String> lost = game.restore();
                hud.say(lost.isEmpty() ? "Restored" : "Restored, but:\n" + String.join("\n", lost));
            }
            case RESTART -> {
                game.restart();
                hud.say("");
            }
            case OVERLAY -> hud.showNextDetails(game.heist());
            default -> held.add(key);
        }
    }

    @Override
    public void update(float seconds) {
        Heist heist = game.heist();
        for (unplayed += Math.min(LONGEST_FRAME, seconds); unplayed >= Heist.TICK; unplayed -= Heist.TICK) {
            heist.tick(axis(Key.LEFT, Key.RIGHT), axis(Key.UP, Key.DOWN), stride());
        }
        scenery.show(heist);
        hud.show(heist, seconds);
    }

    private float axis(Key less, Key more) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }

    private Stride stride() {
        if (held.contains(Key.RUN)) {
            return Stride.RUN;
        }
        return held.contains(Key.CREEP) ? Stride.CREEP : Stride.WALK;
    }
}
