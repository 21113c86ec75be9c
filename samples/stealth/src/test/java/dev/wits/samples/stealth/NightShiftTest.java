package dev.wits.samples.stealth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.math.Vector3f;
import dev.wits.Library;
import dev.wits.debug.DebugOptions;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Overlay;
import dev.wits.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NightShiftTest {
    private static final Path AI = Path.of("ai");
    private static final Library LIBRARY = Heist.builder().load(AI).build();
    private static final Depot DEPOT = new Depot();
    private static final Level LEVEL = DEPOT.bake(LIBRARY);

    private final Heist heist = new Heist(LIBRARY, DEPOT, LEVEL);
    private final List<Fault> faults = new ArrayList<>();

    @BeforeEach
    void begin() {
        heist.simulation.onFault(faults::add);
        heist.begin();
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(faults).isEmpty();
    }

    @Test
    void thePaletteIsCurrent() throws IOException {
        Path file = AI.resolve("palette.wits.xml");
        if (Boolean.getBoolean("wits.update")) {
            Files.writeString(file, Heist.builder().palette());
        }
        assertThat(file).hasContent(Heist.builder().palette());
    }

    @Test
    void aGuardPatrolsBothStoreys() {
        Person guard = heist.person("rounds");

        waitUntil(() -> guard.y() > 3 && guard.z() < -9);
        waitUntil(() -> guard.y() == 0 && guard.z() < -7);

        assertThat(heist.simulation.agents()).allMatch(agent -> agent.isIn("Patrol"));
    }

    @Test
    void aGuardUpstairsHearsRunningJumpsDownChasesLosesTheThiefAndSearches() {
        Person guard = heist.person("gallery");
        Agent mind = heist.entityOf(guard).agent();
        heist.simulation.remove(heist.entityOf(heist.person("floor")));
        heist.simulation.remove(heist.entityOf(heist.person("rounds")));

        lureTheGuardOffTheGallery();
        assertThat(guard.x()).as("far from the stairs").isPositive();
        waitUntil(() -> mind.isIn("Chase") && guard.y() == 0);
        assertThat(new Overlay().label(mind)).isEqualTo("Chase: MoveTo");

        heist.thief.position().set(Heist.DOOR);
        waitUntil(() -> mind.isIn("Search"));
        waitUntil(() -> mind.isIn("Patrol"));
        waitUntil(() -> guard.y() > 3);
        assertThat(heist.stage()).isEqualTo(Heist.Stage.BREAKING_IN);
    }

    @Test
    void aThiefWhoStandsInPlainSightIsCaught() {
        heist.thief.position().set(5, Depot.GALLERY, -6.3f);

        waitUntil(() -> heist.stage() == Heist.Stage.CAUGHT);
    }

    @Test
    void theFloorHidesAThiefWhoCreepsUnderAGuard() {
        heist.thief.position().set(6, 0, -5.6f);
        Agent above = heist.entityOf(heist.person("gallery")).agent();

        for (int tick = 0; tick < 180; tick++) {
            heist.tick(-1, 0, Stride.CREEP);
            assertThat(above.isIn("Patrol")).isTrue();
        }
    }

    @Test
    void aSaveInTheMiddleOfAJumpGoesOnExactly() {
        lureTheGuardOffTheGallery();
        Heist twin = new Heist(LIBRARY, DEPOT, LEVEL);

        assertThat(twin.resume(heist.simulation.save())).isEmpty();

        for (int tick = 0; tick < 600; tick++) {
            heist.tick(-1, 0.2f, Stride.RUN);
            twin.tick(-1, 0.2f, Stride.RUN);
            assertThat(placesIn(twin)).isEqualTo(placesIn(heist));
        }
        assertThat(twin.stage()).isEqualTo(heist.stage());
    }

    @Test
    void aSaveFileComesBackAndADamagedOneLeavesTheRoundAsItIs(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("save");
        try (Game game = new Game(AI, file, DebugOptions.defaults().stateFolder(folder))) {
            game.heist().tick(1, 0, Stride.RUN);
            List<Vector3f> saved = placesIn(game.heist());
            game.save();
            game.restart();

            assertThat(game.restore()).isEmpty();
            Files.writeString(file, "damaged");
            assertThatThrownBy(game::restore).isInstanceOf(IllegalArgumentException.class);

            assertThat(placesIn(game.heist())).isEqualTo(saved);
        }
    }

    /** Runs to and fro out of sight, and returns with the gallery's guard in the air. */
    private void lureTheGuardOffTheGallery() {
        heist.thief.position().set(14.5f, 0, 1.5f);
        Person guard = heist.person("gallery");
        for (int tick = 0; tick < 45; tick++) {
            heist.tick(0, tick % 2 == 0 ? 1 : -1, Stride.RUN);
        }
        waitUntil(() -> guard.y() < 2.5);
    }

    private void waitUntil(BooleanSupplier condition) {
        for (int tick = 0; !condition.getAsBoolean(); tick++) {
            assertThat(tick)
                    .as("ticks of waiting, with everyone at %s", placesIn(heist))
                    .isLessThan(3600);
            heist.tick(0, 0, Stride.WALK);
        }
    }

    private static List<Vector3f> placesIn(Heist heist) {
        return heist.people().stream().map(person -> person.position().clone()).toList();
    }
}
