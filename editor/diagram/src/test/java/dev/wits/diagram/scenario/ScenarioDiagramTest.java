package dev.wits.diagram.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.picture.DiagramImage;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScenarioDiagramTest {
    private static ScenarioDiagram diagramOf(String inside) {
        Document file = Document.of("a.wits.xml", "<Wits><Scenario Name='S'>" + inside + "</Scenario></Wits>");
        return ScenarioDiagram.of(file.root().orElseThrow().children().get(0), MapBackground.OPEN);
    }

    @Test
    void markersOfOneNameAreNumberedInTheOrderOfTheFile() {
        ScenarioDiagram diagram =
                diagramOf("<Marker Name='yard' X='9'/><Marker Name='door' Y='4'/><Marker Name='yard' X='2'/>");
        assertThat(diagram.tokens())
                .extracting(MapToken::title, MapToken::x)
                .containsExactly(tuple("yard 1", 9.0), tuple("yard 2", 2.0), tuple("door", 0.0));
        assertThat(diagram.captions()).extracting(TokenCaption::name).containsExactly("yard", "door");
    }

    @Test
    void aSideIsWrittenAsWellAsColoured() {
        ScenarioDiagram diagram = diagramOf("<Entity Name='thief' Side='outlaws'/>");
        assertThat(diagram.tokens().get(0).sign()).isEqualTo("O");
        assertThat(diagram.captions().get(0).detail()).isEqualTo("outlaws");
    }

    @Test
    void thoseThatShareAPlaceCanEachBePicked() {
        ScenarioDiagram diagram = diagramOf("<Entity Name='a'/><Entity Name='b'/><Marker Name='m'/><Marker Name='m'/>");
        assertThat(diagram.tokens())
                .hasSize(4)
                .allSatisfy(token -> assertThat(diagram.pieceAt(
                                token.box().centerX(), token.box().centerY()))
                        .contains(token));
    }

    @Test
    void captionsOverlapNothingEvenInACrowd() {
        Random random = new Random(1);
        ScenarioDiagram diagram = diagramOf(IntStream.range(0, 120)
                .mapToObj(i -> "<Entity Name='guard-%d' Side='Blue' X='%d' Y='%d'/>"
                        .formatted(i, random.nextInt(40) - 20, random.nextInt(40) - 20))
                .collect(Collectors.joining()));
        List<Box> shown = diagram.captions().stream()
                .filter(caption -> !caption.crowdedOut())
                .map(TokenCaption::box)
                .toList();
        assertThat(shown).hasSizeGreaterThan(80).allSatisfy(box -> {
            assertThat(shown.stream().filter(box::intersects)).containsExactly(box);
            assertThat(diagram.tokens()).noneMatch(token -> token.box().intersects(box));
        });
    }

    @Test
    void brokenPlacementsAreStillDrawn() {
        Document file = Document.of(
                "a.wits.xml",
                "<Wits><Scenario><Entity X='1,5' Y='NaN' Facing='north'/><Marker X='1e300'/><What/></Scenario></Wits>");
        Element scenario = file.root().orElseThrow().children().get(0);
        ScenarioDiagram diagram = ScenarioDiagram.of(scenario, MapBackground.OPEN);
        assertThat(diagram.tokens()).extracting(MapToken::title).containsExactly("No name", "No name");
        assertThat(new String(
                        new DiagramImage(scenario, diagram).bytes(DiagramImage.Format.SVG, ColorTheme.DARK),
                        StandardCharsets.UTF_8))
                .doesNotContain("NaN", "Infinity");
    }
}
