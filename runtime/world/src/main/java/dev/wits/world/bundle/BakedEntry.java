package dev.wits.world.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.runtime.Scenario;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Names a baked level after its mesh and its settings, so that scenarios which agree on both share it. */
public final class BakedEntry {
    private BakedEntry() {}

    public static Path of(Path mesh, Scenario scenario) {
        Scenario.Navmesh navmesh = scenario.navmesh();
        DoubleStream common = DoubleStream.of(
                scenario.unitsPerMetre(),
                navmesh.climb().orElse(-1),
                navmesh.slope(),
                navmesh.jumpDown(),
                navmesh.jumpUp(),
                navmesh.jumpAcross());
        DoubleStream sizes =
                navmesh.sizes().stream().flatMapToDouble(size -> DoubleStream.of(size.height(), size.radius()));
        // Versions of Java spell some numbers differently in decimal.
        String settings = DoubleStream.concat(common, sizes)
                .mapToObj(number -> Double.toHexString(number + 0.0))
                .collect(Collectors.joining(" ", scenario.up().name(), ""));
        return Path.of(mesh + "." + UUID.nameUUIDFromBytes(settings.getBytes(UTF_8)) + ".baked");
    }
}
