package dev.wits.samples.stealth;

import com.jme3.system.AppSettings;
import dev.wits.debug.DebugOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lwjgl.glfw.GLFW;

/** Starts the game on the behaviours in the folder {@code ai}. */
public final class Main {
    /** The engine warns of every file format that it has no plug-in for. A logger keeps its level only while it is held. */
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        ENGINE_LOG.setLevel(Level.SEVERE);
        DebugOptions options = DebugOptions.defaults().named("Night Shift").whileStopped(GLFW::glfwPollEvents);
        Game game = new Game(Path.of("ai"), Path.of("night-shift.save"), options);

        AppSettings window = new AppSettings(true);
        window.setTitle("Night Shift");
        window.setResolution(1280, 800);
        window.setAudioRenderer(null);
        window.setGammaCorrection(false);
        Screen screen = new Screen(game);
        screen.setSettings(window);
        screen.setShowSettings(false);
        screen.setPauseOnLostFocus(false);
        screen.start();
    }
}
