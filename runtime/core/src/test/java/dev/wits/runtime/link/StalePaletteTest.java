package dev.wits.runtime.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Bundles;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.World;
import dev.wits.schema.xml.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files declare the game's types as they once were, and the code has moved on. */
class StalePaletteTest {
    private static final String KINDS = "Action Condition Control Consideration Filter Target";
    private static final String OLD_PARAMETERS =
            "<Parameter Name='Power' Type='Float' Default='4' Max='1000'/><Parameter Name='Damage' Type='Float'/>";

    private final List<Object> seen = new ArrayList<>();

    private enum Stance {
        LOW,
        HIGH
    }

    private FloatValue power(Setup node) {
        FloatValue power = node.number("Power", 9);
        node.describe("Power").range(0, 100);
        return agent -> {
            seen.add(power.get(agent));
            return 1;
        };
    }

    private BoolValue test(Setup node) {
        FloatValue power = power(node);
        return agent -> power.get(agent) > 0;
    }

    private Library.Builder game() {
        return Library.builder()
                .action("Strike", node -> {
                    BoolValue test = test(node);
                    return agent -> Status.of(test.get(agent));
                })
                .condition("Strike", this::test)
                .control("Strike", node -> {
                    BoolValue test = test(node);
                    return (agent, children) -> Status.of(test.get(agent));
                })
                .consideration("Strike", this::power)
                .filter("Strike", this::test)
                .target("Strike", node -> {
                    BoolValue test = test(node);
                    TargetValue subject = node.subject();
                    return agent -> test.get(agent) ? subject.get(agent) : null;
                })
                .floatFunction("strike", this::power)
                .action("Pose", node -> {
                    var unused = node.choice("Stance", Stance.LOW);
                    node.duration("For", 1);
                    node.describe("For").range(0, 5).required();
                    node.numberOut("Height");
                    return agent -> Status.RUNNING;
                })
                .floatProperty("health", "", Rig.Person.class, person -> 0.5)
                .event("hit", event -> event.parameter("power", "Float").range(0, 100));
    }

    private static String oldPalette() {
        StringBuilder palette = new StringBuilder();
        for (String kind : KINDS.split(" ", -1)) {
            palette.append("<" + kind + "Type Name='strike'>" + OLD_PARAMETERS + "</" + kind + "Type>");
        }
        return palette + "<FunctionType Name='strike' Type='Float'>" + OLD_PARAMETERS + "</FunctionType>"
                + "<EventType Name='hit'>" + OLD_PARAMETERS + "</EventType>"
                + "<Enum Name='Stance' Values='Low, High, Prone'/><PropertyType Name='health' Type='Int'/>"
                + "<ActionType Name='Pose' Instant='true'><Parameter Name='Stance' Type='Stance'/>"
                + "<Parameter Name='For' Type='Duration'/><Parameter Name='Height' Type='Float'/></ActionType>\n";
    }

    /** The node stands on line 3. */
    private static String file(String node) {
        return oldPalette() + "<Tree Name='T'><Variable Name='it' Type='Target'/><Variable Name='n' Type='Int'/>" + node
                + "</Tree>";
    }

    private static void play(Library library) {
        Simulation simulation = library.simulate(World.EMPTY, 1);
        simulation.add(new Rig.Person("bob", "Blue", 1, 1));
        simulation.spawn("T", new Rig.Person("ann", "Red", 0, 0));
        simulation.tick(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <Action Type='Strike' GIVEN/>
            <Condition Type='Strike' GIVEN/>
            <Control Type='Strike' GIVEN><Wait Duration='1s'/></Control>
            <Pick Into='it'><Target Type='Strike' GIVEN/></Pick>
            <Pick Into='it'><Target Type='EntityPicker'><Filters><Filter Type='Strike' GIVEN/></Filters></Target></Pick>
            <Pick Into='it'><Target Type='EntityPicker'><Picker><Consideration Type='Strike' GIVEN/></Picker></Target></Pick>
            """)
    void everyKindOfTypeHasTheCodesDefaultsRangesAndParameters(String node) {
        Library library = Rig.load(game(), file(node.replace("GIVEN", ""))).build();
        play(library);

        assertThat(seen).containsOnly(9.0);
        assertThat(library.warnings().toString()).contains("test.wits.xml:2:", "write the palette again");
        assertRefused(node.replace("GIVEN", "Damage='40'"), "no attribute 'Damage'");
        assertRefused(node.replace("GIVEN", "Power='101'"), "Power cannot be 101");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <Action Type='Strike'><Argument Name='Damage'>40</Argument></Action> | 'Damage'
            <Condition That='strike(1, 2) > 0'/> | cannot take 2 values
            <Condition That='strike(101) > 0'/> | Power of strike cannot be 101
            <Condition That='strike(-1) > 0'/> | Power of strike cannot be -1
            <Send Event='hit' Damage='1'/> | 'Damage'
            <Send Event='hit' power='101'/> | power cannot be 101
            <Log Message='{event.Damage}'/> | 'Damage'
            <Set Variable='n' Value='self.health'/> | Float
            <Action Type='Pose' For='1s' Stance='Prone'/> | 'Prone'
            <Action Type='Pose'/> | needs For
            <Action Type='Pose' For='1s..9s'/> | For cannot be 9
            <Action Type='Pose' For='1s' Height='2'/> | variable
            <Log Message='x'><OnExit><Action Type='Pose' For='1s'/></OnExit></Log> | Pose
            """)
    void whatOnlyTheOldPaletteAllowsIsRefusedAtTheDesignersLine(String node, String message) {
        assertRefused(node, message);
    }

    private void assertRefused(String node, String message) {
        assertThatThrownBy(() -> Rig.load(game(), file(node)).build())
                .isInstanceOfSatisfying(
                        LoadException.class,
                        refusal -> assertThat(refusal.problems())
                                .filteredOn(problem -> problem.isError())
                                .singleElement()
                                .asString()
                                .startsWith("test.wits.xml:3:")
                                .contains(message));
        byte[] bundle = bundle(node);
        assertThatThrownBy(() ->
                        game().load("ai.json", new ByteArrayInputStream(bundle)).build())
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("test.wits.xml:3:");
    }

    @Test
    void aBundleAndAReloadFollowTheCodeToo(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("ai.json");
        Files.write(path, bundle("<Condition That='strike() > 0'/>"));
        Library library = game().load(path).build();
        play(library);
        assertThat(seen).containsExactly(9.0);

        Files.write(path, bundle("<Action Type='Strike' Damage='40'/>"));
        assertThatThrownBy(library::reread).hasMessageContaining("no attribute 'Damage'");
    }

    private static byte[] bundle(String node) {
        return Bundles.of("<Wits>\n" + file(node) + "</Wits>", Document.of("none", "<Wits/>"));
    }

    @Test
    void aWarningSaysWhatDiffers() {
        assertThat(Rig.load(game(), file("<Breakpoint/>")).build().warnings().toString())
                .contains(
                        "the Default of 'Power' is '9' in the code and '4' here",
                        "the Max of 'Power' is '100' in the code and '1000' here",
                        "'Damage' is not in the code",
                        "its Instant is not set in the code and 'true' here",
                        "its Values is 'Low, High' in the code and 'Low, High, Prone' here");
    }

    @ParameterizedTest
    @CsvSource({"Far High, 0", "High Far, 1"})
    void anOptionalParameterThatTheCodeHasGainedAtTheEndIsNotWarnedOf(String parameters, int warnings) {
        String old = """
                <Wits><ActionType Name='Hop'><Parameter Name='Far' Type='Float' Default='1'/></ActionType>
                <Tree Name='T'><Action Type='Hop'/></Tree></Wits>""";
        for (byte[] file : List.of(old.getBytes(UTF_8), Bundles.of(old, Document.of("none", "<Wits/>")))) {
            Library.Builder game = Library.builder().action("Hop", node -> {
                List.of(parameters.split(" ", -1)).forEach(name -> node.number(name, 1));
                return agent -> Status.SUCCESS;
            });

            assertThat(game.load("ai", new ByteArrayInputStream(file)).build().warnings())
                    .hasSize(warnings);
        }
    }

    @Test
    void aPaletteThatIsUpToDateIsNotWarnedOf() {
        String palette = game().palette().replaceAll("(?s)^.*<Wits[^>]*>|</Wits>", "");

        assertThat(Rig.load(game(), palette).build().warnings()).isEmpty();
    }

    @Test
    void aFileMayGiveDefaultsToTheDataOfTheGamesEvent() {
        Rig rig = new Rig(
                "<Sequence><WaitFor Event='hit'/><Log Message='{event.power}'/></Sequence>",
                "<EventType Name='hit'><Parameter Name='power' Type='Int' Default='3'/></EventType>",
                builder -> builder.event("hit", event -> event.parameter("power", "Int")));
        rig.agent.send("hit");

        assertThat(rig.tick()).isEqualTo("3");
    }

    @Test
    void aVariableThatTheCodeMissesIsReportedAtItsBlackboard(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("ai.wits.xml");
        Files.writeString(path, "<Wits>\n" + Rig.BOARD + "</Wits>");
        Library library = Library.builder().load(path).build();
        library.intKey("Board", "n");
        Files.writeString(path, "<Wits>\n<Blackboard Name='Board'/></Wits>");

        assertThatThrownBy(library::reread).hasMessageContainingAll("ai.wits.xml:2:", "Board.n");
    }

    @Test
    void theNameOfAVariableDoesNotBecomeTextWhenTheCodeStopsWritingToIt() {
        Library.Builder game = Library.builder().action("Read", node -> {
            var unused = node.text("Into", "");
            return agent -> Status.SUCCESS;
        });
        Rig.load(game, """
                <ActionType Name='Read'><Parameter Name='Into' Type='String' Direction='Out'/></ActionType>
                <Tree Name='T'><Variable Name='word' Type='String'/><Action Type='Read' Into='word'/></Tree>""");

        assertThatThrownBy(game::build).hasMessageContaining("the game's Read reads Into as a String");
    }
}
