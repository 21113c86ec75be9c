package dev.wits.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.Parts;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.InsertionPoint.Side;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
    static final String LEVEL = "yard.map";
    private static final String MAP = "type octile\nheight 4\nwidth 4\nmap\n@@@@\n@..@\n@.T@\n@@@@\n";
    private static final String OTHER_KINDS = """
            <?xml version="1.0"?>
            <!-- déjà vu -->
            <Wits>
            \t<ActionType Name='Say'><Parameter Name='Name' Type='String'/><Parameter Name='At' Type='Target'/></ActionType>
            \t<Tree Name='Rest' Blackboard='B'>
            \t\t<Parameter Name='Long' Type='Duration' Default='1s'/>
            \t\t<Variable Name='naps' Type='Int'/>
            \t\t<Sequence>
            \t\t\t<Set Variable='naps' Value='naps + 1'/>
            \t\t\t<Wait Duration='{Long}'/>
            \t\t\t<Script><![CDATA[health < 9]]></Script>
            \t\t</Sequence>
            \t</Tree>
            \t<Machine Name='Sentry' Blackboard='B' Initial='Idle'>
            \t\t<State Name='Idle'>
            \t\t\t<State Name='Doze'><Do><Run Behavior='Rest' Long='2s'/></Do></State>
            \t\t\t<Transition Event='noise' When='health > 1' To='Alert'/>
            \t\t</State>
            \t\t<State Name='Alert'><Transition After='3s' To='Doze'/></State>
            \t</Machine>
            \t<Utility Name='Combat' Blackboard='B'>
            \t\t<Option Name='Heal'>
            \t\t\t<Consideration Type='Value' Of='health'/>
            \t\t\t<Do><Run Behavior='Rest'/></Do>
            \t\t</Option>
            \t\t<Option Name='Hold'><Do><Run Behavior='Guard'/></Do></Option>
            \t</Utility>
            \t<Target Name='Near' Type='EntityPicker'/>
            \t<Scenario Name='Yard' Level='yard.map'><Entity Name='a' Behavior='Sentry'/><Marker Name='post'/></Scenario>
            \t<Test Name='dozes' Behavior='Sentry'><Tick/><Expect States='Doze'/></Test>
            \t<Layout><Graph Of='Sentry'><Box For='Idle' X='0' Y='0'/></Graph></Layout>
            </Wits>
            """;
    private static final int ROUNDS = 4;
    private static final int ATTEMPTS = 24;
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

        byte[] bytesOf(String text) {
            String declared = this == LATIN ? text.replace("\"1.0\"?>", "\"1.0\" encoding=\"ISO-8859-1\"?>") : text;
            return (mark + declared.replace("\n", lineEnding)).getBytes(charset);
        }
    }

    @Property(seed = "1", tries = 60)
    void everyStateReopensEqualAndUndoingAllGivesTheOriginalBytes(@ForAll Saved saved, @ForAll long seed)
            throws IOException {
        Path folder = Files.createTempDirectory("wits");
        Path file = folder.resolve(FILE);
        try {
            byte[] original = saved.bytesOf(TEXT);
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

    @ParameterizedTest
    @EnumSource
    void editsOfEveryKindReopenEqualAndUndoToTheOriginalBytes(Saved saved, @TempDir Path folder) throws IOException {
        Map<Path, byte[]> originals = Map.of(
                folder.resolve(FILE), saved.bytesOf(TEXT),
                folder.resolve("more.wits.xml"), saved.bytesOf(OTHER_KINDS),
                folder.resolve(LEVEL), MAP.replace("\n", saved.lineEnding).getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<Path, byte[]> original : originals.entrySet()) {
            Files.write(original.getKey(), original.getValue());
        }
        Workspace workspace = Workspace.open(folder);
        Random random = new Random(saved.name().hashCode());
        Map<String, Runnable> kinds = new RandomDesigner(workspace, random).kinds();
        Set<String> made = new HashSet<>();

        for (int round = 0; round < ROUNDS; round++) {
            List<String> order = new ArrayList<>(kinds.keySet());
            Collections.shuffle(order, random);
            for (String kind : order) {
                if (IntStream.range(0, ATTEMPTS).anyMatch(attempt -> changes(workspace, kind, kinds.get(kind)))) {
                    made.add(kind);
                    assertReopensEqual(workspace, saved, kind);
                }
            }
            while (workspace.undoLabel().isPresent()) {
                workspace.undo();
            }
            assertThat(workspace.save()).isEmpty();
            originals.forEach((file, bytes) -> assertThat(file).hasBinaryContent(bytes));
        }

        assertThat(made).containsAll(kinds.keySet());
    }

    private static boolean changes(Workspace workspace, String kind, Runnable edit) {
        try {
            edit.run();
        } catch (EditRefused | RandomDesigner.NothingToPick refused) {
            assertThat(workspace.isDirty())
                    .as("a refused %s changed something", kind)
                    .isFalse();
        }
        return workspace.isDirty();
    }

    private static void assertReopensEqual(Workspace workspace, Saved saved, String kind) {
        assertThat(workspace.save()).isEmpty();
        Workspace reopened = Workspace.open(workspace.location());
        assertThat(reopened.attach(FILE, LEVEL).text())
                .as(kind)
                .isEqualTo(workspace.attach(FILE, LEVEL).text());
        for (Document file : workspace.documents()) {
            Document read = reopened.document(file.name()).orElseThrow();
            assertThat(read.problem()).as(kind).isEmpty();
            assertThat(read.text()).as(kind).isEqualTo(file.text());
            assertThat(read.text().replace(saved.lineEnding, "")).as(kind).doesNotContain("\r", "\n");
        }
    }

    private static void editAtRandom(Workspace workspace, Random random) {
        Document before = workspace.documents().get(0);
        NodeEdits edits = new NodeEdits(Project.check(List.of(before), Document.of("palette", "<Wits/>"))
                .declarations());
        Element tree = before.root().orElseThrow().children().get(1);
        List<Element> nodes = inside(tree).filter(Element::isNode).toList();
        ElementTemplate template = ElementTemplate.of(pick(TAGS, random));
        if (nodes.isEmpty()) {
            workspace.apply(edits.add(template, edits.placeAt(tree)));
            return;
        }
        Element element = pick(nodes, random);
        Address node = Address.of(element);
        Element other = pick(nodes, random);
        InsertionPoint place = new InsertionPoint(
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
                    assertThat(meaning(made(workspace, edits.move(List.of(node), place))))
                            .isEqualTo(meaning(element));
                    assertThat(remarks(workspace.documents().get(0)))
                            .containsExactlyInAnyOrderElementsOf(remarks(before));
                }
            }
            case 4 ->
                assertThat(meaning(made(workspace, NodeEdits.wrap(node, ElementTemplate.of("Repeat")))
                                .children()
                                .get(0)))
                        .isEqualTo(meaning(element));
            case 5 -> workspace.apply(NodeEdits.delete(node));
            case 6 -> {
                assertThat(made(workspace, ValueEdits.set(node, "When", value)).value("When"))
                        .isEqualTo(value);
                TextDifference change = TextDifference.between(
                        before.text(), workspace.documents().get(0).text());
                assertThat(change.removed() + change.inserted()).doesNotContain("\n");
            }
            case 7 ->
                assertThat(made(workspace, ValueEdits.setArgument(node, "Name", value))
                                .argument("Name")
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
                                        ElementTemplate.of("Tree")
                                                .with("Name", value)
                                                .with("Blackboard", "B"))),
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
