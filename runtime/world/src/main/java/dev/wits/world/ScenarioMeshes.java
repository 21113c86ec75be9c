package dev.wits.world;

import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.mesh.TriangleMesh;
import dev.wits.level.model.LevelException;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.world.bundle.BakedEntry;
import dev.wits.world.mesh.bake.BakedLevel;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the level of a scenario that names a mesh: from its bundle, or else by baking. */
final class ScenarioMeshes {
    private static final int MOST_KEPT = 8;

    /** A check and then a run or an export ask for the same level, as the editor does after every edit. */
    private static final Map<Path, SoftReference<Baked>> RECENT = new ConcurrentHashMap<>();

    private record Baked(TriangleMesh mesh, Level level) {
        boolean isOf(TriangleMesh other) {
            return Arrays.equals(mesh.vertices(), other.vertices()) && Arrays.equals(mesh.indices(), other.indices());
        }
    }

    private ScenarioMeshes() {}

    static Level levelOf(Scenario scenario, Path file) {
        Path entry = BakedEntry.of(file, scenario);
        Optional<byte[]> bundled = scenario.bundled(entry);
        if (bundled.isPresent()) {
            return Level.fromBytes(file.toString(), bundled.get());
        }
        try {
            return bake(
                    MeshReader.read(file, LevelReader.DISK),
                    file,
                    entry.toAbsolutePath().normalize(),
                    scenario);
        } catch (IOException | IllegalArgumentException unusable) {
            throw new LoadException(List.of(scenario.error(String.valueOf(unusable.getMessage()))));
        } catch (LevelException bad) {
            throw new LoadException(List.of(bad.finding()));
        }
    }

    private static Level bake(TriangleMesh mesh, Path file, Path entry, Scenario scenario) {
        Optional<Baked> known = Optional.ofNullable(RECENT.get(entry)).map(SoftReference::get);
        if (known.isPresent() && known.get().isOf(mesh)) {
            return known.get().level();
        }
        Level level = Level.of(BakedLevel.bake(mesh, settingsOf(scenario).toBake()), file.toString());
        if (RECENT.size() >= MOST_KEPT) {
            RECENT.clear();
        }
        RECENT.put(entry, new SoftReference<>(new Baked(mesh, level)));
        return level;
    }

    private static NavmeshSettings settingsOf(Scenario scenario) {
        Scenario.Navmesh given = scenario.navmesh();
        Scenario.BodySize first = given.sizes().get(0);
        NavmeshSettings settings = NavmeshSettings.of(scenario.up(), first.height(), first.radius())
                .unitsPerMetre(scenario.unitsPerMetre())
                .slope(given.slope())
                .jumpDown(given.jumpDown())
                .jumpUp(given.jumpUp())
                .jumpAcross(given.jumpAcross());
        for (Scenario.BodySize size : given.sizes().subList(1, given.sizes().size())) {
            settings = settings.andBody(size.height(), size.radius());
        }
        return given.climb().isPresent() ? settings.climb(given.climb().getAsDouble()) : settings;
    }
}
