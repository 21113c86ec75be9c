package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tools ask the catalogue what an element is. They do not spell its tag, nor the name of a built-in Type. */
class TagLiteralsTest {
    private static final Set<String> NAMES = Stream.concat(
                    Definitions.EVERY_ELEMENT.stream().map(ElementType::name),
                    BuiltInType.ALL.stream().map(BuiltInType::name))
            .collect(Collectors.toSet());

    /** These also name an attribute, one of its words, a type of value or the product, and may be spelt for that. */
    private static final Set<String> HOMONYMS = Stream.concat(
                    Stream.concat(
                                    Definitions.EVERY_ELEMENT.stream().flatMap(type -> type.attributes().stream()),
                                    BuiltInType.ALL.stream().flatMap(variant -> variant.parameters().stream()))
                            .flatMap(TagLiteralsTest::wordsOf),
                    Stream.of("Target", "Wits"))
            .collect(Collectors.toSet());

    /** A type of Java, a heading of the palette and a variable's scope, which are spelt like tags by chance. */
    private static final Set<String> CHANCE = Set.of(
            "ScriptLocals.java: \"Set\"", "ScoringPalette.java: \"Filters\"", "VariableWatcher.java: \"Parameter\"");

    /** What the editor writes on buttons, menus and headings, which is English before it is a tag. */
    private static final Set<String> CAPTIONS = Stream.of(
                    "BlackboardTable Parameter",
                    "BreakpointForm Breakpoint",
                    "BreakpointList Remove",
                    "MachinePrompts Run",
                    "Commands Run",
                    "CommentCell Comment",
                    "CurvePanel Curve",
                    "Dialogs Cancel",
                    "EventForm Send",
                    "GameCodeBox Script",
                    "DefinitionGroup Project",
                    "LiveVariables Parameter",
                    "GamePanels Log",
                    "Layout Log",
                    "LogList Filter",
                    "LogList Log",
                    "SidePanel Project",
                    "WorldTool Control",
                    "WorldTool Remove",
                    "PartTable Comment",
                    "RunBar Run",
                    "RunControls Continue",
                    "TableCells Comment")
            .map(caption -> caption.replace(" ", ".java: \"") + "\"")
            .collect(Collectors.toSet());

    /** A literal word, with the call before it if that takes it for a tag. */
    private static final Pattern LITERAL = Pattern.compile(
            "((?:\\.is|\\.children|Template\\.of|tag(?:\\(\\))?\\.equals\\w*|variant(?:\\(\\))?\\.\\w+)\\(\\s*)?\"(\\w+)\"");

    private static final Pattern SWITCH =
            Pattern.compile("switch \\((?:\\w+\\.)*(?:tag|variant|(?:type|part)\\.name)\\b");

    private static Stream<String> wordsOf(AttributeType attribute) {
        return Stream.concat(Stream.of(attribute.name()), attribute.words().stream());
    }

    private static List<String> guessesIn(String source) {
        Stream<String> literals = LITERAL.matcher(source)
                .results()
                .filter(found -> NAMES.contains(found.group(2)))
                .filter(found -> found.group(1) != null || !HOMONYMS.contains(found.group(2)))
                .map(found -> found.group());
        return Stream.concat(literals, SWITCH.matcher(source).results().map(found -> found.group()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "editor/cli",
                "editor/app",
                "editor/diagram",
                "editor/workspace",
                "runtime/protocol",
                "runtime/testkit",
                "runtime/debug"
            })
    void aModuleSpellsNoTag(String module) throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("wits.root"), module, "src/main/java"))) {
            // An importer spells the tags of other formats, many of which are the same words.
            sources = files.filter(file -> file.toString().endsWith(".java")).toList();
        }
        List<String> guesses = new ArrayList<>();
        for (Path source : sources) {
            guessesIn(Files.readString(source)).forEach(guess -> guesses.add(source.getFileName() + ": " + guess));
        }
        assertThat(sources).isNotEmpty();
        assertThat(guesses)
                .filteredOn(guess -> !CHANCE.contains(guess) && !CAPTIONS.contains(guess))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"case \"Sequence\" ->", "node.is(\"Cooldown\")", "Set.of(\"Distance\")", "switch (node.tag())"})
    void aGuessIsFound(String source) {
        assertThat(guessesIn(source)).hasSize(1);
    }

    @Test
    void anAttributeThatIsSpeltLikeATagIsNoGuess() {
        assertThat(guessesIn("option.value(\"Cooldown\")")).isEmpty();
    }
}
