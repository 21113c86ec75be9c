package dev.wits.workspace.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.refactor.Bench;
import dev.wits.workspace.refactor.RenamingTextTest;
import dev.wits.workspace.scenario.LevelNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameCheckTest {
    @TempDir
    Path folder;

    private Bench open(String palettes, String nodes) throws IOException {
        Files.writeString(folder.resolve("town.tmx"), RenamingTextTest.TILED);
        return new Bench(folder, """
                <Wits><Project Palettes="%s"/>
                  <Tree Name="Guard"><Variable Name="v" Type="String"/><Sequence>%s</Sequence></Tree>
                  <Tree Name="Patrol"><Parameter Name="Route" Type="String" Default="elsewhere"/><Action Type="Walk" Route="{Route}"/></Tree>
                  <Scenario Name="S" Level="town.tmx"><Marker Name="yard"/><Marker Name="post1"/><Entity Name="leader"/><Region Name="court" Corners="0, 0; 1, 0; 0, 1"/></Scenario>
                  <Test Name="t" Behavior="Patrol" Route="only here"><Entity Name="dummy"/></Test>
                </Wits>""".formatted(palettes, nodes));
    }

    /** The last column is the warning in the sandbox, and the one before it says whether another game gets it too. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Action Type="Walk" Route="yrad"/>                           | true  | no marker, route or door 'yrad'; did you mean 'yard'?
            <Run Behavior="Patrol" Route="Yard"/>                        | true  | did you mean 'yard'?
            <Action Type="Lock" Door="{v == '' ? 'gate' : 'gaet'}"/>     | true  | did you mean 'gate'?
            <Action Type="Spawn" Kind="Zombie"/>                         | true  | no archetype or behaviour 'Zombie'
            <Condition That="entity('laeder') != null"/>                 | true  | no entity 'laeder'
            <Condition That="inRegion(entity('leader'), 'cuort')"/>      | true  | no region 'cuort'; did you mean 'court'?
            <Condition That="inRegion(self, 'yard')"/>                   | false | no region 'yard'; use one of court
            <Action Type="Ring" Event="kil"/>                            | true  | did you mean 'kill'?
            <Action Type="AddLink" Link="ladder"/><Action Type="SetLink" Link="lader"/> | true | did you mean 'ladder'?
            <Action Type="Walk" Route="secret"/>                         | false | use one of yard, post1, gate
            <Action Type="Walk" Route="post2"/>                          | false | 'post2'
            <Action Type="Lock" Door="gate"/><Action Type="Hide"/>       | false |
            <Action Type="Walk" Route="yrad" Disabled="true"/><Action Type="Say" Words="yrad"/> | false |
            <Condition That="entity('sentry') != null"/>                 | false | no entity 'sentry'; use one of leader
            <Script>entity('Ghost-3')?.name</Script>                     | false | no entity 'Ghost-3'
            <Condition That="entity('Guard-3') != entity('dummy')"/>     | false |
            <Condition That="entity('wave' + v) != entity('leader')"/>   | false |
            <Action Type="AddLink" Link="{'rope' + v}"/><Action Type="SetLink" Link="rope1"/> | false |
            <Set Variable="v" Value="'none'"/><Action When="v != 'none'" Type="Walk" Route="{v}"/> | false |
            """)
    void aNameThatNamesNothingIsAWarning(String nodes, boolean inAnyGame, String warning) throws IOException {
        assertWarns("Sandbox", nodes, warning);
        assertWarns("None", nodes, inAnyGame ? warning : null);
    }

    private void assertWarns(String palettes, String nodes, String warning) throws IOException {
        Bench bench = open(palettes, nodes);
        Project project = Project.checkForGame(bench.workspace.documents(), RenamingTextTest.PALETTE);
        assertThat(project.problems()).isEmpty();
        List<Finding> findings = NameCheck.findings(project, LevelNames.of(bench.workspace));
        if (warning == null) {
            assertThat(findings).isEmpty();
        } else {
            assertThat(findings).singleElement().asString().contains("a.wits.xml:2:", "warning", warning);
        }
    }

    @Test
    void aFieldOffersTheNamesOfItsType() throws IOException {
        Bench bench = open(
                "Sandbox",
                "<Action Type='Lock'/><Action Type='Spawn'/><Action Type='SetLink'/><Action Type='AddLink' Link='rope'/>");
        LevelNames levels = LevelNames.of(bench.workspace);
        Diagnosis diagnosis = Diagnosis.of(bench.workspace.documents(), RenamingTextTest.PALETTE)
                .knowing(levels::named);

        assertThat(List.of("Lock", "Spawn", "SetLink"))
                .map(type -> FormField.allOf(bench.at("<Action Type='" + type), diagnosis).stream()
                        .filter(field -> field.origin() == FormField.Origin.PARAMETER)
                        .flatMap(field -> field.choices().stream())
                        .toList())
                .containsExactly(List.of("gate", "post1", "yard"), List.of("Guard", "Patrol"), List.of("rope"));
    }

    @Test
    void anEnumKeepsANameThatIsAlsoAType() throws IOException {
        Bench bench = new Bench(folder, """
                <Wits><Enum Name="DoorName" Values="Front, Back"/>
                  <Tree Name="T"><Parameter Name="P" Type="DoorName" Default="Back"/><Condition That="P == DoorName.Front"/></Tree>
                </Wits>""");
        assertThat(bench.project().problems()).isEmpty();
    }
}
