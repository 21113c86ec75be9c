package dev.wits.samples.stealth;

import dev.wits.Library;
import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import dev.wits.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** The round that is being played, its saves, and the debug server that the editor attaches to. */
final class Game implements AutoCloseable {
    final Depot depot = new Depot();

    private final Path folder;
    private final Path saveFile;
    private final DebugOptions options;
    private final Level level;
    private Heist heist;
    private DebugServer server;

    Game(Path folder, Path saveFile, DebugOptions options) throws IOException {
        this.folder = folder;
        this.saveFile = saveFile;
        this.options = options;
        Library library = load();
        level = depot.bake(library);
        heist = new Heist(library, depot, level);
        heist.begin();
        server = DebugServer.start(heist.simulation, options);
    }

    /** Each round reads the files again, so that it has what designers have changed. */
    private Library load() {
        return Heist.builder().load(folder).build();
    }

    Heist heist() {
        return heist;
    }

    void restart() throws IOException {
        Heist next = new Heist(load(), depot, level);
        next.begin();
        play(next);
    }

    void save() throws IOException {
        Path draft = Files.write(saveFile.resolveSibling(saveFile.getFileName() + ".new"), heist.simulation.save());
        Files.move(draft, saveFile, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns what did not carry over. If it throws, the round that is being played goes on. */
    List<String> restore() throws IOException {
        Heist next = new Heist(load(), depot, level);
        List<String> lost = next.resume(Files.readAllBytes(saveFile));
        play(next);
        return lost;
    }

    private void play(Heist next) throws IOException {
        server.close();
        heist = next;
        server = DebugServer.start(next.simulation, options);
    }

    @Override
    public void close() {
        server.close();
    }
}
