package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's XML checks, its Java compiles, the README's commands run, and its links lead somewhere. */
class ManualExamplesTest {
    private static final Path DOCS = Wits.ROOT.resolve("docs");

    /** What the examples mention without showing. */
    private static final String SURROUNDINGS = """
            <Blackboard Name="Soldier">
              <Variable Name="health" Type="Float"/><Variable Name="alarm" Type="Bool"/>
              <Variable Name="enemy" Type="Target"/><Variable Name="refuge" Type="Target"/>
            </Blackboard>
            <Tree Name="Patrol"><Wait Duration="1s"/></Tree>
            <Tree Name="Guard" Blackboard="Soldier"><Parameter Name="route" Type="String"/><Wait Duration="1s"/></Tree>
            """;

    private static final String GAME = """
            class Soldier implements Body {
                double stamina;
                boolean stepTowards(double x, double y, double step) { return true; }
            }
            interface Oracle { java.util.concurrent.CompletionStage<String> ask(String question); }
            interface FlowField { boolean hasWork(); int advance(int units); }
            interface Game {
                void teleport(Entity entity, Vector place); Entity spawn(String kind, Vector place);
                void damage(Entity entity, double points); void setHealth(Entity entity, double health); void setTimeScale(double scale);
            }
            Game game;
            Oracle oracle; FlowField flowField;
            class Window { void pollEvents() {} }
            interface Physics { boolean hitsAnything(double x, double y, double z, double toX, double toY, double toZ, Entity... but); }
            Physics physics; Kit kit;
            World world; long seed; Soldier soldier; Walker guard; double deltaSeconds; Map<Long, Soldier> soldiersById;
            Map<Long, Walker> guardsById; Body flagBody; dev.wits.world.Level level;
            Library.Builder builder; Library library; Simulation simulation;
            Window window; Process process; DebugClient.Listener listener;
            void play() {}
            """;
    private static final List<String> USUAL_IMPORTS = List.of(
            "java.util.*",
            "java.util.stream.*",
            "dev.wits.runtime.Vector",
            "org.junit.jupiter.api.*",
            "dev.wits.protocol.*",
            "dev.wits.protocol.message.Request");

    @TempDir
    Path folder;

    private static List<String> blocksOf(Path page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private void write(String definitions) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits>" + definitions + "</Wits>");
    }

    @ParameterizedTest
    @CsvSource({"kit.md, 9, 0", "groups.md, 6, 1", "planners.md, 3, 3", "objects.md, 1, 1"})
    void eachRecipeWorks(String page, int recipes, int tests) throws IOException {
        List<String> blocks = blocksOf(DOCS.resolve(page), "xml");
        write(String.join("", blocks));

        assertThat(blocks).hasSize(recipes);
        assertThat(Wits.call("check", folder).out()).contains("no problems");
        assertThat(Wits.call("test", folder).out()).contains(tests + " passed, 0 failed");
    }

    @Test
    void theFormatsWholeFileWorks() throws IOException {
        Files.writeString(
                folder.resolve("a.wits.xml"),
                blocksOf(DOCS.resolve("format.md"), "xml").get(0));

        assertThat(Wits.call("check", folder).out()).contains("no problems");
        assertThat(Wits.call("test", folder).out()).contains("1 passed, 0 failed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format.md   | 1 | <Tree Name="Around">%s<Wait Duration="1s"/></Tree>
            format.md   | 2 | <Tree Name="Around"><Variable Name="stops" Type="Vector[]"/><Variable Name="stop" Type="Vector"/><Variable Name="friend" Type="Target"/><Sequence>%s</Sequence></Tree>
            format.md   | 3 | <Tree Name="Around" Blackboard="Soldier">%s</Tree>
            format.md   | 4 | <Tree Name="Around"><Variable Name="purse" Type="Int"/>%s</Tree><Tree Name="Earn"><Parameter Name="Amount" Type="Int"/><Parameter Name="Total" Type="Int" Direction="InOut"/><Wait Duration="1s"/></Tree>
            format.md   | 5 | <Tree Name="Around"><Sequence>%s</Sequence></Tree>
            format.md   | 6 | <EventType Name="hit"><Parameter Name="damage" Type="Int"/></EventType><Tree Name="Around" Blackboard="Soldier">%s</Tree>
            format.md   | 7 | %s
            format.md   | 9 | %s
            machines.md | 0 | %s
            utility.md  | 0 | %s
            sandbox.md  | 0 | %s
            scripts.md  | 0 | <Tree Name="Around" Blackboard="Soldier">%s</Tree>
            """)
    void eachFragmentChecks(String page, int block, String around) throws IOException {
        write(SURROUNDINGS
                + around.replace("%s", blocksOf(DOCS.resolve(page), "xml").get(block)));
        Files.writeString(
                folder.resolve("outpost.map"), "type octile\nheight 3\nwidth 7\nmap\n" + ".......\n".repeat(3));

        Wits result = Wits.call("check", folder);

        assertThat(result.code()).as(result.out()).isZero();
    }

    @Test
    void theJavaCompiles() throws IOException {
        write(SURROUNDINGS + "<EventType Name='noise'/>");
        Wits.call("export", folder, "--out", folder.resolve("ai.json"), "--keys", folder, "--keys-class", "Keys");
        StringBuilder imports = new StringBuilder();
        USUAL_IMPORTS.forEach(name -> imports.append("import ").append(name).append(";\n"));
        List<String> members = new ArrayList<>();
        for (Path page : pages(DOCS)) {
            for (String block : blocksOf(page, "java")) {
                block.lines().filter(line -> line.startsWith("import ")).forEach(imports::append);
                String code = block.replaceAll("(?m)^import .*", "").strip() + "\n";
                boolean isMember = code.startsWith("final class") || code.startsWith("@");
                members.add(isMember ? code : "void example" + members.size() + "() throws Exception {" + code + "}");
            }
        }
        Path source = Files.writeString(
                folder.resolve("Examples.java"),
                imports + "class Examples {" + GAME + String.join("\n", members) + "}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int result = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-sourcepath", folder.toString(), source.toString());

        assertThat(members).hasSizeGreaterThan(10);
        assertThat(result).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }

    @Test
    void theReadmesCommandsRun() throws IOException {
        List<String> commands = blocksOf(Wits.ROOT.resolve("README.md"), "sh").stream()
                .flatMap(String::lines)
                .map(line -> line.replaceAll("#.*", "").strip())
                .filter(line -> line.startsWith("./wits "))
                .toList();

        assertThat(commands).hasSizeGreaterThan(5).allSatisfy(command -> {
            Wits result = Wits.call(
                    Arrays.stream(command.split(" +")).skip(1).map(this::placed).toArray());
            assertThat(result.code()).as(result.out() + result.err()).isZero();
        });
    }

    /** The checkout's files are read where they are, and all other files go in the scratch folder. */
    private Object placed(String word) {
        if (word.contains("/")) {
            return Wits.ROOT.resolve(word);
        }
        return word.contains(".") || word.startsWith("my-") ? folder.resolve(word) : word;
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<Path> pages = new ArrayList<>(pages(DOCS));
        pages.add(Wits.ROOT.resolve("README.md"));
        Pattern link = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
        for (Path page : pages) {
            for (MatchResult found :
                    link.matcher(Files.readString(page)).results().toList()) {
                Path target = found.group(1).isEmpty() ? page : page.resolveSibling(found.group(1));
                assertThat(target).as("linked from %s", page).exists();
                if (found.group(2) != null) {
                    assertThat(anchorsOf(target)).as("linked from %s", page).contains(found.group(2));
                }
            }
        }
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", ""))
                .map(title -> title.strip().replace(' ', '-'))
                .toList();
    }

    private static List<Path> pages(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }
}
