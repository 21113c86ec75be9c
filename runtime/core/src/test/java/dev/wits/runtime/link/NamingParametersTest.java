package dev.wits.runtime.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import dev.wits.program.value.NameType;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NamingParametersTest {
    private final List<String> opened = new ArrayList<>();

    private Library.Builder game(NameKind kind) {
        return Library.builder().action("Open", node -> {
            StringValue what = node.text("What", "");
            node.describe("What").names(kind);
            node.list("Others", "String");
            node.describe("Others").creates(kind);
            return agent -> {
                opened.add(what.get(agent));
                return Status.SUCCESS;
            };
        });
    }

    @Test
    void thePaletteSaysWhatAParameterNames() {
        assertThat(game(NameKind.DOOR).palette())
                .contains(
                        "Name=\"What\" Type=\"DoorName\"/>", "Name=\"Others\" Type=\"DoorName[]\" Creates=\"true\"/>");
    }

    @ParameterizedTest
    @EnumSource
    void aNameTakesAnyTextWithThePaletteFileOrOneThatSaysString(NameKind kind, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits><Tree Name="T"><Variable Name="side" Type="String" Default="north"/>
                  <Action Type="Open" What="{side + ' gate'}"/>
                </Tree></Wits>""");
        String palette = game(kind).palette();

        for (String file : List.of(palette, palette.replaceAll("Type=\"\\w+Name", "Type=\"String"))) {
            Files.writeString(folder.resolve("palette.wits.xml"), file);
            Simulation simulation = game(kind).load(folder).build().simulate(World.EMPTY, 1);
            simulation.spawn("T");
            simulation.tick(0.1);
        }

        assertThat(opened).containsExactly("north gate", "north gate");
    }

    @ParameterizedTest
    @EnumSource
    void aProjectsEnumHidesATypeOfNameButNotFromThePalette(NameKind kind) {
        open(game(kind), """
                <Enum Name="%s" Values="North"/>
                <Tree Name="T"><Variable Name="side" Type="%<s"/>
                  <Action Type="Open" What="{side + ' gate'}" Others="a, b" When="side == %<s.North"/>
                </Tree>""".formatted(NameType.valueOf(kind.name()).spelling()));

        assertThat(opened).containsExactly("North gate");
    }

    private enum DoorName {
        FRONT
    }

    @Test
    void soDoesAnEnumOfTheGames() {
        Library.Builder game = game(NameKind.DOOR).action("Knock", node -> {
            node.choice("On", DoorName.FRONT);
            return agent -> Status.SUCCESS;
        });
        assertThat(game.palette()).contains("Name=\"On\" Type=\"DoorName\"");

        open(game, "<Tree Name='T'><Action Type='Open' What='hatch' Others='a, b'/></Tree>");

        assertThat(opened).containsExactly("hatch");
    }

    private static void open(Library.Builder game, String definitions) {
        byte[] file = ("<Wits>" + definitions + "</Wits>").getBytes(StandardCharsets.UTF_8);
        Simulation simulation =
                game.load("a.wits.xml", new ByteArrayInputStream(file)).build().simulate(World.EMPTY, 1);
        simulation.spawn("T");
        simulation.tick(0.1);
    }

    @Test
    void onlyTextCanBeAName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Library.builder()
                        .event("e", event -> event.parameter("n", "Int").names(NameKind.ENTITY)))
                .withMessage("n is an Int, and only text can be a name");
    }
}
