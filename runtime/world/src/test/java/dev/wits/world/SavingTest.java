package dev.wits.world;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The kit in the saves of a game's own world. The sandbox's RestoreTest compares whole games. */
class SavingTest {
    /** A wall at x = 10, with gaps at y = 2 and y = 8. */
    private static final Level HALLS =
            Level.of(20, 10, (x, y) -> x == 10 && y != 2 && y != 8 ? Double.POSITIVE_INFINITY : 1);

    private static final Spot GATE = new Spot(10, 2);
    private static final String TREES = """
            <Tree Name="Watch"><Variable Name="foe" Type="Target"/>
              <Parallel Restart="true">
                <Action Type="See" ForgetAfter="10s"/>
                <AlwaysSucceed><Sequence>
                  <Action Type="Recall" Into="{foe}"/><Log Message="{foe.name} {confidence(foe) > 0.75}"/>
                </Sequence></AlwaysSucceed>
              </Parallel>
            </Tree>
            <Tree Name="Cross"><Action Type="MoveTo" To="{vector(18, 2)}"/></Tree>
            <Tree Name="Drift"><Parallel><Action Type="Roam"/><Action Type="AvoidWalls"/></Parallel></Tree>
            <Tree Name="Claim"><Action Type="Reserve" What="{vector(1, 1)}"/></Tree>""";

    private record OwnWorld(Kit kit) implements KitWorld {}

    private static final class Session {
        final Kit kit;
        final Simulation game;
        final Map<String, Dot> dots = new HashMap<>();
        final List<String> log = new ArrayList<>();

        Session(Kit kit, String trees) {
            this.kit = kit;
            byte[] file = ("<Wits><Project Palettes='None'/>" + trees + "</Wits>").getBytes(UTF_8);
            game = Kit.addTo(Library.builder())
                    .load("a.wits.xml", new ByteArrayInputStream(file))
                    .build()
                    .simulate(new OwnWorld(kit), 1);
            game.onLog((agent, line) -> log.add(line));
            game.onFault(fault -> {
                throw new AssertionError(fault.toString());
            });
        }

        Session(Level level) {
            this(new Kit(level), TREES);
        }

        Entity add(String name, double x, double y) {
            dots.put(name, new Dot(name, name.startsWith("foe") ? "Red" : "Blue", new Spot(x, y)));
            return game.add(dots.get(name));
        }

        Dot copy(String name, Session from) {
            Dot original = from.dots.get(name);
            Dot copy = new Dot(name, original.side(), original.spot());
            copy.turnTo(original.facing());
            dots.put(name, copy);
            return copy;
        }

        List<String> restore(Session from) {
            return game.restore(from.game.save(), (id, name) -> copy(name, from));
        }

        Session tick(int count) {
            log.clear();
            for (int i = 0; i < count; i++) {
                kit.tick(game, 0.1);
            }
            return this;
        }

        List<Spot> trail(String name, int ticks) {
            return Stream.generate(() -> tick(1).dots.get(name).spot())
                    .limit(ticks)
                    .toList();
        }
    }

    private final Session before = new Session(HALLS);
    private final Session after = new Session(HALLS);

    private Agent watchAFoeWhoThenHides() {
        Agent guard = before.game.spawn("Watch", before.add("guard", 4, 5));
        before.add("foe", 7, 5);
        before.tick(5).dots.get("foe").moveTo(1, 5);
        before.tick(10);
        return guard;
    }

    @Test
    void aMemoryFadesAsItWouldHave() {
        watchAFoeWhoThenHides();

        assertThat(after.restore(before)).isEmpty();

        assertThat(after.tick(120).log)
                .contains("foe true", "foe false")
                .hasSizeLessThan(120)
                .isEqualTo(before.tick(120).log);
    }

    @Test
    void oneAgentTakesItsMemoriesToAGameWithAnotherClock() {
        byte[] save = watchAFoeWhoThenHides().save();
        after.tick(300).add("foe", 1, 5);

        assertThat(after.game.restore(save, after.game.add(after.copy("guard", before))))
                .isEmpty();

        assertThat(after.tick(40).log).contains("foe true", "foe false").isEqualTo(before.tick(40).log);
    }

    @Test
    void oneAgentTakesItsSteeringAlong() {
        Agent drifter = before.game.spawn("Drift", before.add("ann", 4, 5));
        before.tick(17);

        assertThat(after.game.restore(drifter.save(), after.game.add(after.copy("ann", before))))
                .isEmpty();

        assertThat(after.trail("ann", 100)).isEqualTo(before.trail("ann", 100));
    }

    @Test
    void oneAgentDoesNotFollowItsOldPathThroughADoorThatIsLockedHere() {
        Agent walker = before.game.spawn("Cross", before.add("ann", 7, 2));
        before.tick(2);
        after.kit.mark("gate", GATE);
        after.kit.setLocked("gate", true);

        assertThat(after.game.restore(walker.save(), after.game.add(after.copy("ann", before))))
                .isEmpty();

        assertThat(after.trail("ann", 100)).noneMatch(after.kit::isWall).endsWith(new Spot(18, 2));
    }

    @Test
    void oneAgentDoesNotTakeWhatIsReservedHere() {
        Agent late = before.game.spawn("Claim", before.add("ann", 4, 5));
        before.tick(1);
        after.game.spawn("Claim", after.add("bob", 2, 2));
        Entity ann = after.tick(1).add("ann", 4, 5);

        assertThat(after.game.restore(late.save(), ann))
                .singleElement()
                .asString()
                .endsWith("starts again");

        assertThat(after.tick(1).game.agents()).map(Agent::status).containsExactly(Status.RUNNING, Status.FAILURE);
    }

    @Test
    void whatAnActionHeldIsFreeIfThatActionIsNoLongerInTheFiles() {
        before.game.spawn("Claim", before.add("ann", 4, 5));
        before.tick(1);
        Session changed = new Session(
                new Kit(HALLS),
                TREES.replace("\"Claim\"", "\"Take\"") + "<Tree Name='Claim'><Wait Duration='9s'/></Tree>");

        assertThat(changed.restore(before)).isNotEmpty();
        Agent bob = changed.game.spawn("Take", changed.add("bob", 2, 2));

        changed.tick(1);
        assertThat(bob.status()).isEqualTo(Status.RUNNING);
    }

    @Test
    void aKitThatHasPlayedOnIsPutBack() {
        before.kit.mark("gate", GATE);
        before.game.spawn("Cross", before.add("ann", 2, 2));
        Session again = new Session(before.tick(3).kit, TREES);
        byte[] save = before.game.save();
        Dot ann = again.copy("ann", before);
        List<Spot> expected = before.trail("ann", 60);
        before.kit.setLocked("gate", true);

        assertThat(again.game.restore(save, (id, name) -> ann)).isEmpty();

        assertThat(again.trail("ann", 60)).isEqualTo(expected);
        List<Entity> near = new ArrayList<>();
        again.kit.near(10, 5, 50, near::add);
        assertThat(near).isEqualTo(again.game.entities());
    }

    @Test
    void oneWhoWasTakenOutOfTheKitStaysOutAndOneJustAddedIsIn() {
        before.kit.remove(before.add("ghost", 2, 2));
        before.tick(1).add("newcomer", 3, 3);

        after.restore(before);

        List<String> near = new ArrayList<>();
        after.kit.near(2, 2, 5, entity -> near.add(entity.name()));
        assertThat(near).containsExactly("newcomer");
    }

    @Test
    void aSaveFromAnotherLevelIsListedAndKeepsItsDoorsLocked() {
        before.kit.mark("gate", GATE);
        before.kit.setLocked("gate", true);
        before.game.spawn("Cross", before.add("ann", 2, 2));
        Session elsewhere = new Session(Level.of(25, 10, (x, y) -> x == 10 && y > 3 ? Double.POSITIVE_INFINITY : 1));

        assertThat(elsewhere.restore(before.tick(3)))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("the kit: the save was made on another level"),
                        line -> assertThat(line).startsWith("ann: Cross").endsWith("starts again"));

        assertThat(elsewhere.kit.isWall(GATE)).isTrue();
        assertThat(elsewhere.trail("ann", 100)).noneMatch(elsewhere.kit::isWall).endsWith(new Spot(18, 2));
    }

    @Test
    void damageThatTheChecksumMissesIsNamed() throws IOException {
        watchAFoeWhoThenHides();
        String unpacked = new String(
                new GZIPInputStream(new ByteArrayInputStream(before.game.save())).readAllBytes(), ISO_8859_1);
        ByteArrayOutputStream damaged = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(damaged)) {
            out.write(unpacked.replace("fadesFrom", "fadesFrog").getBytes(ISO_8859_1));
        }

        assertThatIllegalArgumentException()
                .isThrownBy(() -> after.game.restore(damaged.toByteArray(), (id, name) -> after.copy(name, before)))
                .withMessageContaining("named fadesFrom for the kit");
    }

    /** The save is of ann, one second into her patrol, as version 1 of the format held it. Never write it again. */
    @Test
    void aSaveWithNoKitInItOpensAndListsWhatStartsAgain() throws IOException {
        Path folder = Path.of("src/test/resources/released");
        Kit kit = new Kit(HALLS);
        Simulation game = Kit.addTo(Library.builder())
                .load(folder.resolve("patrol.wits.xml"))
                .build()
                .simulate(kit, 0);
        Dot ann = new Dot("ann", "Blue", new Spot(5, 2));

        assertThat(game.restore(Files.readAllBytes(folder.resolve("patrol.save")), (id, name) -> ann))
                .hasSize(3)
                .startsWith("the kit: the save holds none of its state")
                .filteredOn(line -> line.endsWith("starts again"))
                .hasSize(2);

        assertThat(game.ticks()).isEqualTo(10);
        IntStream.range(0, 50).forEach(tick -> kit.tick(game, 0.1));
        assertThat(ann.spot()).isEqualTo(new Spot(18, 2));
    }
}
