package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Simulation;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.palette.SandboxPalette;
import dev.wits.world.body.Spot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The outpost sample does what it claims, whatever the seed. */
class OutpostTest {
    private static final Path OUTPOST = Path.of(System.getProperty("wits.root"), "samples", "outpost");
    private static final int TICKS_IN_A_MINUTE = 1200;

    @Test
    void itHasNoProblemsNotEvenWarnings() {
        assertThat(SandboxPalette.builder().load(OUTPOST).build().warnings()).isEmpty();
        assertThat(Sandbox.check(OUTPOST)).isEmpty();
    }

    /** One play serves all three, since playing is what takes the time. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void guardsAndSentriesDoTheirWorkAndTheStoryNeitherStallsNorFloods(long seed) {
        Play play = open(seed);
        Guards guards = new Guards(play);
        Sentries sentries = new Sentries(play);
        List<Integer> toldByTick = new ArrayList<>(List.of(0));
        Runnable tick = () -> toldByTick.add(play.tick(1).log.size());
        while (toldByTick.size() <= 8 * TICKS_IN_A_MINUTE) {
            guards.watch(() -> sentries.watch(tick));
        }
        guards.havePatrolledHeardChasedShotAndRetreated();
        sentries.haveCalledOutFoughtAndHealedInCover();

        int opening = TICKS_IN_A_MINUTE / 12;
        while (toldByTick.size() <= opening + 10 * TICKS_IN_A_MINUTE) {
            tick.run();
        }
        assertThat(toldByTick.get(opening))
                .as("lines in the first five seconds")
                .isPositive();
        for (int minute = 0; minute < 10; minute++) {
            int start = opening + minute * TICKS_IN_A_MINUTE;
            assertThat(toldByTick.get(start + TICKS_IN_A_MINUTE) - toldByTick.get(start))
                    .as("lines in minute %s", minute)
                    .isBetween(8, 60);
        }
        assertThat(play.faults).isEmpty();
    }

    @Test
    void aSeedGivesOneTraceAndAnotherSeedAnother() {
        assertThat(traceOf(1)).isEqualTo(traceOf(1)).isNotEqualTo(traceOf(2));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void soldiersRememberLeadTheirShotsAndCloseIn(long seed) {
        Play play = open(seed);
        List<String> wanted = List.of("Sight", "Memories", "Paths", "Aim", "Melee ring");
        Set<String> layers = new HashSet<>();
        for (int tick = 0; tick < 8 * TICKS_IN_A_MINUTE && !layers.containsAll(wanted); tick += 5) {
            layers.addAll(new Sketch(play.tick(5)).layers);
        }
        assertThat(layers).containsAll(wanted);
    }

    private static List<Spot> markers(Arena arena, String name) {
        List<Spot> found = new ArrayList<>();
        arena.markers(name, (x, y, z) -> found.add(new Spot(x, y)));
        return found;
    }

    private static boolean sees(Arena arena, Actor viewer, Actor other) {
        double aside = Math.IEEEremainder(viewer.spot().headingTo(other.spot()) - viewer.facing(), 360);
        return viewer.spot().distanceTo(other.spot()) <= viewer.sightRange()
                && Math.abs(aside) <= viewer.sightAngle() / 2
                && arena.kit().lineOfSight(viewer.spot(), other.spot());
    }

    private static String traceOf(long seed) {
        Play play = open(seed);
        Simulation.Trace trace = play.sandbox.simulation().startTrace();
        play.tick(600);
        return trace.hash();
    }

    private static Play open(long seed) {
        return new Play(Sandbox.openScenario(OUTPOST, OptionalLong.of(seed)));
    }

    private static final class Guards {
        private final Play play;
        private final Arena arena;
        private final Actor intruder;
        private final List<Actor> guards;
        private final Set<String> seen = new HashSet<>();
        private int told;

        Guards(Play play) {
            this.play = play;
            arena = Arena.of(play.agent("intruder"));
            intruder = Actor.of(play.agent("intruder"));
            guards = arena.actors().stream()
                    .filter(other -> !Set.of("", intruder.side()).contains(other.side()))
                    .toList();
        }

        void watch(Runnable tick) {
            List<Spot> before = guards.stream().map(Actor::spot).toList();
            List<Double> health =
                    guards.stream().map(guard -> guard.get(ActorStat.HEALTH)).toList();
            boolean crash =
                    play.log.size() > told && play.log.get(play.log.size() - 1).contains("bucket");
            told = play.log.size();
            tick.run();
            if (crash
                    && guards.stream().noneMatch(guard -> sees(arena, guard, intruder))
                    && play.log.stream().skip(told).anyMatch(line -> line.contains("take a look"))) {
                seen.add("hears");
            }
            for (int i = 0; i < guards.size(); i++) {
                Actor guard = guards.get(i);
                double gained =
                        before.get(i).distanceTo(intruder.spot()) - guard.spot().distanceTo(intruder.spot());
                if (gained > 0.19 && gained < 0.21 && sees(arena, guard, intruder)) {
                    seen.add("chases");
                }
                if (guard.get(ActorStat.HEALTH) > health.get(i)
                        && guard.spot().distanceTo(markers(arena, "infirmary").get(0)) < 1) {
                    seen.add("heals in the infirmary");
                }
                for (String route : List.of("north wall", "yard", "south wall")) {
                    if (!before.contains(guard.spot()) && markers(arena, route).contains(guard.spot())) {
                        seen.add("patrols " + route);
                    }
                }
            }
            assertThat(arena.actors())
                    .noneMatch(actor -> actor.isStanding() && arena.kit().isWall(actor.spot()));
            if (arena.kit().isWall(markers(arena, "infirmary door").get(0))) {
                seen.add("locks the door");
            }
        }

        void havePatrolledHeardChasedShotAndRetreated() {
            assertThat(seen)
                    .contains(
                            "patrols north wall",
                            "patrols yard",
                            "patrols south wall",
                            "hears",
                            "chases",
                            "heals in the infirmary",
                            "locks the door");
            assertThat(String.join("\n", play.log))
                    .contains("Who's there?", "Halt!", "Falling back", "Got the intruder!");
            assertThat(guards).allMatch(guard -> guard.tally().hits > 0);
            assertThat(intruder.tally().falls).isGreaterThan(2);
        }
    }

    private static final class Sentries {
        private final Play play;
        private final List<Actor> sentries;
        private final List<Spot> cover;
        private boolean healed;

        Sentries(Play play) {
            this.play = play;
            sentries = Stream.of("grunt", "sniper", "raider")
                    .map(name -> Actor.of(play.agent(name)))
                    .toList();
            cover = markers(Arena.of(play.agent("raider")), "cover");
        }

        void watch(Runnable tick) {
            Map<Actor, Double> hiding = sentries.stream()
                    .filter(sentry -> sentry.isStanding() && cover.contains(sentry.spot()))
                    .collect(Collectors.toMap(sentry -> sentry, sentry -> sentry.get(ActorStat.HEALTH)));
            tick.run();
            healed |= hiding.entrySet().stream().anyMatch(was -> was.getKey().get(ActorStat.HEALTH) > was.getValue());
        }

        void haveCalledOutFoughtAndHealedInCover() {
            assertThat(healed).isTrue();
            assertThat(sentries).allMatch(sentry -> sentry.tally().hits > 0);
            assertThat(play.log).anyMatch(line -> line.matches("raider: Contact to the [a-z-]+!"));
        }
    }
}
