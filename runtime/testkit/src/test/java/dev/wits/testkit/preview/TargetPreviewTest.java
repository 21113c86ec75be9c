package dev.wits.testkit.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.program.value.Point;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TargetPreviewTest {
    private static final PreviewInput HEALTH = PreviewInput.number("health", 0, 0, 1);

    private static final PreviewWorld GROUND = new PreviewWorld(
            List.of(
                    PreviewBody.of(PreviewBody.Kind.AGENT, "self", 0, 0).with(PreviewBody.SIDE, "Blue"),
                    enemy("near", 2, 0).with(HEALTH, 90.0).with(PreviewInput.flag("Reachable", true), false),
                    enemy("far", 8, 0).with(HEALTH, 10.0),
                    enemy("walled", -4, 0),
                    enemy("hidden", 0, 3).with(PreviewBody.HIDDEN, true),
                    enemy("away", 30, 0),
                    enemy("friend", 1, 1).with(PreviewBody.SIDE, "Blue"),
                    PreviewBody.of(PreviewBody.Kind.MARKER, "cover", 5, 5)),
            List.of(new PreviewWorld.Wall(new Point(-2, -1, 0), new Point(-2, 1, 0))));

    private static final String THREAT = """
            <Target Name='T' Blackboard='B' Type='EntityPicker'>
              <Filters>
                <Filter Type='Geometry' Radius='{ammo * 4}'/>
                <Filter Type='Side' Relation='Enemy'/>
                <Filter Type='Visible'/>
              </Filters>
              <Picker><Consideration Type='Distance' Max='10'><Curve M='-1' B='1'/></Consideration></Picker>
              <Offsets Y='1'/>
            </Target>""";

    private static PreviewBody enemy(String name, double x, double y) {
        return PreviewBody.of(PreviewBody.Kind.DUMMY, name, x, y).with(PreviewBody.SIDE, "Red");
    }

    private static TargetPreview preview(String definitions) {
        Project project = Projects.of(definitions);
        return TargetPreview.of(project, Projects.first(project), WhatIf.NOTHING, GROUND);
    }

    private static List<String> verdicts(TargetPreview preview) {
        return preview.candidates().stream()
                .map(each -> each.figure().name() + " "
                        + (each.ruledOutBy() == null
                                ? Math.round(each.score() * 100) + "%"
                                : each.ruledOutBy().value("Type")))
                .toList();
    }

    @Test
    void itSaysWhichFilterRuledEachOneOutAndWhatTheRestScored() {
        for (String definitions : List.of(THREAT, "<Target Name='R' Type='Reference' TargetName='T'/>" + THREAT)) {
            TargetPreview preview = preview(definitions);

            assertThat(verdicts(preview))
                    .containsExactly(
                            "near 80%", "far 20%", "walled Visible", "hidden Visible", "away Geometry", "friend Side");
            assertThat(preview.winner().orElseThrow().readings().values())
                    .singleElement()
                    .extracting(ConsiderationReading::input)
                    .isEqualTo(2.0);
            assertThat(preview.result()).contains(new Point(2, 1, 0));
            assertThat(preview.zones())
                    .singleElement()
                    .extracting(TargetPreview.Zone::radius)
                    .isEqualTo(12.0);
        }
    }

    @Test
    void theGamesOwnCodeIsAnsweredByTheFigures() {
        TargetPreview preview = preview("""
                <Target Name='T' Type='EntityPicker'>
                  <Filters><Filter Type='Reachable'/><Filter Type='Expression' That='candidate.health &lt; 20'/></Filters>
                  <Picker><Consideration Type='Danger'/></Picker>
                </Target>""");

        assertThat(verdicts(preview)).startsWith("near Reachable", "far 50%", "walled Expression");
        assertThat(preview.report().inputs())
                .allMatch(PreviewInput::ofFigure)
                .extracting(PreviewInput::name)
                .containsExactly("Reachable", "health", "Danger");
        assertThat(preview("<Target Name='T' Type='Leader'><Offsets X='1'/></Target>")
                        .result())
                .contains(new Point(3, 0, 0));
    }

    @Test
    void aPositionPickerShowsItsPoints() {
        TargetPreview ring = preview("""
                <Target Name='T' Blackboard='B' Type='PositionPicker' Count='4' Radius='3'>
                  <Target Type='Variable' VariableName='enemy'/>
                  <Picker><Consideration Type='Distance' Max='10'/></Picker>
                </Target>""");

        assertThat(ring.candidates()).hasSize(4);
        assertThat(ring.result()).contains(new Point(5, 0, 0));
        assertThat(preview("<Target Name='T' Type='PositionPicker' Points='Markers' Marker='cover'/>")
                        .result())
                .contains(new Point(5, 5, 0));
        assertThat(preview("<Target Name='T' Type='PositionPicker' Points='Grid' Spacing='0.001'/>")
                        .report()
                        .faults())
                .singleElement()
                .asString()
                .contains("100,000");
    }

    /** Takes out, or spoils, each attribute in turn. */
    @Test
    void nothingThatIsHalfBuiltMakesAPreviewThrow() {
        String whole = THREAT + """
                <Consideration Name='C' Blackboard='B' Type='Ratio' Property='health' Max='{ammo}'><Curve Type='Points'><Point X='0' Y='1'/></Curve></Consideration>
                <Utility Name='U' Blackboard='B' Select='Weighted' Interval='1s..2s'>
                  <Parameter Name='Pause' Type='Duration' Default='1s..2s'/>
                  <Variable Name='route' Type='Vector[]'/>
                  <Option Name='A' When='route.size() == 0 &amp;&amp; time > 1' Cooldown='{Pause}'>
                    <Target Type='Reference' TargetName='T'/>
                    <Consideration Type='Reference' ConsiderationName='C' As='Rank' Scale='2'/>
                    <Consideration Type='Role' Role='boss'><Target Type='NamedEntity' EntityName='far'/></Consideration>
                    <Consideration Type='Count' Radius='3'><Filters><Filter Type='Tag' Tag='x'/></Filters></Consideration>
                    <Do><Pick Into='enemy' While='candidate?.side != null'>
                      <Target Type='EntityPicker'>
                        <Filters><Filter Type='Geometry' Shape='Polygon'>
                          <Target Type='Variable' VariableName='candidate'/>
                          <Point X='0' Y='0'/><Point X='9' Y='0'/><Point X='0' Y='9'/>
                        </Filter></Filters>
                        <Picker Type='WeightBasedRandom' Cutoff='0.1'>
                          <Consideration Type='Reference' ConsiderationName='C'/>
                          <Consideration Type='Random'><Curve K='{candidate.health}'/></Consideration>
                        </Picker>
                      </Target>
                    </Pick></Do>
                  </Option>
                </Utility>""";
        assertThat(Projects.of(whole).problems()).noneMatch(Finding::isError);
        Matcher attribute = Pattern.compile(" (\\w+)='[^']*'").matcher(whole);
        while (attribute.find()) {
            for (String spoilt : List.of("", " $1='?'", " $1='{nothing}'", " $1='0'")) {
                String text = whole.substring(0, attribute.start())
                        + spoilt.replace("$1", attribute.group(1))
                        + whole.substring(attribute.end());
                Project project = Projects.of(text);
                assertThatCode(() -> previewAllIn(project.files().get(0).root().orElseThrow(), project))
                        .as(attribute.group() + " as" + spoilt)
                        .doesNotThrowAnyException();
            }
        }
    }

    private static void previewAllIn(Element element, Project project) {
        if (element.is("Target")) {
            TargetPreview.of(project, element, WhatIf.NOTHING, GROUND);
        } else if (element.is("Utility")
                || (element.is("Consideration")
                        && element.parent().orElseThrow().is("Wits"))) {
            UtilityPreview.of(project, element, WhatIf.NOTHING);
        }
        element.children().forEach(child -> previewAllIn(child, project));
    }

    @Test
    void theMapIsMetresOnTheGroundWhateverTheAxesAndTheUnit() {
        String inCentimetres =
                THREAT.replace("* 4", "* 400").replace("'10'", "'1000'").replace("Y='1'", "Z='100'");

        TargetPreview preview = preview(inCentimetres + "<Project Up='Y' UnitsPerMetre='100'/>");

        assertThat(verdicts(preview)).isEqualTo(verdicts(preview(THREAT)));
        assertThat(preview.result()).contains(new Point(2, 1, 0));
        assertThat(preview.zones())
                .extracting(TargetPreview.Zone::radius, TargetPreview.Zone::width)
                .containsExactly(tuple(12.0, 10.0));
    }

    @Test
    void aDummyCanBeLiftedOutOfReach() {
        Project project = Projects.of(THREAT + "<Project Up='Y'/>");
        PreviewWorld map = new PreviewWorld(
                List.of(
                        GROUND.figures().get(0),
                        enemy("low", 3, 0).with(PreviewBody.ELEVATION, 4.0),
                        enemy("high", 9, 0).with(PreviewBody.ELEVATION, 9.0)),
                List.of());

        assertThat(verdicts(TargetPreview.of(project, Projects.first(project), WhatIf.NOTHING, map)))
                .containsExactly("low 50%", "high Geometry");
    }

    @Test
    void aFirstShowsWhatEachTargetFoundAndTheCandidatesOfTheLast() {
        Project project = Projects.of("""
                <Target Name='T' Type='First'>
                  <Target Name='absent' Type='NamedEntity' EntityName='nobody'/>
                  <Target Name='inside' Type='EntityPicker'><Filters><Filter Type='Region' Region='yard'/></Filters></Target>
                  <Target Name='never' Type='Self'/>
                </Target>""");
        PreviewWorld.Region yard = new PreviewWorld.Region("yard", new Point(5, -1, 0), new Point(2, 1, 0));
        PreviewWorld ground = new PreviewWorld(
                List.of(GROUND.figures().get(0), enemy("out", 1, 0), enemy("in", 2, 0)),
                List.of(),
                List.of(yard, new PreviewWorld.Region("unused", yard.from(), yard.to())),
                null);
        TargetPreview preview = TargetPreview.of(project, Projects.first(project), WhatIf.NOTHING, ground);
        assertThat(verdicts(preview)).containsExactly("out Region", "in 100%");
        assertThat(preview.found().entrySet())
                .map(entry -> entry.getKey().value("Name") + " " + entry.getValue())
                .containsExactlyInAnyOrder("absent false", "inside true");
        assertThat(preview.regions()).containsExactly(yard);
    }
}
