package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.catalogue.Parts;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Difference;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Place.Side;
import dev.wits.workspace.edit.Template;
import dev.wits.workspace.edit.ValueEdits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomEditsTest {
    private static final String FILE = "ai.wits.xml";
    private static final String TEXT = """
            <?xml version="1.0"?>
            <!-- café -->
            <Wits xmlns:x="urn:other">
              <Blackboard Name="B"><Variable Name="health" Type="Float"/></Blackboard>
              <tree name='Guard' Blackboard="B" x:colour="red">
                <Selector>
                  <!-- above -->
                  <Wait Duration="1s"
                        odd="kept" /> <!-- beside -->

                  <x:note>theirs</x:note>
                  <Sequence><Log Message="a &amp; b"/><Invert></Invert></Sequence>
                  <Mystery/>
                  <Action Type="Say">
                    <Comment>two
                      lines</Comment>
                  </Action>
                </Selector>
              </tree>
            </Wits>""";
    private static final List<String> VALUES = List.of("", "1s", "a < b && 'c' == \"d\"", "é😀", "é😁", "x\ny", "]]>");
    private static final List<String> TAGS = List.of("Sequence", "Invert", "Wait", "Action", "Service");

    enum Saved {
        PLAIN(StandardCharsets.UTF_8, "", "\n"),
        CRLF_WITH_MARK(StandardCharsets.UTF_8, "\uFEFF", "\r\n"),
        UTF_16_LE(StandardCharsets.UTF_16LE, "\uFEFF", "\r\n"),
        UTF_16_BE(StandardCharsets.UTF_16BE, "\uFEFF", "\n"),
        LATIN(StandardCharsets.ISO_8859_1, "", "\n");

        private final Charset charset;
        private final String mark;
        private final String lineEnding;

        Saved(Charset charset, String mark, String lineEnding) {
            this.charset = charset;
            this.mark = mark;
            this.lineEnding = lineEnding;
        }
    }

    @Property(seed = "1", tries = 60)
    void everyStateReopensEqualAndUndoingAllGivesTheOriginalBytes(@ForAll Saved saved, @ForAll long seed)
            throws IOException {
        Path folder = Files.createTempDirectory("wits");
        Path file = folder.resolve(FILE);
        try {
            byte[] original = (saved.mark + TEXT.replace("\n", saved.lineEnding)).getBytes(saved.charset);
            Files.write(file, original);
            Workspace workspace = Workspace.open(folder);
            Random random = new Random(seed);
            for (int i = 0; i < 25; i++) {
                editAtRandom(workspace, random);
                assertThat(workspace.save()).isEmpty();
                Document reopened = Workspace.open(folder).documents().get(0);
                assertThat(reopened.problem()).isEmpty();
                assertThat(reopened.text())
                        .isEqualTo(workspace.documents().get(0).text());
                assertThat(reopened.text().replace(saved.lineEnding, "")).doesNotContain("\r", "\n");
            }
            byte[] last = Files.readAllBytes(file);
            assertThat(last).isNotEqualTo(original);
            while (workspace.undoLabel().isPresent()) {
                workspace.undo();
            }
            workspace.save();
            assertThat(file).hasBinaryContent(original);
            while (workspace.redoLabel().isPresent()) {
                workspace.redo();
            }
            workspace.save();
            assertThat(file).hasBinaryContent(last);
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    private static void editAtRandom(Workspace workspace, Random random) {
        Document before = workspace.documents().get(0);
        NodeEdits edits = new NodeEdits(Project.check(List.of(before), Document.of("palette", "<Wits/>"))
                .declarations());
        Element tree = before.root().orElseThrow().children().get(1);
        List<Element> nodes = inside(tree).filter(NodeEdits::isNode).toList();
        Template template = Template.of(pick(TAGS, random));
        if (nodes.isEmpty()) {
            workspace.apply(edits.add(template, edits.placeAt(tree)));
            return;
        }
        Element element = pick(nodes, random);
        Address node = Address.of(element);
        Element other = pick(nodes, random);
        Place place = new Place(
                edits.hasRoom(other)
                        ? pick(List.of(Side.values()), random)
                        : pick(List.of(Side.BEFORE, Side.AFTER), random),
                Address.of(other));
        String value = pick(VALUES, random);
        switch (random.nextInt(10)) {
            case 0, 1 ->
                assertThat(made(workspace, edits.add(template, place)).tag()).isEqualTo(template.tag());
            case 2, 3 -> {
                if (!node.contains(place.anchor())) {
                    assertThat(meaning(made(workspace, edits.move(node, place))))
                            .isEqualTo(meaning(element));
                    assertThat(remarks(workspace.documents().get(0)))
                            .containsExactlyInAnyOrderElementsOf(remarks(before));
                }
            }
            case 4 ->
                assertThat(meaning(made(workspace, NodeEdits.wrap(node, Template.of("Repeat")))
                                .children()
                                .get(0)))
                        .isEqualTo(meaning(element));
            case 5 -> workspace.apply(NodeEdits.delete(node));
            case 6 -> {
                assertThat(made(workspace, ValueEdits.set(node, "When", value)).value("When"))
                        .isEqualTo(value);
                Difference change = Difference.between(
                        before.text(), workspace.documents().get(0).text());
                assertThat(change.removed() + change.inserted()).doesNotContain("\n");
            }
            case 7 ->
                assertThat(ValueEdits.argumentOf(made(workspace, ValueEdits.setArgument(node, "Name", value)), "Name")
                                .map(Element::text)
                                .orElse(""))
                        .isEqualTo(value);
            case 8 ->
                assertThat(made(workspace, ValueEdits.addComment(node, value)).text())
                        .isEqualTo(value);
            default ->
                workspace.apply(pick(
                        List.of(
                                NodeEdits.addPart(node, Parts.ON_EXIT),
                                DefinitionEdits.addVariable(node.definition(), value, "Int"),
                                DefinitionEdits.add(
                                        FILE,
                                        Template.of("Tree").with("Name", value).with("Blackboard", "B"))),
                        random));
        }
    }

    private static Element made(Workspace workspace, Edit edit) {
        return workspace.find(workspace.apply(edit)).orElseThrow();
    }

    private static List<String> remarks(Document document) {
        return Pattern.compile("<!--.*?-->")
                .matcher(document.text())
                .results()
                .map(found -> found.group())
                .toList();
    }

    /** Spells out everything in an element but its layout. */
    private static String meaning(Element element) {
        return element.tag()
                + element.attributes().stream()
                        .map(given -> given.name() + "=" + given.value())
                        .toList()
                + element.text()
                + element.children().stream().map(RandomEditsTest::meaning).toList();
    }

    private static Stream<Element> inside(Element element) {
        return element.children().stream().flatMap(child -> Stream.concat(Stream.of(child), inside(child)));
    }

    private static <T> T pick(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
