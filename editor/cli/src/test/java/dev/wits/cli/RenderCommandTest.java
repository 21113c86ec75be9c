package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Tone;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

/** Drawing graphs into files. */
class RenderCommandTest {
    @TempDir
    Path folder;

    private static List<String> textsIn(Path svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "Guard, when health < 45",
        "Sentry, after 8 s",
        "Combat, Snap shot",
        "Threat, In sight",
        "Nearby, Distance"
    })
    void eachKindOfGraphIsDrawnWithItsWords(String name, String words) throws Exception {
        Path svg = folder.resolve("new folder/graph.SVG");
        assertThat(Wits.call("render", Wits.OUTPOST, "--behavior", name, "--out", svg)
                        .code())
                .isZero();
        assertThat(textsIn(svg)).contains(words);
    }

    @Test
    void aPickerThatIsWrittenInsideABehaviourIsDrawnUnderIt() throws Exception {
        Path file = Files.writeString(folder.resolve("a.wits.xml"), """
        <Wits><Tree Name="T"><Variable Name="foe" Type="Target"/>
          <Pick Name="Choose" Into="foe"><Target Type="EntityPicker">
            <Filters><Filter Name="In the open" Type="Visible"/></Filters>
            <Picker><Consideration Name="Near me" Type="Distance" Max="9"/></Picker>
          </Target></Pick>
        </Tree></Wits>""");
        Path svg = folder.resolve("t.svg");
        assertThat(Wits.call("render", file, "--behavior", "T", "--out", svg).code())
                .isZero();
        assertThat(textsIn(svg)).contains("The target of T › Choose", "In the open", "Near me");
    }

    @Test
    void aPngIsDrawnWithNoDisplayInTheThemeAskedFor() throws Exception {
        Path png = folder.resolve("guard.png");
        Wits result =
                Wits.process(folder, List.of(), "render", Wits.OUTPOST, "--behavior", "Guard", "--out", png, "--light");
        assertThat(result.err()).isEmpty();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(image.getRGB(0, 0) & 0xffffff).isEqualTo(Tone.CANVAS.rgb(ColorTheme.LIGHT));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(pixels).map(pixel -> pixel & 0xffffff).distinct())
                .contains(Tone.TEXT.rgb(ColorTheme.LIGHT), Tone.ACCENT.rgb(ColorTheme.LIGHT));
    }

    @Test
    void aBrokenTreeIsDrawnWithItsNotesAndNamesStayText() throws Exception {
        Path file = Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits>
                  <Tree Name="T"><Wait Id="w" Name="&lt;/text>&lt;b> &amp; é"/></Tree>
                  <Layout><Graph Of="T">
                    <Frame Name="Framed" Around="w"/><Note Near="w" X="200" Y="0">]]&gt; noted</Note>
                  </Graph></Layout>
                </Wits>""");
        Path svg = folder.resolve("t.svg");
        Wits result = Wits.call("render", file, "--behavior", "T", "--out", svg);
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("a.wits.xml:2:", "Duration");
        assertThat(textsIn(svg)).contains("</text><b> & é", "Framed", "]]> noted");
    }

    @ParameterizedTest
    @CsvSource({"Gaurd, g.svg, did you mean 'Guard'", "Soldier, g.svg, has no graph", "Guard, g.jpg, .svg or .png"})
    void aWrongCallSaysWhatToDoAndWritesNothing(String name, String out, String advice) {
        Wits result = Wits.call("render", Wits.OUTPOST, "--behavior", name, "--out", folder.resolve(out));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(advice);
        assertThat(folder).isEmptyDirectory();
    }
}
