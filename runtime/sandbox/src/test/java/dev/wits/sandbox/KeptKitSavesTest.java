package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Fault;
import dev.wits.world.KitWorld;
import dev.wits.world.body.Spot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/**
 * Saves as version 2 wrote them, with the kit and the sandbox in them. Every release must open them, so never write them
 * again. They were made while the gate was locked and a search was half done.
 */
class KeptKitSavesTest {
    private static final Path KEPT = Path.of("src/test/resources/version-2");

    private final Sandbox sandbox = Sandbox.openScenario(KEPT, OptionalLong.empty());

    private Agent racer() {
        return sandbox.simulation().agents().stream()
                .filter(agent -> agent.name().equals("racer"))
                .findFirst()
                .orElseThrow();
    }

    private List<Fault> play(int ticks) {
        List<Fault> faults = new ArrayList<>();
        sandbox.simulation().onFault(faults::add);
        for (int i = 0; i < ticks; i++) {
            sandbox.tick();
        }
        return faults;
    }

    @Test
    void theGameOpensWholeAndPlaysOn() throws IOException {
        assertThat(sandbox.restore(Files.readAllBytes(KEPT.resolve("works.save"))))
                .isEmpty();

        assertThat(((KitWorld) sandbox.simulation().world()).kit().isWall(new Spot(20, 11)))
                .isTrue();
        assertThat(racer().entity().body().x()).isNotEqualTo(3);
        assertThat(play(50)).isEmpty();
    }

    @Test
    void oneAgentOpensWholeAndPlaysOn() throws IOException {
        sandbox.restore(Files.readAllBytes(KEPT.resolve("works.save")));
        Body body = racer().entity().body();
        double x = body.x();
        racer().despawn();

        assertThat(sandbox.simulation()
                        .restore(
                                Files.readAllBytes(KEPT.resolve("racer.save")),
                                sandbox.simulation().add(body)))
                .isEmpty();

        assertThat(play(20)).isEmpty();
        assertThat(body.x()).isNotEqualTo(x);
    }
}
