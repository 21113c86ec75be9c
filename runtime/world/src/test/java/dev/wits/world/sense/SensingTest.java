package dev.wits.world.sense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.Library;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.world.Dot;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.Levels;
import dev.wits.world.Yard;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensingTest {
    private static final String SURE = "<Log Message=\"{confidence(entity('foe'))}\"/>";

    private static String beside(String sensor, String node) {
        return "<Sensors><Action " + sensor + "/></Sensors><Sequence>" + node + "</Sequence>";
    }

    private static double latest(Yard yard) {
        return Double.parseDouble(yard.log.get(yard.log.size() - 1));
    }

    @Property(seed = "1", tries = 50)
    void theSpatialIndexAgreesWithBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        Kit kit = new Kit(Level.OPEN);
        Simulation simulation = Kit.addTo(Library.builder()).build().simulate(kit, 1);
        List<Entity> all = new ArrayList<>();
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 20; i++) {
                all.add(simulation.add(
                        new Dot("", "", new Spot(random.nextDouble(-60, 60), random.nextDouble(-60, 60)))));
                kit.add(all.get(all.size() - 1));
            }
            simulation.remove(all.remove(random.nextInt(all.size())));
            all.stream()
                    .map(entity -> (Dot) entity.body())
                    .forEach(dot -> dot.moveTo(dot.x() + random.nextDouble(-5, 5), dot.y() + random.nextDouble(-5, 5)));
            kit.tick(simulation, 0.1);
            Spot centre = new Spot(random.nextDouble(-60, 60), random.nextDouble(-60, 60));
            double radius = random.nextDouble(40);
            List<Entity> found = new ArrayList<>();
            kit.near(centre.x(), centre.y(), radius, found::add);
            assertThat(found)
                    .isEqualTo(all.stream()
                            .filter(entity -> ((Dot) entity.body()).spot().distanceTo(centre) <= radius)
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Type='See'              | 2   | 1 | 1
            Type='See'              | 0   | 2 | 0
            Type='See'              | 4   | 0 | 0
            Type='See' Angle='360'  | 0   | 2 | 1
            Type='See' Range='2'    | 2   | 1 | 0
            Type='See' Whom='Allies'| 2   | 1 | 0
            Type='Smell'            | 4   | 0 | 0.3
            Type='Smell'            | 5   | 0 | 0
            Type='Hear' Radius='4'  | 4   | 0 | 0.5
            Type='Hear' Radius='4'  | 5   | 0 | 0
            Type='Touch'            | 0.8 | 0 | 1
            Type='Touch'            | 1   | 0 | 0
            Type='Cheat'            | 6   | 2 | 1
            """)
    void eachSenseHasItsReachAndItsConfidence(String sensor, double x, double y, double confidence) {
        Yard yard = new Yard(Levels.of("...@...", "...@...", "...@..."))
                .with("hero", 0, 0, beside(sensor, SURE))
                .with("foe", x, y, "<Action Type='MakeNoise'/>");
        assertThat(latest(yard.tick(4))).isCloseTo(confidence, within(1e-6));
    }

    @Test
    void suspicionGrowsAndTheLastKnownPlaceFades() {
        Yard yard = new Yard(Level.OPEN)
                .with("foe", 3, 0)
                .with(
                        "hero",
                        0,
                        0,
                        beside(
                                "Type='See' NoticeTime='1s' ForgetAfter='4s'",
                                "<Log Message=\"{lastKnown(entity('foe'))?.position?.x}\"/>" + SURE));
        assertThat(latest(yard.tick(5))).isCloseTo(0.5, within(0.01));
        assertThat(latest(yard.tick(5))).isEqualTo(1);
        yard.dot("foe").moveTo(-3, 0);
        assertThat(latest(yard.tick(22))).isCloseTo(0.5, within(0.01));
        assertThat(yard.log.get(yard.log.size() - 2)).isEqualTo("3.0");
        assertThat(yard.tick(21).log).endsWith("null", "0.0");
    }

    @Test
    void aSensorLooksAtItsOwnRate() {
        Yard yard = new Yard(Level.OPEN).with("foe", -3, 0).with("hero", 0, 0, beside("Type='See' Every='1s'", SURE));
        yard.tick(1).dot("foe").moveTo(3, 0);
        assertThat(latest(yard.tick(9))).isZero();
        assertThat(latest(yard.tick(1))).isEqualTo(1);
    }

    @Test
    void sensorsTakeTurnsOnASmallBudgetAndNoneStarves() {
        Yard yard = new Yard(Level.OPEN).with("foe", 3, 0);
        for (String name : List.of("a", "b", "c")) {
            yard.with(
                    name,
                    0,
                    0,
                    beside(
                            "Type='See'",
                            "<AlwaysSucceed><Once When=\"confidence(entity('foe')) > 0\"><Log Message='{self.name}'/></Once></AlwaysSucceed>"));
        }
        yard.kit.senseBudget(5);
        assertThat(yard.tick(1).log).containsExactly("a");
        assertThat(yard.tick(2).log).containsExactly("a", "b", "c");
    }

    @Test
    void teammatesInReachAreToldAndCannotKeepARumourAlive() {
        String tell = "<AlwaysSucceed><Action Type='Tell' Radius='5' Trust='0.5'/></AlwaysSucceed>";
        Yard yard = new Yard(Level.OPEN)
                .with("foe", 3, 0)
                .with("scout", 0, 0, beside("Type='See' ForgetAfter='2s'", tell))
                .with("near", -4, 0, "<Sequence>" + tell + SURE + "</Sequence>")
                .with("far", -20, 0, SURE);
        assertThat(yard.tick(1).log).containsExactly("0.5", "0.0");
        yard.dot("foe").moveTo(99, 0);
        assertThat(yard.tick(25).log).endsWith("0.0", "0.0");
    }

    @Test
    void aPickerChoosesAmongWhatIsRemembered() {
        String pick = """
                <Sequence>
                  <Pick Into='found'><Target Type='EntityPicker'><Filters><Filter Type='Remembered'/></Filters></Target></Pick>
                  <Log Message='{found.name}'/>
                </Sequence>""";
        Yard yard = new Yard(Level.OPEN)
                .with("foe1", -2, 0)
                .with("foe2", 5, 0)
                .with("hero", 0, 0, beside("Type='See'", pick));
        yard.tick(1).dot("foe2").moveTo(-50, 0);
        assertThat(yard.tick(2).log).containsExactly("foe2", "foe2", "foe2");
    }
}
