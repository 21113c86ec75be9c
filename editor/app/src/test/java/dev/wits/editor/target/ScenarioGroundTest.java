package dev.wits.editor.target;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.WhatIf;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.scenario.LevelFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pickers that are tried in a scenario, where a wall stands across x = 4. */
class ScenarioGroundTest {
    private static final String FILE = """
            <Wits>
              <Scenario Name="S" Level="%s">
                <Entity Name="walled" Side="Red" X="6" Y="2"/>
                <Entity Name="guard" Side="Blue" X="2" Y="2" Behavior="Guard"/>
                <Entity Name="outside" Side="Red" X="1" Y="1"/>
                <Entity Name="inside" Side="Red" X="1" Y="3"/>
                <Marker Name="cover" X="6" Y="3"/>
                <Marker Name="post" X="2" Y="3"/>
                <Region Name="yard" Corners="0, 2.5; 8, 2.5; 8, 1.5; 9, 1.5; 9, 5; 0, 5"/>
              </Scenario>
              <Tree Name="Guard"><Variable Name="foe" Type="Target"/>
                <Pick Into="foe"><Target Type="Reference" TargetName="Threat"/></Pick>
              </Tree>
              <Target Name="Threat" Type="EntityPicker">
                <Filters><Filter Type="Visible"/><Filter Type="Region" Region="yard"/></Filters>
              </Target>
              <Target Name="Cover" Type="PositionPicker" Points="Markers" Marker="cover"/>
              <Target Name="Named" Type="NamedEntity" EntityName="inside"/>
            </Wits>""";

    @TempDir
    Path folder;

    private TargetPreview preview(String level, String name) throws Exception {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 5\nwidth 9\nmap\n" + "....@....\n".repeat(5));
        Files.writeString(folder.resolve("a.obj"), """
                v -1 -1 0\nv 9 -1 0\nv 9 5 0\nv -1 5 0\nf 1 2 3 4
                v 4 -1 0\nv 4 5 0\nv 4 5 3\nv 4 -1 3\nf 5 6 7 8
                """);
        Files.writeString(folder.resolve("a.wits.xml"), FILE.formatted(level));
        Workspace workspace = Workspace.open(folder);
        ProjectOutline outline = new ProjectOutline(workspace.documents());
        Element scenario = outline.definitions(Definitions.SCENARIO).findFirst().orElseThrow();
        Element target = outline.named(name).findFirst().orElseThrow();
        ScenarioGround chosen =
                new ScenarioGround(scenario, MapLevel.read(new LevelFiles(workspace).of(scenario)), outline.space());
        PreviewWorld ground =
                chosen.ground(chosen.userOf(target, outline), new PreviewPopulation(target, outline)::looksFor);
        Project project = Project.check(workspace.documents(), Document.of("sandbox", "<Wits/>"));
        return TargetPreview.of(project, target, WhatIf.NOTHING, ground);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.map", "a.obj"})
    void itsUserPicksAmongTheEntitiesByTheLevelsWallsAndRegions(String level) throws Exception {
        assertThat(preview(level, "Threat").candidates())
                .extracting(each -> each.figure().name() + " "
                        + (each.ruledOutBy() == null
                                ? "kept"
                                : each.ruledOutBy().value("Type")))
                .containsExactlyInAnyOrder("walled Visible", "outside Region", "inside kept");
    }

    @Test
    void whatATargetComesToHasAName() throws Exception {
        TargetPreview cover = preview("a.map", "Cover");
        assertThat(cover.candidates())
                .extracting(each -> List.of(each.x(), each.y()))
                .containsExactly(List.of(6.0, 3.0));
        assertThat(cover.given().map(PreviewBody::name)).contains("cover");
        assertThat(preview("a.map", "Named").given().map(PreviewBody::name)).contains("inside");
    }
}
