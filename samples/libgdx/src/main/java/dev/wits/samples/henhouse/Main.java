package dev.wits.samples.henhouse;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.wits.Library;
import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** Starts the game on its bundle or, with {@code --dev}, on the folder {@code ai} with a debug server. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        if (!List.of(arguments).contains("--dev")) {
            play(new Yard(shipped(), System.nanoTime()), () -> {});
            return;
        }
        Development development = new Development(Path.of("ai"));
        Yard yard = new Yard(development.library(), 1);
        DebugOptions options = DebugOptions.defaults().named("Henhouse").whileStopped(GLFW::glfwPollEvents);
        try (DebugServer server = DebugServer.start(yard.simulation, options)) {
            System.out.println("The editor can attach, on port " + server.port());
            play(yard, () -> development.reloadIfChanged(yard.simulation));
        }
    }

    static Library shipped() throws IOException {
        try (InputStream bundle = requireNonNull(Main.class.getResourceAsStream("/ai.json"))) {
            return Actions.builder().load("ai.json", bundle).build();
        }
    }

    private static void play(Yard yard, Runnable betweenTicks) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Henhouse");
        window.setWindowedMode(Screen.WIDTH, Screen.HEIGHT);
        window.setResizable(false);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        // It runs until the window is closed.
        new Lwjgl3Application(new Screen(yard, betweenTicks), window);
    }
}
